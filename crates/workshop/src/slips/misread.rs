//! Statements that do what they say, though their author is likely to mean something else.

use base::text::excerpt;
use story::words::typed_form;
use story::{
    Check, Command, Effect, Keyword, Kind, Noun, Object, PALETTE, Picture, Rule, Sketch, Start,
    Verb, World,
};

use super::overrides;
use crate::note::Note;

pub fn notes(sketch: &Sketch) -> Vec<Note> {
    let Some(world) = &sketch.world else {
        return Vec::new();
    };
    let mut notes = Vec::from_iter(money_that_is_nowhere(world));
    for rule in world
        .rules()
        .map(|it| &world[it])
        .filter(|it| !it.is_supplied)
    {
        notes.extend(entering(rule, world));
        notes.extend(repeated_put(rule, world, sketch));
        notes.extend(unthrown_switch(rule, world));
    }
    let slips = overrides(world).into_iter().filter(|it| it.looks_unmeant);
    notes.extend(slips.map(|it| it.note(world)));
    let pictures = sketch
        .statements
        .iter()
        .filter(|it| it.keyword == Keyword::Picture);
    notes.extend(pictures.filter_map(|it| unknown_colour(it.line, &it.value)));
    notes
}

fn effects(world: &World) -> impl Iterator<Item = &Effect> {
    world.rules().flat_map(|it| &world[it].effects)
}

fn money_that_is_nowhere(world: &World) -> Option<Note> {
    let money = world
        .money
        .filter(|it| world[*it].start == Start::Nowhere)?;
    let is_had = effects(world).any(|it| *it == Effect::Get(money))
        || world
            .scatterings
            .iter()
            .any(|it| it.objects.contains(&money));
    let place = world
        .places()
        .map(|it| &world[it])
        .filter(|it| it.line < world[money].line)
        .last();
    let place = place.unwrap_or(&world[world.beginnings[0]]);
    (!is_had).then(|| Note {
        line: world[money].line,
        words: format!(
            "“money:” only names the money, so there is none anywhere. To put some in a place, add “starts: {}”.",
            excerpt(&place.name)
        ),
    })
}

/// `when: enter Outside` waits for those words to be typed there.
fn entering(rule: &Rule, world: &World) -> Option<Note> {
    let is_arrival = |it: &&Command| {
        let first = it.verb_name(world).split(' ').next().unwrap_or_default();
        Verb::called(first) == Some(Verb::Go)
            || matches!(first, "arrive" | "reach" | "entering" | "arriving")
    };
    let Some(Noun::Place(place)) = rule.commands().iter().find(is_arrival)?.object else {
        return None;
    };
    Some(Note {
        line: rule.line,
        words: format!(
            "This runs only if a player who is already there types those words. To run it on coming there, write “event: arriving in {}”.",
            excerpt(&world[place].name)
        ),
    })
}

/// A rule that brings a thing out of nowhere, and can be used again, takes it back from the player.
fn repeated_put(rule: &Rule, world: &World, sketch: &Sketch) -> Option<Note> {
    let is_about = |thing: Object| {
        let mut nouns = rule.commands().iter().flat_map(|it| it.nouns());
        nouns.any(|it| it == Noun::Thing(thing))
            || rule
                .condition
                .iter()
                .any(|it| it.check == Check::Carrying(thing))
    };
    let (nth, thing) = (rule.effects.iter().filter_map(|effect| match *effect {
        Effect::Put(thing, _) | Effect::Stow(thing, _) => Some(thing),
        _ => None,
    }))
    .enumerate()
    .find(|(_, it)| {
        world[*it].kind == Kind::Thing && world[*it].start == Start::Nowhere && !is_about(*it)
    })?;
    let line = sketch
        .below(rule.line)
        .filter(|it| it.keyword == Keyword::Put)
        .nth(nth)?
        .line;
    let name = excerpt(&world[thing].name);
    can_repeat(rule, world).then(|| Note {
        line,
        words: format!(
            "Each time that this rule is used, it takes the {name} back from the player. \
            To use it once, add “if: not found {name}” and “remember: found {name}”."
        ),
    })
}

/// Whether nothing that `rule` does keeps it from being used again.
pub fn can_repeat(rule: &Rule, world: &World) -> bool {
    let earlier = rule.commands().iter().flat_map(|command| {
        let alike = world
            .triggers_on(command.object)
            .iter()
            .filter(move |it| it.0 == *command);
        alike
            .map(|it| &world[it.1])
            .filter(|it| it.line < rule.line)
    });
    let tests = Vec::from_iter(
        earlier
            .chain([rule])
            .flat_map(|it| world.tests_in(&it.condition)),
    );
    let is_tested = |check| tests.iter().any(|it| it.check == check);
    let is_needed = |object| {
        let mut nouns = rule.commands().iter().flat_map(|it| it.nouns());
        nouns.any(|it| it.object() == Some(object)) || is_tested(Check::Carrying(object))
    };
    let counts = tests.iter().any(|it| matches!(it.check, Check::Number(..)));
    let is_last = |effect: &Effect| match *effect {
        Effect::Remember(fact) | Effect::Forget(fact) => is_tested(Check::Remembered(fact)),
        Effect::Remove(it) | Effect::Leave(it) | Effect::Put(it, Some(_)) => is_needed(it),
        Effect::Win(_) | Effect::Lose(_) | Effect::Move(_) => true,
        _ => false,
    };
    let is_for_a_fight = rule.commands().is_empty() && !rule.is_event();
    !(counts || is_for_a_fight || rule.effects.iter().any(is_last))
}

/// A rule for `open chest` takes the place of opening it.
fn unthrown_switch(rule: &Rule, world: &World) -> Option<Note> {
    let command = *rule.commands().last()?;
    let mut alike = world
        .triggers_on(command.object)
        .iter()
        .filter(|it| it.0 == command);
    let supplied =
        alike.find_map(|it| Some(&world[it.1]).filter(|it| it.is_supplied && it.is_progress()))?;
    let entry = world.entry(command.object?)?;
    let (fact, state) = [(entry.open, "open"), (entry.on, "on"), (entry.worn, "worn")]
        .into_iter()
        .find_map(|(fact, state)| {
            fact.filter(|it| supplied.effects.contains(&Effect::Remember(*it)))
                .zip(Some(state))
        })?;
    let is_meant = |it: &Effect| {
        *it == Effect::Remember(fact)
            || matches!(it, Effect::Refuse(_) | Effect::Lose(_) | Effect::Win(_))
    };
    let is_a_hindrance = rule.is_only_text() && !rule.condition.is_empty();
    (!rule.effects.iter().any(is_meant) && !is_a_hindrance).then(|| Note {
        line: rule.line,
        words: format!(
            "This rule takes the place of “{}”. If that should happen too, add “remember: {} {state}”.",
            excerpt(&command.text(world)),
            excerpt(&typed_form(&entry.name))
        ),
    })
}

fn unknown_colour(line: usize, words: &str) -> Option<Note> {
    let Picture::Grid(rows) = Picture::read(words) else {
        return None;
    };
    let letter = rows
        .concat()
        .chars()
        .find(|it| *it != '.' && PALETTE.iter().all(|known| known.0 != *it))?;
    let colours = Vec::from_iter(
        PALETTE
            .iter()
            .map(|(letter, name, _)| format!("{letter} {name}")),
    );
    Some(Note {
        line,
        words: format!(
            "“{letter}” is no colour, so its squares are clear. The colours are {}.",
            colours.join(", ")
        ),
    })
}
