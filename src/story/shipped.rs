//! The stories that come with Lyrica, for the library and the tests.
//!
//! The page fetches a story when it needs one. It must not call these, or the texts would become
//! part of its download.

use std::sync::{Arc, LazyLock};

use super::World;

pub const FOREST: &str = include_str!("../../stories/forest.txt");
#[cfg(test)]
pub const LIGHTHOUSE: &str = include_str!("../../stories/lighthouse.txt");
#[cfg(test)]
pub const LOST_PROPERTY: &str = include_str!("../../stories/lost-property.txt");

pub fn forest() -> &'static Arc<World> {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| load(FOREST));
    &WORLD
}

#[cfg(test)]
pub fn lighthouse() -> &'static Arc<World> {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| load(LIGHTHOUSE));
    &WORLD
}

#[cfg(test)]
pub fn lost_property() -> &'static Arc<World> {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| load(LOST_PROPERTY));
    &WORLD
}

fn load(text: &str) -> Arc<World> {
    Arc::new(World::load(text).expect("the tests load every shipped story"))
}
