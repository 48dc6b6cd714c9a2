//! A state set up by hand and played with forced dice.

use crate::dice::ForcedDice;
use crate::forest::narration::narrate;
use crate::forest::parser::{Parser, Reading};
use crate::forest::state::{Lying, Phase, State};
use crate::forest::transcript::Line;
use crate::forest::world::{Direction, Place, Thing};
use crate::forest::{Command, rules};

/// The highest face on which the dragon strikes, and the lowest on which it does not.
pub const HIT: u32 = 74;
pub const MISS: u32 = 75;

pub struct Scene(pub State);

impl Scene {
    /// At `place`, having come from a neighbour, in a forest with nothing lying about.
    pub fn at(place: Place) -> Self {
        let came_from = place.neighbour(Direction::West);
        Scene(State {
            place,
            came_from,
            visited: came_from.into_iter().chain([place]).collect(),
            lying: Vec::new(),
            loose_coins: Vec::new(),
            ..State::new(0)
        })
    }

    pub fn fight(health: u8, dragon_health: u8) -> Self {
        let mut scene = Scene::at(Place::Lair).health(health);
        scene.0.phase = Phase::Fighting { dragon_health };
        scene
    }

    pub fn health(mut self, health: u8) -> Self {
        self.0.health = health;
        self
    }

    pub fn coins(mut self, coins: u8) -> Self {
        self.0.coins = coins;
        self
    }

    pub fn carrying(mut self, things: &[Thing]) -> Self {
        self.0.backpack.extend(things);
        self
    }

    pub fn lying(mut self, thing: Thing, place: Place) -> Self {
        self.0.lying.push(Lying {
            thing,
            place,
            dropped: false,
        });
        self
    }

    /// The lines of the reply. The command must roll exactly these `faces`.
    pub fn roll(&mut self, typed: &str, faces: &[u32]) -> Vec<String> {
        let mut dice = ForcedDice::new(faces.iter().copied());
        let (state, events) = rules::apply_with(&self.0, read(typed, &self.0), &mut dice);
        assert!(dice.0.is_empty(), "{typed:?} left dice unrolled");
        self.0 = state;
        narrate(&events, &self.0).iter().map(Line::plain).collect()
    }

    pub fn play(&mut self, typed: &str) -> Vec<String> {
        self.roll(typed, &[])
    }

    /// Plays a command whose reply must have `line` among its lines.
    #[track_caller]
    pub fn says(&mut self, typed: &str, line: &str) {
        let reply = self.play(typed);
        assert!(reply.iter().any(|said| said == line), "{typed}: {reply:?}");
    }

    /// As [`says`](Self::says), and nothing may change.
    #[track_caller]
    pub fn refuses(&mut self, typed: &str, line: &str) {
        let before = self.0.clone();
        self.says(typed, line);
        assert_eq!(self.0, before, "{typed}");
    }
}

/// The one command that `typed` means.
#[track_caller]
pub fn read(typed: &str, state: &State) -> Command {
    match Parser::default().read(typed, state, false) {
        Reading::Commands { commands, .. } if commands.len() == 1 => commands[0],
        Reading::Commands { commands, .. } => panic!("{typed:?} is read as {commands:?}"),
        Reading::Answer(line) => panic!("{typed:?} at {:?}: {}", state.place, line.text),
    }
}
