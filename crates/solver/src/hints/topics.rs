//! Which rules `hint NOUN` is about, and which nouns are worth asking about.

use base::order::Order;
use engine::View;
use story::{Check, Effect, Noun, Object, Place, Rule, World};

use super::NoAdvice;
use crate::Solver;
use crate::actions::{Action, Footprint, Token};
use crate::search::Goal;
use crate::shortcuts::relaxed::Relaxed;
use crate::shortcuts::things::is_loose;
use crate::work::Worked;

/// The goals that a hint on `topic` could lead to, the best first. `None` if it is about winning.
pub fn puzzle(solver: &Solver, view: View, topic: Noun) -> Result<Option<Vec<Goal>>, NoAdvice> {
    let world = view.world;
    let concerned: Vec<(&Action, &Rule)> = steps(solver)
        .filter(|(it, rule)| concerns(it, rule, topic, world))
        .collect();
    let is_met = has_met(topic, view)
        || (concerned.iter())
            .any(|(action, _)| action.place.is_some_and(|it| view.has_visited(it)));
    let is_named = concerned
        .iter()
        .any(|(_, rule)| rule.about.contains(&topic));
    let is_in_intro = world.entry(topic).is_some_and(|entry| entry.is_in_intro);
    if (!is_named && is_about_fighting(topic, solver)) || (!is_met && is_in_intro) {
        return Ok(None);
    } else if concerned.is_empty() {
        return Err(NoAdvice::NoPuzzle);
    } else if !is_met {
        return Err(NoAdvice::NotMet);
    }

    // How to get a thing comes before what to do with it.
    let gives_it = |action: &Action| {
        topic
            .object()
            .is_some_and(|it| action.gives(Token::Held(it)))
    };
    let mut unfinished: Vec<(bool, _)> = (concerned.into_iter())
        .filter(|(_, rule)| is_unfinished(rule, view))
        .filter_map(|(action, _)| Some((!gives_it(action), action.rule()?)))
        .collect();
    unfinished.order();
    unfinished.dedup();
    let goals = unfinished
        .into_iter()
        .map(|(_, rule)| Goal::Use(vec![rule]));
    Ok(Some(goals.collect()))
}

/// An optional goal is a rule that earns a deed, or one that says what it is `about:`.
pub fn open(solver: &Solver, view: View) -> Worked<Vec<Noun>> {
    let world = view.world;
    let relaxed = Relaxed::new(solver, view, &|_| true)?;
    let deeds = world.deeds.iter().filter(|deed| !view.has_done(deed));
    let tests = deeds
        .flat_map(|deed| &deed.condition)
        .filter(|test| test.wanted);
    let wanted: Vec<Token> = tests
        .filter(|test| matches!(test.check, Check::Remembered(_)) && !view.is_true(test.check))
        .filter_map(|test| Token::needed_by(*test))
        .collect();

    let mut topics: Vec<(Option<Place>, Noun)> = Vec::new();
    for (action, rule) in steps(solver).filter(|(it, rule)| rule.commands()[0] == it.command) {
        let mut nouns = action.command.nouns();
        let topic = match wanted.iter().any(|it| action.gives(*it)) {
            true => (nouns.find(|it| matches!(it, Noun::Fixture(_)) && !world.is_everywhere(*it)))
                .or(action.place.map(Noun::Place))
                .or(action.command.object),
            false => rule.about.first().copied(),
        };
        if let Some(topic) = topic
            && action.rule().is_some_and(|it| relaxed.may_use(it))
            && is_unfinished(rule, view)
            && action
                .place
                .map_or_else(|| has_met(topic, view), |it| view.has_visited(it))
        {
            topics.push((action.place, topic));
        }
    }
    // One topic covers a whole place, and someone there makes a better one than its name.
    topics.order_by(|(place, topic)| (*place, matches!(topic, Noun::Place(_))));
    topics.dedup_by(|one, other| one.0 == other.0 && (one.0.is_some() || one.1 == other.1));
    // A way to win comes last, since following it would leave the others undone.
    topics.order_by(|(_, topic)| {
        steps(solver).any(|(action, it)| action.gives(Token::Won) && it.about.contains(topic))
    });
    Ok(topics.into_iter().map(|(_, topic)| topic).collect())
}

/// The rules that are steps in a puzzle, once for each of their commands.
fn steps<'a>(solver: &'a Solver) -> impl Iterator<Item = (&'a Action, &'a Rule)> {
    let with_rule = |action: &'a Action| Some((action, &solver.world[action.rule()?]));
    solver
        .actions()
        .iter()
        .filter_map(with_rule)
        .filter(|(it, rule)| rule.is_progress() && !it.is_idle && !is_switching_off(rule))
}

fn concerns(action: &Action, rule: &Rule, topic: Noun, world: &World) -> bool {
    let is_used_or_won = |thing| {
        [&action.needs, &action.footprint.gives]
            .iter()
            .any(|it| it.contains(&Token::Held(thing)))
    };
    rule.about.contains(&topic)
        || action.command.nouns().any(|noun| noun == topic)
        || match topic {
            Noun::Thing(thing) => is_used_or_won(thing),
            _ => action.place.is_some() && action.place == world.usual_place(topic),
        }
}

fn has_met(topic: Noun, view: View) -> bool {
    (view.can_see(topic) && !view.world.is_everywhere(topic)) || view.last_seen(topic).is_some()
}

/// Whether it is a foe, or something for a fight, or stands where one of those does.
fn is_about_fighting(topic: Noun, solver: &Solver) -> bool {
    let world = solver.world;
    let can_calm = |thing: Object| {
        (solver.actions().iter()).any(|it| {
            world
                .foes
                .iter()
                .any(|foe| it.calms_with(*foe, thing, world))
        })
    };
    let is_for_fight = |noun: Noun| {
        world.is_foe(noun)
            || world.is_weapon(noun)
            || world.is_remedy(noun)
            || world.is_money(noun)
            || (world.sold_by(noun)).is_some_and(|ware| world[ware.thing].remedy.is_some())
            || matches!(noun, Noun::Thing(thing) if can_calm(thing))
    };
    let place = world.usual_place(topic);
    let mut neighbours = (world.objects().map(|it| world.noun(it)))
        .filter(|it| place.is_some() && world.usual_place(*it) == place);
    !world.foes.is_empty() && (is_for_fight(topic) || neighbours.any(is_for_fight))
}

/// Whether using `rule` would still win, teach the player something or free a thing.
fn is_unfinished(rule: &Rule, view: View) -> bool {
    let gives: Vec<Token> = rule
        .effects
        .iter()
        .flat_map(|it| Footprint::of(it, view.world).gives)
        .collect();
    let remembers = gives.iter().any(|it| matches!(it, Token::Fact(..)));
    gives.iter().any(|token| match *token {
        Token::Won => true,
        Token::Fact(fact, value) => view.has(fact) != value,
        Token::Held(prize) => {
            let mut lying = view.lying.iter().filter(|it| it.object == prize);
            !(remembers
                || view.carries(view.world.noun(prize))
                || lying.any(|it| is_loose(it, view) || !view.world.noun(prize).is_thing()))
        }
        Token::Place(_)
        | Token::Lit(_)
        | Token::Seen(_)
        | Token::Stowed(_)
        | Token::Floor(_)
        | Token::Ceiling(_) => false,
    })
}

fn is_switching_off(rule: &Rule) -> bool {
    rule.is_supplied && matches!(rule.effects.get(1), Some(Effect::Forget(_)))
}
