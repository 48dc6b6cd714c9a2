//! Tests of the Workshop, and the helpers that they share.

mod checking;
mod forms;
mod misses;
mod pictures;
mod renaming;
mod slips;
mod story_files;
mod teaching;
mod trials;
mod undo;

use std::sync::Arc;

use engine::state::Phase;
use solver::verdict::{USUAL_LIMIT, judge};
use story::World;

use crate::Trial;
use crate::verdict::{Finding, Showing};

const STARTER: &str = include_str!("../../../../stories/starter.txt");
const GAMEBOOK: &str = include_str!("../../../../stories/starter-gamebook.txt");
const ESCAPE_ROOM: &str = include_str!("../../../../stories/starter-escape.txt");
const QUIZ: &str = include_str!("../../../../stories/starter-quiz.txt");

/// Stories in these tests part their lines with " / ".
fn text(story: &str) -> String {
    story.replace(" / ", "\n")
}

#[track_caller]
fn world(story: &str) -> Arc<World> {
    Arc::new(World::load(&text(story)).unwrap())
}

#[track_caller]
fn finding(story: &str) -> Finding {
    let world = world(story);
    Finding::of(&judge(&world, USUAL_LIMIT), &world)
}

fn last_reply(trial: &Trial) -> String {
    trial.adventure().transcript.last().unwrap().reply_text()
}

/// Plays `lines`, which are parted by "; ".
#[track_caller]
fn played(story: &str, lines: &str) -> Trial {
    let mut trial = Trial::begin(world(story), 0);
    for line in lines.split("; ") {
        trial.play(line);
    }
    trial
}

fn watched(story: &str, showing: &Showing) -> Trial {
    let mut trial = Trial::begin(world(story), showing.seed);
    showing.moves.iter().for_each(|step| trial.make(step));
    trial
}

#[track_caller]
fn assert_won(story: &str, lines: &str) {
    let trial = played(story, lines);
    let told = trial.adventure().transcript.to_text();
    assert_eq!(trial.adventure().state.phase, Phase::Won, "{story}\n{told}");
}
