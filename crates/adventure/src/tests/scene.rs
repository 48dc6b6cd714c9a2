//! A state set up by hand and played with forced dice.

use base::testing::ForcedDice;
use engine::narration::narrate;
use engine::rules;
use engine::state::{Rest, State};
use engine::transcript::Line;
use parser::{Parser, Reading, split};
use story::{Command, Direction};

use crate::testing::forest::*;

/// The highest face on which the dragon strikes, and the lowest on which it does not.
pub const HIT: u32 = 74;
pub const MISS: u32 = 75;

pub struct Scene(pub State);

impl Scene {
    /// At `place`, having come from a neighbour, in a forest with nothing lying about.
    pub fn at(id: &str) -> Self {
        let mut state = start(0);
        state.place = place(id);
        state.came_from = view(&state).neighbour(Direction::West);
        state.visited = state.came_from.into_iter().chain([state.place]).collect();
        (state.lying).retain(|it| it.rest != Rest::Unfound || it.object == thing("dragon"));
        Scene(state)
    }

    pub fn fight(health: u8, dragon_health: u8) -> Self {
        let mut scene = Scene::at("lair").health(health);
        scene.0.phase = fighting(dragon_health);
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

    pub fn carrying(mut self, ids: &[&str]) -> Self {
        self.0.backpack.extend(things(ids));
        self
    }

    pub fn lying(mut self, id: &str, at: &str) -> Self {
        self.0.lay(unfound(id, at));
        self
    }

    pub fn carries(&self, id: &str) -> bool {
        view(&self.0).carries(noun(id))
    }

    pub fn is_lying(&self, id: &str) -> bool {
        !whereabouts(&self.0, id).is_empty()
    }

    /// The lines of the reply. The command must roll exactly these `faces`.
    pub fn roll(&mut self, typed: &str, faces: &[u32]) -> Vec<String> {
        let mut dice = ForcedDice::new(faces.iter().copied());
        let rules::Transition { state, events, .. } =
            rules::step(world(), &self.0, read(typed, &self.0), &mut dice);
        assert!(dice.0.is_empty(), "{typed:?} left dice unrolled");
        self.0 = state;
        narrate(&events, view(&self.0))
            .iter()
            .map(Line::plain)
            .collect()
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
    match Parser::default().read(&split(typed, view(state)).unwrap()[0], view(state), false) {
        Reading::Commands { commands, .. } if commands.len() == 1 => commands[0],
        Reading::Commands { commands, .. } => panic!("{typed:?} is read as {commands:?}"),
        Reading::Answer(line) => panic!("{typed:?} at {:?}: {}", state.place, line.text),
    }
}
