//! Each statement of the story format, played.

mod core;
mod mutations;
mod parts;
mod reference;

use std::sync::Arc;

use engine::state::Phase;
use story::World;

use crate::Adventure;

/// Stories in these tests part their lines with " / ".
fn text(story: &str) -> String {
    story.replace(" / ", "\n")
}

#[track_caller]
fn load(story: &str) -> World {
    World::load(&text(story)).unwrap()
}

struct Game(Adventure);

impl Game {
    #[track_caller]
    fn of(story: &str) -> Self {
        let mut adventure = Adventure::begin(Arc::new(load(story)), 1, None);
        adventure.tips_given = u8::MAX;
        Game(adventure)
    }

    /// Plays `lines`, which are parted by "; ", and checks that the last reply holds `wanted`.
    #[track_caller]
    fn says(&mut self, lines: &str, wanted: &str) -> &mut Self {
        let replies: Vec<String> = lines.split("; ").map(|line| self.0.answer(line)).collect();
        assert!(
            replies[replies.len() - 1].contains(wanted),
            "{lines}: {replies:#?}"
        );
        self
    }

    fn place(&self) -> &str {
        &self.0.world[self.0.state.place].id
    }

    fn phase(&self) -> Phase {
        self.0.state.phase
    }
}
