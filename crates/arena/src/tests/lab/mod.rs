//! The Lab's tests, and what they share.

mod band;
mod links;
mod sheet;
mod sweep;
mod trial;
mod working;

use super::*;
use crate::lab::*;

fn drafts(query: &str) -> [Draft; 2] {
    Link::parse(query).unwrap().drafts().clone()
}

fn played(drafts: &[Draft; 2], seed: u64, battles: u32) -> Trial {
    let mut trial = Trial::new(drafts, seed);
    trial.play_to(battles);
    trial
}

fn score(wins: u32, battles: u32) -> Score {
    Score { battles, wins }
}

/// Without the spaces that only keep a number with its noun.
fn plain(words: &str) -> String {
    words.replace('\u{a0}', " ")
}
