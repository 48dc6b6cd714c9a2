//! A check of a text, and its reports on their way from a worker to the page.

use serde::{Deserialize, Serialize};
use solver::verdict::{USUAL_LIMIT, judge};
use store::json;
use story::World;

use crate::outline::Outline;
use crate::verdict::Finding;

#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    Outlined(Outline),
    Judged(Finding),
}

/// The outline comes first, because a verdict can take seconds.
pub fn examine(text: &str, mut tell: impl FnMut(Report)) {
    tell(Report::Outlined(Outline::of(text)));
    tell(Report::Judged(match World::load(text) {
        Ok(world) => Finding::of(&judge(&world, USUAL_LIMIT), &world),
        Err(mistakes) => Finding::of_mistakes(mistakes.len()),
    }));
}

impl Report {
    pub fn write(&self) -> String {
        json::write(self)
    }

    /// Anything but a report means that the worker has failed.
    pub fn read(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_else(|_| {
            let words = "The checker broke down on this text, so there is no verdict.";
            Report::Judged(Finding::plain("unknown", words))
        })
    }
}
