//! The stories that come with Lyrica, for tests.

use std::sync::{Arc, LazyLock};

use crate::World;

pub const FOREST: &str = include_str!("../../../stories/forest.txt");
pub const LIGHTHOUSE: &str = include_str!("../../../stories/lighthouse.txt");
pub const LOST_PROPERTY: &str = include_str!("../../../stories/lost-property.txt");

pub fn forest() -> &'static Arc<World> {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| load(FOREST));
    &WORLD
}

pub fn lighthouse() -> &'static Arc<World> {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| load(LIGHTHOUSE));
    &WORLD
}

pub fn lost_property() -> &'static Arc<World> {
    static WORLD: LazyLock<Arc<World>> = LazyLock::new(|| load(LOST_PROPERTY));
    &WORLD
}

fn load(text: &str) -> Arc<World> {
    Arc::new(World::load(text).expect("the tests load every shipped story"))
}
