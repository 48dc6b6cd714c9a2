//! The buttons for whatever the player has just examined or spoken to.

use story::{Command, Cue, Noun, Object, RuleId, Start, Verb};

use super::{Lead, can_be_focus, leads, speakers};
use crate::state::Rest;
use crate::view::View;

pub fn for_thing(view: View, thing: Object) -> Vec<Command> {
    let (world, noun) = (view.world, Noun::Thing(thing));
    let mut commands = Vec::new();
    if view.carries(noun) {
        // A switch has a button for whichever way it can be thrown.
        let usual = world.usual_use(thing);
        let is_switch = view.rule_for(usual).is_some_and(|it| world[it].is_supplied);
        commands.extend(if is_switch {
            own_verbs(view, noun)
        } else {
            vec![usual]
        });
        commands.extend((!world.is_gamebook).then(|| Verb::Drop.on(noun)));
        let holders = view.open_holders().into_iter().filter(|it| *it != noun);
        commands.extend(holders.map(|holder| Verb::Put.between(noun, holder)));
        commands.extend(speakers(view).map(|speaker| Verb::Show.between(noun, speaker)));
    } else if !view.rests_here(thing, Rest::ForGood) {
        commands.push(Verb::Take.on(noun));
    }
    commands.extend(own_verbs(view, noun));
    commands.extend(for_holder(view, noun));
    // Where things are combined at all, each is offered for every other.
    let is_combination = |(command, id): &(Command, RuleId)| match command.target {
        Some(Noun::Thing(target)) if world[*id].is_progress() => {
            let is_prize = matches!(world[target].start, Start::OutOfReach(_));
            !is_prize || (target == thing && view.rule_for(*command).is_some())
        }
        _ => false,
    };
    if view.is_out_of_reach(thing) || world.triggers.iter().any(is_combination) {
        commands.extend(with_everything(view, Verb::Use, noun));
    }
    commands
}

pub fn for_fixture(view: View, noun: Noun) -> Vec<Command> {
    let world = view.world;
    let rules = || {
        world
            .triggers
            .iter()
            .filter(|(command, _)| command.nouns().any(|it| it == noun))
    };
    let is_only_fought = world.is_foe(noun) && rules().all(|(_, id)| world[*id].is_only_text());
    if is_only_fought || !(can_be_focus(noun, world) || world.is_detail(noun)) {
        return Vec::new();
    }
    let mut commands = Vec::new();
    if world.is_alive(noun) {
        // The questions are many, and would push these off a phone's screen.
        commands.extend(with_everything(view, Verb::Give, noun));
        commands.push(Verb::Talk.on(noun));
        commands.extend(own_verbs(view, noun));
        commands.extend(questions(view, noun));
        let uses = view.backpack.iter().map(|thing| world.usual_use(*thing));
        commands.extend(uses.filter(|usual| usual.verb == Verb::Play));
        return commands;
    }
    commands.extend(own_verbs(view, noun));
    commands.extend(for_holder(view, noun));
    if rules().any(|(command, _)| command.target == Some(noun)) {
        commands.extend(with_everything(view, Verb::Use, noun));
    } else {
        // Other scenery offers whatever it has a joke for.
        let replies = world
            .entry(noun)
            .into_iter()
            .flat_map(|entry| &entry.voice.replies);
        commands.extend(replies.filter_map(|(cues, _)| match *cues.first()? {
            Cue::Verb(verb) => Some(verb.on(noun)),
            Cue::Word(word) => Some(Command {
                word: Some(word),
                ..Verb::Other.on(noun)
            }),
            Cue::Way(_) => None,
        }));
    }
    commands
}

/// Taking each thing out of `holder`, and putting each carried thing in.
fn for_holder(view: View, holder: Noun) -> Vec<Command> {
    let inside = view
        .stowed_in_reach()
        .filter(|it| Some(it.holder) == holder.object());
    let mut commands = Vec::from_iter(inside.map(|it| Verb::Take.on(Noun::Thing(it.object))));
    if view.open_holders().contains(&holder) {
        let things = view.backpack.iter().map(|it| Noun::Thing(*it));
        commands.extend(
            things
                .filter(|it| *it != holder)
                .map(|it| Verb::Put.between(it, holder)),
        );
    }
    commands
}

/// The story's commands about `noun` that no other noun's buttons would offer.
fn own_verbs(view: View, noun: Noun) -> Vec<Command> {
    let world = view.world;
    let is_ours = |command: Command| {
        command.verb != Verb::Ask && command.target.is_none_or(|it| !can_be_focus(it, world))
    };
    let button = |Lead { command, rule, .. }| match world[rule].means() {
        // A rope offers to ring its bell.
        Some(meant) => Some(meant).filter(|meant| {
            matches!(meant.object, Some(Noun::Fixture(_)))
                && !meant.nouns().any(|it| world.is_alive(it))
                && !world.is_alive(noun)
        }),
        None => Some(command).filter(|_| !(noun.is_thing() && world[rule].is_only_text())),
    };
    let buttons = leads(view, Some(noun), is_ours)
        .into_iter()
        .filter_map(button);
    buttons
        .filter(|command| view.is_at_hand(*command) && command.verb != Verb::Examine)
        .collect()
}

/// `verb` from each carried thing to `target`. If that would miss a rule, so does the rule's verb.
fn with_everything(view: View, verb: Verb, target: Noun) -> Vec<Command> {
    let world = view.world;
    let mut tools: Vec<Noun> = view
        .backpack
        .iter()
        .map(|thing| Noun::Thing(*thing))
        .collect();
    let is_spent_by_rules = |money: &Noun| {
        let mut rules = world.triggers_on(Some(*money)).iter();
        view.coins > 0 && rules.any(|(_, id)| world[*id].is_progress())
    };
    tools.extend(world.money.map(Noun::Fixture).filter(is_spent_by_rules));
    tools.retain(|tool| *tool != target);

    let mut verbs = vec![verb.alone()];
    for &tool in &tools {
        let reached =
            (view.rule_for(verb.between(tool, target))).or_else(|| view.rule_joining(tool, target));
        for Lead {
            command,
            rule,
            applies,
        } in leads(view, Some(tool), |command| command.target == Some(target))
        {
            if applies && world[rule].is_progress() && Some(rule) != reached {
                verbs.push(command);
            }
        }
    }
    let target = Some(target);
    let each = |verb: Command| {
        tools.iter().map(move |tool| Command {
            object: Some(*tool),
            target,
            ..verb
        })
    };
    verbs.into_iter().flat_map(each).collect()
}

/// What `speaker` can be asked, out of what the player has met or been told of at the start.
fn questions(view: View, speaker: Noun) -> Vec<Command> {
    let world = view.world;
    let is_known = |topic: Noun| {
        let is_told_of = world.entry(topic).is_some_and(|entry| entry.is_in_intro);
        topic != speaker && (is_told_of || view.can_see(topic) || view.last_seen(topic).is_some())
    };
    let topics = world
        .entry(speaker)
        .into_iter()
        .flat_map(|entry| &entry.topics);
    // A place stands for the scenery that shares its name.
    let chief = |nouns: &[Noun]| {
        let first = *nouns.first()?;
        let is_stand_in = |it: &Noun| !world.is_detail(*it) && world.name(*it) == world.name(first);
        Some(nouns.iter().copied().find(is_stand_in).unwrap_or(first))
    };
    let topics = topics
        .filter_map(|(nouns, _)| chief(nouns))
        .filter(|topic| is_known(*topic));
    let mut commands: Vec<Command> = topics
        .map(|topic| Verb::Ask.between(speaker, topic))
        .collect();
    for Lead {
        command,
        rule,
        applies,
    } in leads(view, Some(speaker), |command| command.verb == Verb::Ask)
    {
        let is_needed = applies && world[rule].is_progress();
        commands.extend((is_needed || command.target.is_none_or(is_known)).then_some(command));
    }
    commands
}
