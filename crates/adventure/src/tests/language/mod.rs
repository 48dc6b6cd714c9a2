//! Each statement of the story format, played.

mod answers;
mod choices;
mod core;
mod events;
mod fittings;
mod frozen;
mod kinds;
mod mutations;
mod names;
mod parts;
mod reference;

use std::sync::Arc;

use engine::state::Phase;
use story::World;

use crate::Adventure;
use crate::saves::tests::assert_can_be_saved;

/// Stories in these tests part their lines with " / ".
fn text(story: &str) -> String {
    story.replace(" / ", "\n")
}

#[track_caller]
fn load(story: &str) -> World {
    World::load(&text(story)).unwrap()
}

/// One of the files under `tests/data/stories`.
fn file(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data/stories");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

/// Games in which the engine says what no shipped story gives it cause to.
pub fn showing_the_rarer_messages() -> Vec<Adventure> {
    let play = |story: &str, lines: &str| {
        let mut game = Game::of(story);
        game.says(lines, "");
        game.0
    };
    vec![
        play(
            &file("kinds/quiz.txt"),
            "hint; ?!; Ann; north; undo; undo; !; Ann; paris; -5; north",
        ),
        play(&file("kinds/gamebook.txt"), "north"),
        play(
            "place: Den / north: Yard / person: rat / health: 2 / strikes: 0 / place: Yard",
            "attack rat; flee",
        ),
        play(&file("kinds/escape-room.txt"), "wait"),
        play("place: Gate / answer: friend / win: In.", "north"),
        play(
            "place: Hall / thing: box / is: container / thing: bag / is: container",
            "take all; put box in bag; put bag in box",
        ),
        play(
            "place: Hall / north: Yard (locked with hat) / thing: door / thing: hat / is: worn, light, closed / place: Yard",
            "x hat; put door in hat; light hat; x hat; drop hat; north; take hat; open north; open north",
        ),
    ]
}

struct Game(Adventure);

impl Game {
    #[track_caller]
    fn of(story: &str) -> Self {
        let mut adventure = Adventure::begin(Arc::new(load(story)), 1, None);
        adventure.tips_given = u8::MAX;
        Game(adventure)
    }

    /// Plays `lines`, which are parted by "; ", and checks that the last reply holds `wanted`.
    #[track_caller]
    fn says(&mut self, lines: &str, wanted: &str) -> &mut Self {
        let replies: Vec<String> = lines.split("; ").map(|line| self.0.answer(line)).collect();
        assert!(
            replies[replies.len() - 1].contains(wanted),
            "{lines}: {replies:#?}"
        );
        self
    }

    /// The same, for what the last reply must not hold.
    #[track_caller]
    fn never_says(&mut self, lines: &str, unwanted: &str) -> &mut Self {
        self.says(lines, "");
        let reply = self.0.transcript.last().unwrap().reply_text();
        assert!(!reply.contains(unwanted), "{lines}: {reply}");
        self
    }

    fn buttons(&self) -> Vec<String> {
        let commands = self.0.choices().into_iter().chain(self.0.suggestions());
        commands.map(|it| it.text(&self.0.world)).collect()
    }

    fn place(&self) -> &str {
        &self.0.world[self.0.state.place].id
    }

    fn phase(&self) -> Phase {
        self.0.state.phase
    }
}
