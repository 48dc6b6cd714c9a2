//! Which of the story's rules a command would use now.

use super::View;
use crate::story::{Command, Noun, RuleId, Verb};

impl View<'_> {
    /// The first rule that applies to `command`. One written with the same word for the verb comes
    /// before one written with a synonym.
    pub fn rule_for(self, command: Command) -> Option<RuleId> {
        let is_synonym = |other: Command| {
            command.verb != Verb::Other && (command.word.is_none() || other.word.is_none())
        };
        self.first_rule(command, |other| other == command)
            .or_else(|| {
                self.first_rule(command, |other| {
                    other.verb == command.verb && is_synonym(other)
                })
            })
    }

    /// The first rule that applies to bringing `tool` to `target`, however it is put: by using,
    /// by giving or by a verb of the story's own.
    pub fn rule_joining(self, tool: Noun, target: Noun) -> Option<RuleId> {
        let joins = |other: Command| matches!(other.verb, Verb::Use | Verb::Give | Verb::Other);
        self.first_rule(Verb::Use.between(tool, target), joins)
    }

    /// Whether every noun is here or carried, and the first of two is carried. What someone is
    /// asked about can be anywhere.
    pub fn is_at_hand(self, command: Command) -> bool {
        match (command.object, command.target) {
            (Some(tool), Some(target)) if command.verb != Verb::Ask => {
                self.carries(tool) && self.can_see(target)
            }
            (object, _) => object.is_none_or(|object| self.can_see(object)),
        }
    }

    /// Of the rules for the nouns of `command`, the first that applies and whose verb `suits`.
    fn first_rule(self, command: Command, suits: impl Fn(Command) -> bool) -> Option<RuleId> {
        let triggers = self.world.triggers_on(command.object).iter();
        let applying = triggers.filter(|(other, rule)| {
            other.target == command.target
                && suits(*other)
                && self.holds(&self.world[*rule].condition)
        });
        let first = applying.map(|(_, rule)| *rule).min();
        first.filter(|_| self.is_at_hand(command))
    }
}
