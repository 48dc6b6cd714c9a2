//! An author's try-out of a story. It is never stored, and it can be carried over an edit.

use std::sync::Arc;

use adventure::saves::SavedGame;
use adventure::{Adventure, NAMELESS, Played, SaveClaim};
use engine::event::Event;
use engine::narration::narrate;
use engine::rules;
use engine::transcript::{Line, Tone, Transcript};
use serde::{Deserialize, Serialize};
use story::{Verb, World};

use crate::misses::Miss;

const SKIPPED: &str = "You skip ahead. Nothing has been done on the way.";
const CARRIED_ON: &str = "Your changes are in. You carry on from where you were.";
const PLAYED_AGAIN: &str = "Something in this game was renamed or taken out, so your moves have \
    been made again in the new story.";
const TRUTHS: [(SaveClaim, &str); 2] = [
    (
        SaveClaim::Checkpoint,
        "`restore` brings you back to this moment, for as long as this try-out lasts.",
    ),
    (
        SaveClaim::Adventure,
        "This is only a try-out, so you can stop whenever you like. To begin again, `restart`.",
    ),
];

/// One step of a solution or a trap, to be shown.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub line: String,
    /// Where to set the dice first, if the step needs them to fall in a certain way.
    pub dice: Option<u64>,
}

#[derive(Debug, Clone)]
pub struct Trial {
    adventure: Adventure,
    restarts: u32,
    skip: Skip,
}

/// What a try-out begins with, beyond what the story does. Each is an id, and so outlasts an edit.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Skip {
    pub place: Option<String>,
    pub things: Vec<String>,
}

impl Trial {
    pub fn begin(world: Arc<World>, seed: u64) -> Self {
        Self::begin_in(world, seed, Skip::default())
    }

    /// Begins as the story does, and then skips ahead.
    pub fn begin_in(world: Arc<World>, seed: u64, skip: Skip) -> Self {
        let mut trial = Trial {
            adventure: Adventure::begin(world, seed, None),
            restarts: 0,
            skip,
        };
        trial.set_off();
        trial
    }

    fn set_off(&mut self) {
        let (world, adventure) = (self.adventure.world.clone(), &mut self.adventure);
        let place = world
            .places()
            .find(|it| Some(&world[*it].id) == self.skip.place.as_ref());
        let things = Vec::from_iter(
            world
                .objects()
                .filter(|it| self.skip.things.contains(&world[*it].id)),
        );
        if place.is_some() || !things.is_empty() {
            if adventure.awaits_name() {
                adventure.play(NAMELESS, 0);
            }
            let skip = rules::skip_to(
                &world,
                &adventure.state,
                place.unwrap_or(adventure.state.place),
                &things,
            );
            let reply = [vec![Line::new(Tone::Note, SKIPPED)], skip.narrate(&world)].concat();
            (adventure.state, adventure.past) = (skip.state, Vec::new());
            adventure.transcript = Transcript::default();
            adventure.record("", reply);
        }
        // Tips for a first-time player would come between an author and the story.
        adventure.tips_given = u8::MAX;
    }

    /// What [`Self::begin_in`] needs to begin it again.
    pub fn beginning(&self) -> (Skip, u64) {
        (self.skip.clone(), self.adventure.state.seed)
    }

    /// The last line, if the story had no answer to it.
    pub fn miss(&self) -> Option<Miss> {
        Miss::of(&self.adventure)
    }

    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    /// How often its transcript has been replaced by a new opening.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }

    pub fn play(&mut self, line: &str) -> Played {
        let next_seed = self.adventure.state.seed.wrapping_add(1);
        let played = self.adventure.play(line, next_seed);
        if played == Played::BeganAgain {
            self.restarts += 1;
            self.set_off();
        }
        for (promise, truth) in TRUTHS {
            (self.adventure).take_back(promise, &Line::new(Tone::Note, truth));
        }
        played
    }

    pub fn make(&mut self, step: &Move) {
        let position = &mut self.adventure.state.dice_position;
        *position = step.dice.unwrap_or(*position);
        self.play(&step.line);
    }

    /// The same game in the edited story. One that has ended goes on from its last move but one.
    pub fn carried_into(&self, world: Arc<World>) -> Self {
        let mut old = self.adventure.clone();
        if old.past.is_empty() {
            return Trial::begin_in(world, old.state.seed, self.skip.clone());
        }
        if old.state.is_over() {
            old.play(Verb::Undo.name(), 0);
        }
        let (mut trial, news) = match fitted(&old, &world) {
            Some(adventure) => (
                Trial {
                    adventure,
                    ..self.clone()
                },
                CARRIED_ON,
            ),
            None => (replayed(&old, world, self.skip.clone()), PLAYED_AGAIN),
        };
        let view = trial.adventure.view();
        let mut look = rules::foresee(view.world, view.state, Verb::Look.alone());
        look.events.push(Event::Choices);
        let mut reply = vec![Line::new(Tone::Note, news)];
        reply.extend(narrate(&look.events, view));
        trial.adventure.record("", reply);
        trial
    }
}

/// Matches everything up by name, as a save is when its story has changed.
fn fitted(old: &Adventure, world: &Arc<World>) -> Option<Adventure> {
    let mut adventure = SavedGame::without_text(old).play_in(world).ok()?;
    (adventure.transcript, adventure.tips_given) = (old.transcript.clone(), old.tips_given);
    Some(adventure)
}

fn replayed(old: &Adventure, world: Arc<World>, skip: Skip) -> Trial {
    let mut trial = Trial::begin_in(world, old.state.seed, skip);
    for turn in old.transcript.turns().filter(|it| !it.typed.is_empty()) {
        trial.play(&turn.typed);
    }
    trial
}
