//! The actions offered as buttons, so that the game can be finished by tapping alone.
//!
//! They give no puzzle away: whatever is being examined, every carried thing is offered for it.

use super::command::Command;
use super::state::{FULL_HEALTH, Offer, Phase, State};
use super::verbs::Verb;
use super::world::{Feature, Noun, Place, Speaker, Thing};

/// What to offer in `state`, with the actions on the `focus`, the last noun examined, first.
pub fn suggest(state: &State, focus: Option<Noun>) -> Vec<Command> {
    if state.is_over() {
        return Vec::new();
    }
    let mut commands = Vec::new();
    if let Some(noun) = focus.filter(|noun| state.can_see(*noun)) {
        commands.extend(for_noun(state, noun));
    }
    match state.offer {
        Some(Offer::TalkToBaker) | None => {}
        Some(_) => commands.extend([Verb::Yes.alone(), Verb::No.alone()]),
    }
    if state.is_fighting() {
        commands.extend(for_fight(state));
    }
    commands.extend(
        state
            .things_at(state.place)
            .into_iter()
            .map(|thing| Verb::Take.on(thing)),
    );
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

fn for_fight(state: &State) -> Vec<Command> {
    let useful = [Thing::Sword, Thing::Bread, Thing::Potion, Thing::Flute];
    let carried = useful.into_iter().filter(|thing| state.carries(*thing));
    carried.map(usual_use).chain([Verb::Flee.alone()]).collect()
}

fn for_place(state: &State) -> Vec<Command> {
    let mut commands = Vec::new();
    for noun in Noun::all() {
        let is_notable = match noun {
            Noun::Thing(thing) => state.held_at(thing) == Some(state.place),
            Noun::Feature(feature) => {
                let is_landmark =
                    matches!(feature, Feature::Bell | Feature::Stones | Feature::Spring);
                (noun.is_alive() || is_landmark) && state.can_see(noun)
            }
            _ => false,
        };
        if is_notable {
            commands.extend(Speaker::find(noun).map(|_| Verb::Talk.on(noun)));
            commands.push(Verb::Examine.on(noun));
        }
    }
    match state.place {
        Place::Lair => commands.insert(0, Verb::Attack.on(Feature::Dragon)),
        Place::Spring => commands.insert(0, Verb::Drink.on(Feature::Spring)),
        Place::Bakery if state.coins > 0 => commands.insert(1, Verb::Buy.on(Thing::Bread)),
        _ => {}
    }
    if state.health < FULL_HEALTH {
        commands.extend(
            state
                .backpack
                .iter()
                .copied()
                .filter(|thing| thing.heals())
                .map(usual_use),
        );
    }
    commands.extend([Verb::Look, Verb::Listen, Verb::Smell, Verb::Sing].map(Verb::alone));
    commands
}

fn for_noun(state: &State, noun: Noun) -> Vec<Command> {
    let carried = state.backpack.iter().copied();
    match noun {
        Noun::Thing(thing) if state.carries(thing) => {
            let mut commands = vec![usual_use(thing), Verb::Drop.on(thing)];
            let speakers = Noun::all()
                .into_iter()
                .filter(|noun| Speaker::find(*noun).is_some());
            let audience = speakers.filter(|speaker| state.can_see(*speaker));
            commands.extend(audience.map(|speaker| Verb::Show.between(thing, speaker)));
            commands
        }
        Noun::Thing(thing) if state.held_at(thing).is_none() => vec![Verb::Take.on(thing)],
        Noun::Feature(Feature::Dragon) => Vec::new(),
        _ if noun.is_alive() => {
            let mut commands = vec![Verb::Talk.on(noun)];
            commands.extend(carried.map(|thing| Verb::Give.between(thing, noun)));
            commands.extend(state.carries(Thing::Flute).then(|| usual_use(Thing::Flute)));
            commands.extend(questions(state, noun));
            commands
        }
        Noun::Thing(_) | Noun::Feature(_)
            if noun.home().is_some() || matches!(noun, Noun::Thing(_)) =>
        {
            let first = match noun {
                Noun::Feature(Feature::Bell | Feature::Rope) => Some(Verb::Ring.on(Feature::Bell)),
                Noun::Thing(_) | Noun::Feature(Feature::Paw) => Some(Verb::Take.on(noun)),
                _ => None,
            };
            first
                .into_iter()
                .chain(carried.map(|thing| Verb::Use.between(thing, noun)))
                .collect()
        }
        // Scenery offers whatever it has a joke for.
        _ => noun.entry().map_or(Vec::new(), |entry| {
            entry.replies.iter().map(|reply| reply.0.on(noun)).collect()
        }),
    }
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
