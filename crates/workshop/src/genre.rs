//! The kinds of story that the Workshop offers. They share one language, and differ only in their
//! starter, their path in the guide, and the buttons that are nearest to hand.

use base::table;
use serde::{Deserialize, Serialize};
use story::{Keyword, Statement};

use crate::forms::Form::{self, *};

pub struct GenreEntry {
    pub name: &'static str,
    /// What its starter is about.
    pub lesson: &'static str,
    pub emoji: &'static str,
    /// Its file in stories/.
    pub starter: &'static str,
    /// Its heading in the guide. An adventure's path is the first, and needs none.
    pub path: &'static str,
    pub toolbar: [Form; 4],
}

table! {
    #[derive(Default, Serialize, Deserialize)]
    pub enum Genre: GenreEntry {
        #[default]
        Adventure => GenreEntry {
            name: "An adventure",
            lesson: "Walk about, find things and use them.",
            emoji: "🗺️",
            starter: "starter",
            path: "",
            toolbar: [Place, Thing, Person, Rule],
        },
        Gamebook => GenreEntry {
            name: "A gamebook",
            lesson: "Read a page, and choose what happens next.",
            emoji: "📖",
            starter: "starter-gamebook",
            path: "a-gamebook",
            toolbar: [Choice, Thing, Number, Event],
        },
        EscapeRoom => GenreEntry {
            name: "An escape room",
            lesson: "Crack the codes before the time runs out.",
            emoji: "🔐",
            starter: "starter-escape",
            path: "an-escape-room",
            toolbar: [Place, Box, Lock, Rule],
        },
        Quiz => GenreEntry {
            name: "A quiz",
            lesson: "Ask questions, and keep the score.",
            emoji: "❓",
            starter: "starter-quiz",
            path: "a-quiz",
            toolbar: [Question, Choice, Number, Event],
        },
    }
}

impl Genre {
    /// What a text is most like, even while it has mistakes.
    pub fn of(statements: &[Statement]) -> Self {
        let count =
            |is_it: fn(&Statement) -> bool| statements.iter().filter(|it| is_it(it)).count();
        let exits = count(|it| it.keyword.direction().is_some());
        let choices = count(|it| it.keyword == Keyword::Choice);
        let answers = count(|it| it.keyword == Keyword::Answer);
        let lids = count(|it| it.keyword == Keyword::Is && it.value.contains("closed"));
        match (exits, choices, answers, lids) {
            (_, _, 1.., 1..) => Genre::EscapeRoom,
            (0, ..) if answers > choices => Genre::Quiz,
            (0, 1.., ..) => Genre::Gamebook,
            _ => Genre::Adventure,
        }
    }
}
