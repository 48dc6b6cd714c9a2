//! The actions offered as buttons, so that the game can be finished by tapping alone.
//!
//! They give no puzzle away: whatever is being examined, every carried thing is offered for it.

use super::command::Command;
use super::state::{FULL_HEALTH, Phase, State};
use super::verbs::Verb;
use super::world::{Feature, Noun, Place, SPEAKERS, Speaker, Thing};

/// What to offer in `state`: the answers to a question, then actions on the `focus`, then the rest.
pub fn suggest(state: &State, focus: Option<Noun>) -> Vec<Command> {
    if state.is_over() {
        return Vec::new();
    }
    let mut commands = Vec::new();
    if state.question().is_some() {
        commands.extend([Verb::Yes.alone(), Verb::No.alone()]);
    }
    match focus.filter(|noun| state.can_see(*noun)) {
        Some(Noun::Thing(thing)) => commands.extend(for_thing(state, thing)),
        Some(noun) if !state.is_fighting() => commands.extend(for_fixed(state, noun)),
        _ => {}
    }
    if state.is_fighting() {
        commands.extend(for_fight(state));
    }
    let lying = state.things_at(state.place);
    commands.extend(lying.into_iter().map(|thing| Verb::Take.on(thing)));
    if state.phase == Phase::Exploring {
        commands.extend(for_place(state));
    }

    let mut distinct = Vec::new();
    for command in commands {
        if !distinct.contains(&command) {
            distinct.push(command);
        }
    }
    distinct
}

/// The focus is what was examined or spoken to. It lasts while the player tries things on it.
pub fn next_focus(focus: Option<Noun>, command: Command) -> Option<Noun> {
    match command.verb {
        Verb::Examine => command.object,
        Verb::Talk | Verb::Ask => command.object.filter(|noun| noun.is_alive()),
        _ => focus.filter(|noun| command.target == Some(*noun)),
    }
}

fn for_fight(state: &State) -> Vec<Command> {
    let useful = [Thing::Sword, Thing::Bread, Thing::Potion, Thing::Flute];
    let carried = useful.into_iter().filter(|thing| state.carries(*thing));
    carried.map(usual_use).chain([Verb::Flee.alone()]).collect()
}

fn for_place(state: &State) -> Vec<Command> {
    use Feature::{Baker, Bell, Dragon, Spring, Stones};
    let mut commands = match state.place {
        Place::Lair => vec![Verb::Attack.on(Dragon)],
        Place::Spring => vec![Verb::Drink.on(Spring)],
        Place::Bakery if state.coins > 0 => vec![Verb::Talk.on(Baker), Verb::Buy.on(Thing::Bread)],
        _ => Vec::new(),
    };
    commands.extend(listeners(state).map(|speaker| Verb::Talk.on(speaker)));
    for &feature in Feature::ALL {
        let is_notable = feature.entry().is_alive || matches!(feature, Bell | Spring | Stones);
        if is_notable && state.can_see(feature.into()) {
            commands.push(Verb::Examine.on(feature));
        }
    }
    for &thing in Thing::ALL {
        if state.held_at(thing) == Some(state.place) {
            commands.push(Verb::Examine.on(thing));
        } else if thing.heals() && state.carries(thing) && state.health < FULL_HEALTH {
            commands.push(usual_use(thing));
        }
    }
    commands.extend([Verb::Look, Verb::Listen, Verb::Smell, Verb::Sing].map(Verb::alone));
    commands
}

fn for_thing(state: &State, thing: Thing) -> Vec<Command> {
    let mut commands = Vec::new();
    if state.carries(thing) {
        commands.extend([usual_use(thing), Verb::Drop.on(thing)]);
        commands.extend(listeners(state).map(|speaker| Verb::Show.between(thing, speaker)));
    } else if state.given_at(thing).is_none() {
        commands.push(Verb::Take.on(thing));
    }
    if state.held_at(thing).is_some() {
        commands.extend(with_everything(state, Verb::Use, thing.into()));
    }
    commands
}

/// Actions on anything that cannot be carried.
fn for_fixed(state: &State, noun: Noun) -> Vec<Command> {
    let mut commands = Vec::new();
    match noun {
        Noun::Feature(Feature::Dragon | Feature::Coin | Feature::Song | Feature::Me) => {}
        _ if noun.is_alive() => {
            // The questions are many, and would push these off a phone's screen.
            commands.extend(with_everything(state, Verb::Give, noun));
            commands.push(Verb::Talk.on(noun));
            commands.extend(questions(state, noun));
            commands.extend(state.carries(Thing::Flute).then(|| usual_use(Thing::Flute)));
        }
        Noun::Feature(feature) => {
            match feature {
                Feature::Bell | Feature::Rope => commands.push(Verb::Ring.on(Feature::Bell)),
                Feature::Paw => commands.push(Verb::Touch.on(noun)),
                _ => {}
            }
            commands.extend(with_everything(state, Verb::Use, noun));
        }
        // Scenery offers whatever it has a joke for.
        Noun::Scenery(_, entry) => {
            commands.extend(entry.replies.iter().map(|(verb, _)| verb.on(noun)));
        }
        _ => {}
    }
    commands
}

/// `verb` from each carried thing to `target`.
fn with_everything(state: &State, verb: Verb, target: Noun) -> Vec<Command> {
    let carried = state.backpack.iter();
    carried.map(|thing| verb.between(*thing, target)).collect()
}

/// Whoever is here and can be asked things.
fn listeners(state: &State) -> impl Iterator<Item = Noun> {
    let speakers = SPEAKERS.iter().map(|speaker| Noun::from(speaker.who));
    speakers.filter(|speaker| state.can_see(*speaker))
}

/// What `speaker` can be asked, out of what the player has met or been told of at the start.
fn questions(state: &State, speaker: Noun) -> Vec<Command> {
    let topics = Speaker::find(speaker).map_or(&[][..], |speaker| speaker.topics);
    let is_known = |topic: &Noun| match *topic {
        Noun::Feature(Feature::Dragon | Feature::Song)
        | Noun::Thing(Thing::Sword | Thing::Bread) => true,
        _ => *topic != speaker && (state.can_see(*topic) || state.last_seen(*topic).is_some()),
    };
    let known = topics.iter().map(|(nouns, _)| nouns[0]).filter(is_known);
    known
        .map(|topic| Verb::Ask.between(speaker, topic))
        .collect()
}

/// The plain command for using a thing by itself.
pub fn usual_use(thing: Thing) -> Command {
    let verb = match thing {
        Thing::Bread => Verb::Eat,
        Thing::Potion => Verb::Drink,
        Thing::Flute => Verb::Play,
        _ => Verb::Use,
    };
    verb.on(thing)
}
