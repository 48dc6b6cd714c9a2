//! Stories that were written before the format last grew keep their meaning and their saves.
//!
//! `plays.jsonl` was recorded then: lines that were typed, and the save that they led to.

use serde_json::Value;
use store::{Format, History};

use super::*;
use crate::saves::SavedGame;

#[test]
fn the_same_lines_lead_to_the_state_that_was_saved() {
    let plays = file("frozen/plays.jsonl");
    for play in plays
        .lines()
        .map(|it| serde_json::from_str::<Value>(it).unwrap())
    {
        let name = play["story"].as_str().unwrap();
        let world = Arc::new(World::load(&file(&format!("frozen/{name}"))).unwrap());
        let save = SavedGame::read(&play["save"].to_string(), History::default());
        let saved = save.unwrap().unwrap().play_in(&world).unwrap();

        let mut game = Adventure::begin(world, saved.state.seed, None);
        for line in play["lines"].as_array().unwrap() {
            game.answer(line.as_str().unwrap());
        }
        assert_eq!(game.state, saved.state, "{name}");
    }
    assert_eq!(plays.lines().count(), 9);
}

#[test]
fn a_storys_own_words_beat_new_ones() {
    Game::of(&file("frozen/new-words.txt"))
        .says(
            "about this story",
            "{fuel} and {name} are only braces here.",
        )
        .says(
            "take northeast; take event; take salt or pepper; i",
            "a northeast, an event and a salt or pepper",
        )
        .says(
            "sing; go out; say sesame; north; take hat; wear hat; east; answer phone",
            "Hello.",
        );
}
