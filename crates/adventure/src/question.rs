//! The questions that the game asks about itself, and what overrules a `yes` to one.

use engine::View;
use parser::Clause;
use story::Verb;

/// A question that waits for a `yes`. It is saved, so that `yes` means the same after a reload.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Restart,
    Replay,
    Restore,
    /// Asked by the reply in which the game is lost.
    TryAgain,
}

impl Question {
    /// The command that `yes` stands for.
    pub fn verb(self) -> Verb {
        match self {
            Question::Restart | Question::TryAgain => Verb::Restart,
            Question::Replay => Verb::Replay,
            Question::Restore => Verb::Restore,
        }
    }

    /// Whether a line agrees and then asks for something else in its place, as "yes, undo that"
    /// does. Agreeing would end the line, so the player's real wish would never be read.
    pub fn is_overruled(self, clauses: &[Clause], view: View) -> bool {
        let verb = |clause: &Clause| parser::command_for(clause, view).map(|command| command.verb);
        let is_rival = |verb: Verb| {
            verb != self.verb() && (verb.is_final() || matches!(verb, Verb::Undo | Verb::No))
        };
        match clauses {
            [first, rest @ ..] => {
                rest.iter().filter_map(verb).any(is_rival) && verb(first) == Some(Verb::Yes)
            }
            [] => false,
        }
    }
}
