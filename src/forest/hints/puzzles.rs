//! Advice on the optional puzzles: a table of steps, each with what it needs first.

use super::Advice;
use super::errands::{at, fetch};
use crate::forest::command::Command;
use crate::forest::state::State;
use crate::forest::table::table;
use crate::forest::verbs::Verb;
use crate::forest::world::{Fact, Feature, Noun, Place, Source, Thing};

table! {
    pub enum NoAdvice: &'static str {
        NoPuzzle => "Nothing there needs a hero. `hint` by itself leads towards the dragon.",
        NotMet => "You have not come across that yet. Explore a little more.",
        Solved => "You have done all there is to do there.",
    }
}

pub struct Step {
    achieves: Fact,
    place: Place,
    /// Facts that must hold first. A thing that the command names is fetched without being listed.
    after: &'static [Fact],
    command: Command,
    pub nudge: &'static str,
    pub clue: &'static str,
}

const fn apply(verb: Verb, thing: Thing, target: Noun) -> Command {
    Command {
        verb,
        object: Some(Noun::Thing(thing)),
        target: Some(target),
    }
}

const fn give(thing: Thing, to: Feature) -> Command {
    apply(Verb::Give, thing, Noun::Feature(to))
}

/// Steps at one place stand in the order in which they are hinted at.
pub const STEPS: &[Step] = &[
    Step {
        achieves: Fact::WolfCalmed,
        place: Place::Den,
        after: &[],
        command: Command {
            object: Some(Noun::Thing(Thing::Flute)),
            ..Verb::Play.alone()
        },
        nudge: "The wolf is hungry, tired and sore. Help with any one of those.",
        clue: "Play the flute to the wolf. Bread or honey would calm her too.",
    },
    Step {
        achieves: Fact::WolfHealed,
        place: Place::Den,
        after: &[],
        command: give(Thing::Honey, Feature::Wolf),
        nudge: "The baker knows what draws a thorn.",
        clue: "Give the honey to the wolf.",
    },
    Step {
        achieves: Fact::AppleHooked,
        place: Place::Orchard,
        after: &[],
        command: apply(Verb::Use, Thing::Crook, Noun::Thing(Thing::Apple)),
        nudge: "The scarecrow has a note about reaching things.",
        clue: "Hook the orchard's apple down with the crook.",
    },
    Step {
        achieves: Fact::BeesFed,
        place: Place::Meadow,
        after: &[],
        command: give(Thing::Apple, Feature::Bees),
        nudge: "The bees would swap their honey for something sweet.",
        clue: "Give the apple to the bees.",
    },
    Step {
        achieves: Fact::HelmetHooked,
        place: Place::Bridge,
        after: &[],
        command: apply(Verb::Use, Thing::Crook, Noun::Thing(Thing::Helmet)),
        nudge: "That helmet has a loop on top. Who round here used a hook?",
        clue: "Fish the helmet out from under the bridge with the crook.",
    },
    Step {
        achieves: Fact::HelmetReturned,
        place: Place::Pond,
        after: &[],
        command: give(Thing::Helmet, Feature::Knight),
        nudge: "The knight has lost something that she would love to have back.",
        clue: "Give the helmet to the knight.",
    },
    Step {
        achieves: Fact::SpoonTraded,
        place: Place::Pines,
        after: &[],
        command: give(Thing::Spoon, Feature::Magpie),
        nudge: "The magpie would swap for something shiny that it has not got.",
        clue: "Give the spoon to the magpie.",
    },
    Step {
        achieves: Fact::SpectaclesReturned,
        place: Place::Oak,
        after: &[],
        command: give(Thing::Spectacles, Feature::Owl),
        nudge: "The owl cannot read, and his neighbour is a thief.",
        clue: "Give the spectacles to the owl.",
    },
    Step {
        achieves: Fact::ClapperHung,
        place: Place::Tower,
        after: &[],
        command: apply(Verb::Use, Thing::Clapper, Noun::Feature(Feature::Bell)),
        nudge: "The bell has lost a piece. Follow the paw prints.",
        clue: "Hang the silver clapper in the bell.",
    },
    Step {
        achieves: Fact::BellRung,
        place: Place::Tower,
        after: &[Fact::ClapperHung],
        command: Command {
            object: Some(Noun::Feature(Feature::Bell)),
            ..Verb::Ring.alone()
        },
        nudge: "The bell is whole again. What are bells for?",
        clue: "Ring the bell in the tower.",
    },
    Step {
        achieves: Fact::TuneLearnt,
        place: Place::Gorge,
        after: &[],
        command: Verb::Sing.alone(),
        nudge: "An echo never speaks first.",
        clue: "Sing or shout in the gorge, and the echo will teach you the tune.",
    },
    Step {
        achieves: Fact::StonesWoken,
        place: Place::Stones,
        after: &[Fact::TuneLearnt, Fact::SpectaclesReturned],
        command: Verb::Sing.alone(),
        nudge: "The runes say what the stones are waiting for.",
        clue: "You know the words and the tune. Sing at the stones.",
    },
];

pub fn advise(state: &State, topic: Noun) -> Result<Advice, NoAdvice> {
    let concerned: Vec<&Step> = STEPS.iter().filter(|step| step.concerns(topic)).collect();
    if concerned.is_empty() {
        return Err(NoAdvice::NoPuzzle);
    }
    let is_met = state.can_see(topic) || state.last_seen(topic).is_some();
    if !is_met && !concerned.iter().any(|step| state.has_visited(step.place)) {
        return Err(NoAdvice::NotMet);
    }
    // How to get a thing comes before what to do with it.
    let step = concerned
        .into_iter()
        .filter(|step| !state.has(step.achieves))
        .min_by_key(|step| !step.wins(topic))
        .ok_or(NoAdvice::Solved)?;
    Ok(step.advice(state))
}

impl Step {
    fn achieving(fact: Fact) -> Option<&'static Step> {
        STEPS.iter().find(|step| step.achieves == fact)
    }

    fn concerns(&self, topic: Noun) -> bool {
        match topic {
            Noun::Thing(_) => self.wins(topic) || self.command.object == Some(topic),
            Noun::Feature(Feature::Song) => self.achieves == Fact::StonesWoken,
            _ => topic.home() == Some(self.place),
        }
    }

    fn wins(&self, prize: Noun) -> bool {
        matches!(prize, Noun::Thing(thing) if fact_that_wins(thing) == Some(self.achieves))
    }

    /// Advice on this step, or on the first step that it is still waiting for.
    fn advice(&self, state: &State) -> Advice {
        let next = self.first_undone(state);
        let mut advice = Advice {
            nudge: self.nudge.to_owned(),
            clue: next.clue.to_owned(),
            command: at(state, next.place, next.command),
        };
        if next.achieves != self.achieves {
            advice.nudge += " But something else comes first. ";
            advice.nudge += next.nudge;
        }
        if let Some((clue, command)) = next.tool().and_then(|tool| fetch(state, tool)) {
            advice.clue = format!("{} {clue}", next.clue);
            advice.command = command;
        }
        advice
    }

    fn first_undone(&self, state: &State) -> &Step {
        let wins_tool = self.tool().and_then(fact_that_wins);
        let mut needs = self.after.iter().copied().chain(wins_tool);
        let earlier = needs.find(|fact| !state.has(*fact));
        earlier
            .and_then(Step::achieving)
            .map_or(self, |step| step.first_undone(state))
    }

    /// The thing that must be in the backpack for this step.
    fn tool(&self) -> Option<Thing> {
        match self.command.object {
            Some(Noun::Thing(thing)) => Some(thing),
            _ => None,
        }
    }
}

/// What frees `thing`, if a puzzle holds it.
fn fact_that_wins(thing: Thing) -> Option<Fact> {
    match thing.entry().source {
        Source::Held(_, fact) => Some(fact),
        _ => None,
    }
}
