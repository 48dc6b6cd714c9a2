//! The Forest as other programs see it.
//!
//! The page fetches a story when it needs one. It must not call this, or the text would become part
//! of its download.

use std::sync::{Arc, LazyLock};

use story::World;

static FOREST: LazyLock<Arc<World>> = LazyLock::new(|| {
    let text = include_str!("../stories/forest.txt");
    Arc::new(World::load(text).expect("the tests load every shipped story"))
});

/// The Forest of Lyrica, being played.
#[derive(Debug, Clone)]
pub struct Adventure(adventure::Adventure);

impl Adventure {
    /// Starts the Forest as `seed` lays it out.
    pub fn new(seed: u64) -> Self {
        Self(adventure::Adventure::begin(FOREST.clone(), seed, None))
    }

    /// Plays one line as typed, and returns the reply as plain text.
    pub fn answer(&mut self, line: &str) -> String {
        self.0.answer(line)
    }
}
