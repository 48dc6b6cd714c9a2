//! Seeded damage to JSON and to bytes, and the play that must survive it.

use base::dice::{Dice, SeededDice, Stream};
use serde_json::{Value, json};

use super::checkpoints::{restored, stored};
use super::forest::world;
use super::random_play::RandomPlayer;
use crate::Adventure;

pub fn dice(seed: u64) -> SeededDice {
    SeededDice::new(seed, Stream::ArenaStats)
}

/// The JSON pointer of everything inside `value`.
fn pointers(value: &Value) -> Vec<String> {
    let names: Vec<String> = match value {
        Value::Object(fields) => fields.keys().cloned().collect(),
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    };
    let mut all = Vec::new();
    for own in names.iter().map(|name| format!("/{name}")) {
        let inner = pointers(value.pointer(&own).unwrap());
        all.extend(inner.iter().map(|rest| format!("{own}{rest}")));
        all.push(own);
    }
    all
}

/// Changes one part of `value`. Taking it from a `donor` of the same shape often leaves it
/// believable, and those are the mutants that get as far as play.
pub fn mutate_json(value: &mut Value, donor: &Value, dice: &mut SeededDice) {
    let all = pointers(value);
    // The shallower of two, or the entries of long lists would crowd out the fields.
    let two = [(); 2].map(|()| &all[dice.index(all.len())]);
    let pointer = two
        .into_iter()
        .min_by_key(|pointer| pointer.matches('/').count())
        .unwrap();
    let oddities = json!([
        null,
        0,
        1,
        2,
        3,
        255,
        -1,
        1.5,
        "",
        u64::MAX.to_string(),
        [],
        {}
    ]);
    let part = value.pointer_mut(pointer).unwrap();
    match (dice.below(8), donor.pointer(pointer), part) {
        (0..3, Some(Value::Array(others)), Value::Array(items)) if !others.is_empty() => {
            items.push(others[dice.index(others.len())].clone());
        }
        (3..5, _, Value::Array(items)) if !items.is_empty() => {
            items.remove(dice.index(items.len()));
        }
        (0..7, Some(other), part) => *part = other.clone(),
        (_, _, part) => *part = oddities[dice.index(12)].clone(),
    }
}

pub fn mutate_bytes(text: &str, dice: &mut SeededDice) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let at = dice.index(bytes.len());
    match dice.below(5) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        2 => bytes[at] = dice.below(256) as u8,
        3 => bytes[at] = dice.between(b'0', b'9'),
        _ => bytes.insert(at, b"[]{}`\"\\,%&=9"[dice.index(12)]),
    }
    bytes
}

/// Plays on as the page would. What play makes of a mutant must itself be fit to save.
pub fn play_on(mut adventure: Adventure, seed: u64, turns: usize) {
    adventure.transcript.to_text();
    let mut player = RandomPlayer::new(seed);
    let first = adventure.state.clone();
    let opening = ["look", "hint", "hint", "hint", "score", "map", "yes"];
    let closing = ["undo", "undo", "restore", "yes", "hint", "undo"];
    let mut step = |line: Option<&str>| {
        let random = player.choose(adventure.view()).text(world());
        adventure.answer(line.unwrap_or(&random));
        adventure.suggestions();
        let saved = restored(&stored(&adventure.state));
        assert_eq!(saved.as_ref(), Ok(&adventure.state), "from {first:?}");
    };
    opening.into_iter().for_each(|line| step(Some(line)));
    (0..turns).for_each(|_| step(None));
    closing.into_iter().for_each(|line| step(Some(line)));
}
