//! No text can panic the loader, and whatever it accepts can be played and saved.

use base::dice::{Dice, SeededDice, Stream};
use story::Keyword;
use story::shipped::{FOREST, LIGHTHOUSE};

use super::*;
use crate::testing::random_play::RandomPlayer;
use crate::tests::other_stories::MILL;

const ODDITIES: [&str; 20] = [
    ":", ",", "(", ")", "[", "`", "\\", "'", "\n", "#", " and ", " if ", " not ", " the ", "İ",
    "森", "🐉", "\u{301}", "\u{202e}", "0",
];

fn mutate(lines: &mut Vec<String>, dice: &mut SeededDice) {
    let (at, other) = (dice.index(lines.len()), dice.index(lines.len()));
    let donor = lines[other].clone();
    let (word, value) = lines[at].split_once(':').unwrap_or_default();
    let mut letters: Vec<char> = lines[at].chars().collect();
    let spot = dice.index(letters.len() + 1);
    match dice.below(8) {
        0 => lines[at].clear(),
        1 => lines.swap(at, other),
        2 => lines.insert(at, donor),
        3 => lines[at] = format!("{word}:{}", donor.split_once(':').unwrap_or_default().1),
        4 => {
            lines[at] = format!(
                "{}:{value}",
                Keyword::ALL[dice.index(Keyword::ALL.len())].word()
            )
        }
        5 => lines.insert(at, Keyword::ALL[dice.index(Keyword::ALL.len())].example()),
        6 => lines[at] = letters[..spot].iter().collect(),
        _ => {
            letters.splice(spot..spot, ODDITIES[dice.index(ODDITIES.len())].chars());
            lines[at] = letters.into_iter().collect();
        }
    }
}

/// How many of `count` mutants of `story` were accepted.
fn try_mutants(story: &str, count: u64) -> u64 {
    let mut played = 0;
    for seed in 0..count {
        let mut dice = SeededDice::new(seed, Stream::ArenaStats);
        let mut lines: Vec<String> = story.lines().map(str::to_owned).collect();
        (0..dice.between(1, 3)).for_each(|_| mutate(&mut lines, &mut dice));
        let text = lines.join("\n");
        match World::load(&text) {
            Ok(world) => {
                play(world, seed, &text);
                played += 1;
            }
            Err(mistakes) => {
                let last = text.split('\n').count();
                assert!(
                    mistakes
                        .iter()
                        .all(|it| (1..=last).contains(&it.line) && !it.mend.is_empty())
                );
            }
        }
    }
    played
}

fn play(world: World, seed: u64, text: &str) {
    let mut game = Adventure::begin(Arc::new(world), seed, None);
    let mut player = RandomPlayer::new(seed);
    for _ in 0..30 {
        let line = match game.state.is_over() {
            true => "undo".to_owned(),
            false => player.choose(game.view()).text(&game.world),
        };
        assert!(!game.answer(&line).is_empty(), "{line} in\n{text}");
        game.suggestions();
    }
    assert_can_be_saved(&game);
}

#[test]
fn a_mutated_small_story_is_refused_or_plays() {
    for story in [LIGHTHOUSE, MILL] {
        let played = try_mutants(story, 1000);
        assert!((100..900).contains(&played), "{played} were played");
    }
}

#[test]
fn a_mutated_story_of_any_kind_is_refused_or_plays() {
    for kind in super::kinds::KINDS {
        let played = try_mutants(&file(&format!("kinds/{kind}.txt")), 300);
        assert!((30..270).contains(&played), "{played} were played");
    }
}

#[test]
fn a_mutated_forest_is_refused_or_plays() {
    let played = try_mutants(FOREST, 60);
    assert!((6..54).contains(&played), "{played} were played");
}
