//! docs/story-format.md tells the truth, and leaves nothing out.

use story::Keyword;
use story::shipped::LIGHTHOUSE;
use story::{Message, Trait};

use super::*;

const PAGE: &str = include_str!("../../../../../docs/story-format.md");

/// Each `story` block must load. A `play` block after one gives lines to type after "> ", each
/// with lines that its reply must have.
#[test]
fn every_example_loads_and_plays_as_shown() {
    let (mut game, mut replies) = (None, 0);
    for block in PAGE.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("story", story) => game = Some(Game::of(story)),
            ("play", turns) => {
                for turn in turns.split("> ").skip(1) {
                    let (typed, shown) = turn.split_once('\n').unwrap();
                    let reply = game.as_mut().unwrap().0.answer(typed);
                    assert!(
                        shown.lines().all(|line| reply.lines().any(|it| it == line)),
                        "{typed}: {reply}"
                    );
                    replies += 1;
                }
            }
            (kind, _) => assert_eq!(kind, "sh"),
        }
    }
    assert!(replies > 20 && PAGE.contains(LIGHTHOUSE));
}

#[test]
fn every_word_of_the_format_is_listed() {
    let keywords = Keyword::ALL.iter().map(|it| format!("`{}:", it.word()));
    let messages = Message::ALL
        .iter()
        .map(|it| it.name())
        .filter(|name| !name.is_empty());
    let names = messages.chain(Trait::ALL.iter().map(|it| *it.entry()));
    let words = keywords.chain(names.map(|name| format!("`{name}`")));
    let missing: Vec<String> = words.filter(|word| !PAGE.contains(word)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
