//! Turns what the player typed into commands.
//!
//! `clauses` cuts a line up, and `word_forms` tidies its words. For each clause, `lexicon` finds
//! the phrases, `rewording` and `sentence` their shape, and `meaning` the commands, with help from
//! `nouns`, `ruled`, `idioms` and `gaps`. Where a word is unknown, `repair` runs those steps on each guess
//! from `spelling` and keeps the reading that fits best.

mod clauses;
mod completion;
mod gaps;
mod hesitation;
mod idioms;
mod lexicon;
mod meaning;
mod nouns;
mod outcome;
mod repair;
mod replies;
mod rewording;
mod ruled;
mod sentence;
mod small_words;
mod spelling;
#[cfg(test)]
mod tests;
mod word_forms;

use super::transcript::Line;
use super::view::View;
use crate::story::{Command, Noun, Object, Verb, World};
use meaning::Context;
use nouns::Purpose;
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
    /// Whether the last clause led on to this one.
    is_mid_line: bool,
}

impl Parser {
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
            unfinished: question.as_ref().and_then(|question| question.unfinished),
            may_guess_yes: match proposes {
                Some(command) => !command.verb.is_final(),
                None => view.offer.is_some() && !is_confirming,
            },
        };
        // After "yes or no?", the letter is not a step north.
        let is_no = clause == "n" && (proposes.is_some() || is_confirming);
        let outcome = repair::best_reading(if is_no { "no" } else { clause }, &context);
        let is_restated = std::mem::replace(&mut self.is_mid_line, leads_on)
            && idioms::restates(clause, &outcome, &self.last, view);
        if is_restated || (leads_on && idioms::is_storytelling(clause, &outcome, view)) {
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
                commands.retain(|command| !(leads_on && idioms::is_flourish(*command, view)));
                Reading::Commands { commands, shown }
            }
            Outcome::Ask(line, question) => {
                self.question = Some(question);
                Reading::Answer(line)
            }
            Outcome::Say(line) => Reading::Answer(line),
            Outcome::Baffled(word) => {
                let idea = idea_for(clause, view);
                let word = word.filter(|word| !spelling::is_familiar(word, view.world));
                Reading::Answer(outcome::bafflement(word.as_deref(), idea, view))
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

/// Something that works on the nouns of a clause that was not understood.
fn idea_for(clause: &str, view: View) -> Option<Command> {
    let tokens = lexicon::tokens(clause, view.world);
    let named =
        (tokens.iter()).filter_map(|token| nouns::named(token.text, Purpose::Handling, view));
    let in_sight: Vec<Noun> = named.filter(|noun| view.can_see(*noun)).collect();
    let is_carried = |noun: Noun| noun.is_thing() && view.carries(noun);
    match in_sight[..] {
        [tool, target] | [target, tool] if is_carried(tool) && !is_carried(target) => {
            Some(Verb::Use.between(tool, target))
        }
        [noun, ..] => Some(Verb::Examine.on(noun)),
        [] => None,
    }
}
