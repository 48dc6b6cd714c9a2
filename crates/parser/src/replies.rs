//! What the parser says when it does not act. `{}` stands for a word or a command.

use base::table;
use engine::View;
use engine::narration;
use engine::transcript::Line;
use engine::transcript::Tone::{self, *};
use story::Message;

use crate::knowledge::sorts::Sort;

/// A quoted word is cut to this many characters.
const QUOTE_LIMIT: usize = 24;

table! {
    pub enum Reply: (Tone, &'static str) {
        TooLong => (Refusal, "That line is too long. Keep it to 500 characters."),
        TooManyCommands => (Refusal, "That is too much at once. Keep it to 20 commands in a line."),
        TooManyUnknown => (Refusal, "That line has too many words that I do not know. Try one short command."),
        TooManyWords => (Refusal, "That is a lot for one command. Try it in fewer words."),
        NoCommand => (Refusal, "I did not catch what you want to do."),
        UnknownWord => (Refusal, "I do not know the word \"{}\"."),
        NoUse => (Refusal, "I see no way to \"{}\" here."),
        OnlyScenery => (Refusal, "\"{}\" is only part of the scene, and needs nothing from you."),
        Suggestion => (Refusal, "You could try {}, or `help`."),
        NotInSight => (Refusal, "You see no {} here."),
        Refrained => (Story, "Very well. You leave things as they are."),
        Forgiven => (Story, "That is handsome of you. It changes nothing, but it is handsome."),
        Cheer => (Story, "Even heroes have days like this. A `hint` may get things moving."),
        DidYouMean => (Question, "Did you mean {}?"),
        OnlyAsking => (Question, "There is one way to find out. Shall we try {}?"),
        WhichWay => (Question, "Which way: {}?"),
        What => (Question, "What do you want to {}?"),
        Who => (Question, "Who do you want to {}?"),
        Where => (Question, "Where do you want to put {}?"),
        NoDiagonals => (Question, "The ways here do not run slantwise. Which way: {}?"),
        NoOrders => (Refusal, "You can only choose what you do yourself. You could try {}."),
        NothingToCorrect => (Refusal, "There is no word to put right. To take back a move, `undo`."),
        NobodyHere => (Refusal, "There is nobody here to {}."),
        NothingHere => (Refusal, "There is nothing here to {}."),
        NothingCarried => (Refusal, "You have nothing to {}."),
        NoSuchChoice => (Refusal, "There is no choice with that number. The last is {}."),
        WhichChoice => (Question, "Which do you choose: {}?"),
        NothingToRepeat => (Refusal, "There is nothing to do again."),
    }
}

/// A kind word for a line that only tells how the player feels.
pub fn sympathy(feeling: Sort, view: View) -> Line {
    match feeling {
        Sort::Thanks => narration::message(Story, Message::Thanked, view),
        Sort::Glee => narration::message(Story, Message::Laughed, view),
        Sort::Apology => Reply::Forgiven.line(),
        _ => Reply::Cheer.line(),
    }
}

impl Reply {
    pub fn line(self) -> Line {
        self.with("")
    }

    pub fn with(self, blank: &str) -> Line {
        let (tone, text) = *self.entry();
        Line::new(tone, text.replace("{}", blank))
    }

    /// The reply around one of the player's own words.
    pub fn quoting(self, word: &str) -> Line {
        match word.char_indices().nth(QUOTE_LIMIT) {
            Some((end, _)) => self.with(&format!("{}…", &word[..end])),
            None => self.with(word),
        }
    }
}
