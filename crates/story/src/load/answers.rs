//! Answers: codes, passwords and the like, which must be typed exactly.

use super::choices::split_at_arrow;
use super::lines::Statement;
use super::{Loader, quoted};
use crate::words::{MOST_WORDS_IN_A_NAME, name_form, without_thousands};
use crate::{Command, Role, Trigger};

/// Each of these gives an answer, and so does the bare word.
const VERBS: [&str; 4] = ["say", "type", "enter", "answer"];

impl Loader {
    /// `answer: Paris, Paree -> Question 2`
    pub(super) fn begin_answer(&mut self, statement: &Statement) -> Option<()> {
        let (answers, target) = split_at_arrow(&statement.value);
        let answers = without_thousands(answers);
        let commands = super::list(&answers).filter_map(|it| self.answer("answer", &name_form(it)));
        let commands = commands.collect();
        let condition = self.where_offered(statement);
        self.begin(Trigger::Commands(commands), condition)?;
        self.word_answers();
        self.lead_to(target?)
    }

    /// The command that gives `secret`, which is in its typed form. `verb` goes on its button.
    pub(super) fn answer(&mut self, verb: &str, secret: &str) -> Option<Command> {
        if secret.is_empty() || secret.split(' ').count() > MOST_WORDS_IN_A_NAME {
            return self.mistakes.fail(
                format!("Nobody could type the answer {}.", quoted(secret)),
                "Keep it to a few words. If text follows it, begin that with “say:”.",
            );
        }
        match secret {
            "anything else" => self.whole_command("", "say something else", Role::WrongAnswer),
            _ => self.whole_command(secret, &format!("{verb} {secret}"), Role::Answer),
        }
    }

    /// Gives the latest rule each plain wording of its answers, which beats any other reading.
    pub(super) fn word_answers(&mut self) {
        let world = &self.world;
        let mut wordings = Vec::new();
        for &command in world.rules.last().into_iter().flat_map(|it| it.commands()) {
            let name = command.verb_name(world);
            if let (Role::Answer, Some((_, secret))) = (command.role(world), name.split_once(' ')) {
                let texts = VERBS.map(|verb| format!("{verb} {secret}"));
                wordings.extend(
                    texts
                        .into_iter()
                        .chain([secret.to_owned()])
                        .map(|it| (it, vec![command])),
                );
            }
        }
        if let Some(rule) = self.world.rules.last_mut() {
            rule.wordings.extend(wordings);
        }
    }
}
