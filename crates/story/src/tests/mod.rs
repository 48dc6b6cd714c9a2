//! Tests of loading. Those that play what was loaded are in the `adventure` crate.

mod maps;
mod mistakes;

use crate::World;

/// Stories in these tests part their lines with " / ".
fn text(story: &str) -> String {
    story.replace(" / ", "\n")
}

#[track_caller]
fn load(story: &str) -> World {
    World::load(&text(story)).unwrap()
}
