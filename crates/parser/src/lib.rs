//! Turns what the player typed into commands. docs/parser.md gives the rules that it keeps to.
//!
//! `clauses` cuts a line up. For each clause, `lexicon` finds the words, `sentence` the verb and
//! `phrases` the nouns. `meaning` then looks for one of the story's rules (`ruled`), or else a line
//! of the `grammar`, and `caution` says whether to ask first. Where a word is unknown, `repair` runs
//! those steps on each guess from `spelling` and keeps the reading that fits best.

mod caution;
mod chains;
mod clauses;
mod completion;
mod english;
mod everything;
mod gaps;
mod grammar;
mod kin;
mod lexicon;
mod meaning;
mod nouns;
mod outcome;
mod phrases;
mod repair;
mod replies;
mod restating;
mod ruled;
mod sentence;
mod slots;
mod small_words;
mod speech;
mod spelling;
#[cfg(feature = "testing")]
pub mod testing;
mod word_forms;

use engine::View;
use engine::transcript::Line;
use story::{Command, Noun, Object, Verb, World};

use meaning::Context;
use outcome::Outcome;
use replies::Reply;

pub use clauses::{MAX_CHARACTERS, split};
pub use completion::complete;
pub use outcome::Question;

/// What one clause of a line came to.
pub enum Reading {
    /// Carry these out. `shown` asks for them to be echoed first, as "(take key)".
    Commands { commands: Vec<Command>, shown: bool },
    /// Do nothing, say this, and drop the rest of the line.
    Answer(Line),
}

/// What the parser remembers from one line to the next.
#[derive(Debug, Clone, Default)]
pub struct Parser {
    pub question: Option<Question>,
    /// What "it" means.
    it: Option<Noun>,
    /// What the last clause came to, for `again`.
    last: Vec<Command>,
    /// The last clause and the word in it that was not known, for `oops`.
    slip: Option<(String, String)>,
    /// The carried thing that the last clause got ready for this one: "*take out my hook and* lift it".
    in_hand: Option<Noun>,
    /// Whether the last clause did something, and led on to this one.
    is_mid_line: bool,
}

impl Parser {
    /// Forgets what was left of the last line's chain.
    pub fn begin_line(&mut self) {
        (self.is_mid_line, self.in_hand) = (false, None);
    }

    /// Reads one of the clauses that [`split`] gave.
    /// `is_confirming` says that the game has just asked whether the player is sure.
    pub fn read(&mut self, clause: &str, view: View, is_confirming: bool) -> Reading {
        let (clause, leads_on) = match clause.strip_suffix(clauses::LEADS_ON) {
            Some(clause) => (clause, true),
            None => (clause, false),
        };
        let question = self.question.take();
        let proposes = question
            .as_ref()
            .and_then(|question| question.proposal.first());
        let context = Context {
            view,
            it: self.it,
            may_guess_yes: match proposes {
                Some(command) => !command.verb.is_final(),
                None => view.offer.is_some() && !is_confirming,
            },
        };
        // After "yes or no?", the letter is not a step north.
        let is_no =
            clause == "n" && (proposes.is_some() || is_confirming || view.question().is_some());
        let Some(clause) = restating::corrected(clause, self.slip.as_ref(), view) else {
            return Reading::Answer(Reply::NothingToCorrect.line());
        };
        let clause = &*restating::password_in(&clause, view).unwrap_or(clause);
        let unfinished = question.as_ref().and_then(|question| question.unfinished);
        let tool = self.in_hand.take();
        let mut outcome = restating::best_reading(
            if is_no { "no" } else { clause },
            unfinished,
            tool,
            &context,
        );
        if let Outcome::Act { shown, .. } = &mut outcome {
            *shown |= is_no && !is_confirming;
        }
        let word = match &outcome {
            Outcome::Baffled(Some(word)) => Some(word.clone()),
            _ => (lexicon::tokens(clause, view.world).iter())
                .rfind(|it| it.is_unknown())
                .map(|it| it.text.to_owned()),
        };
        self.slip = word.map(|word| (clause.to_owned(), word));
        let has_consequences = outcome.has_consequences(view);
        let is_restated = std::mem::replace(&mut self.is_mid_line, leads_on && has_consequences)
            && chains::restates(clause, &outcome, &self.last, view);
        if leads_on && !has_consequences {
            self.in_hand = chains::nouns_in(clause, view).find(|it| view.carries(*it));
        }
        if is_restated || (leads_on && chains::is_storytelling(clause, &outcome, view)) {
            return Reading::Commands {
                commands: Vec::new(),
                shown: false,
            };
        }

        match self.in_conversation(outcome, question, view.world) {
            Outcome::Act {
                mut commands,
                shown,
            } => {
                self.remember(&commands);
                commands.retain(|command| !(leads_on && chains::is_flourish(*command, view)));
                Reading::Commands { commands, shown }
            }
            Outcome::Ask(line, question) => {
                self.question = Some(question);
                Reading::Answer(line)
            }
            Outcome::Say(line) => Reading::Answer(line),
            Outcome::Baffled(Some(word))
                if !clause.starts_with(&word)
                    && nouns::mentions(view.place.into(), &word, view) =>
            {
                Reading::Answer(Reply::OnlyScenery.quoting(&word))
            }
            Outcome::Baffled(Some(word)) if !spelling::is_familiar(&word, view.world) => {
                Reading::Answer(outcome::with_idea(
                    Reply::UnknownWord.quoting(&word),
                    clause,
                    view,
                ))
            }
            Outcome::Baffled(_) => {
                Reading::Answer(outcome::with_idea(Reply::NoCommand.line(), clause, view))
            }
        }
    }

    /// Makes "it" mean whatever a command has just brought within reach.
    pub fn follow(&mut self, before: View, after: View) {
        let within_reach = |view: View| -> Vec<Object> {
            view.things_at(view.place)
                .chain(view.backpack.iter().copied())
                .collect()
        };
        let (mut had, has) = (within_reach(before), within_reach(after));
        let mut now = has.clone();
        had.sort_unstable();
        now.sort_unstable();
        let count = |things: &[Object], thing: &Object| {
            things.partition_point(|it| it <= thing) - things.partition_point(|it| it < thing)
        };
        if let Some(gained) = has.iter().find(|it| count(&now, it) > count(&had, it)) {
            self.it = Some(Noun::Thing(*gained));
        }
    }

    /// The commands that would answer the parser's open question, if it has one.
    pub fn choices(&self) -> &[Command] {
        self.question.as_ref().map_or(&[], |open| &open.choices)
    }

    /// Settles `yes`, `no` and `again`, which depend on what was said before.
    fn in_conversation(
        &self,
        outcome: Outcome,
        question: Option<Question>,
        world: &World,
    ) -> Outcome {
        let Outcome::Act { commands, .. } = &outcome else {
            return outcome;
        };
        let act = |commands| Outcome::Act {
            commands,
            shown: true,
        };
        let is_repeatable = |last: &Command| !last.verb.is_final() && last.verb != Verb::Yes;
        match (commands.first().map(|command| command.verb), question) {
            (Some(Verb::Yes), Some(open)) if !open.proposal.is_empty() => {
                self.in_conversation(act(open.proposal), None, world)
            }
            (Some(Verb::Yes), Some(open)) if !open.choices.is_empty() => {
                Outcome::choose(Reply::DidYouMean, open.choices, world)
            }
            (Some(Verb::No), Some(_)) => Outcome::Say(Reply::Refrained.line()),
            (Some(Verb::Again), _) if self.last.first().is_some_and(is_repeatable) => {
                act(self.last.clone())
            }
            (Some(Verb::Again), _) => Outcome::Say(Reply::NothingToRepeat.line()),
            _ => outcome,
        }
    }

    fn remember(&mut self, commands: &[Command]) {
        self.last = commands.to_vec();
        for command in commands {
            match command.verb {
                Verb::Go | Verb::Back | Verb::Flee => self.it = None,
                _ => self.it = command.object.or(self.it),
            }
        }
    }
}

/// The first command that `clause` would give if nothing had been said before it.
pub fn command_for(clause: &str, view: View) -> Option<Command> {
    match Parser::default().read(clause, view, false) {
        Reading::Commands { commands, .. } => commands.first().copied(),
        Reading::Answer(_) => None,
    }
}

/// The lines of one of the parser's text files, without the notes.
fn table_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}
