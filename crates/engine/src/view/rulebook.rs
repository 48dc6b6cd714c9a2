//! Which of the story's rules a command would use now.

use base::order::drop_repeats;
use story::{Command, Noun, RuleId, Verb};

use super::View;

impl View<'_> {
    /// The first rule that applies to `command`. One written with the same word for the verb comes
    /// before one written with a synonym.
    pub fn rule_for(self, command: Command) -> Option<RuleId> {
        let triggers = self.world.triggers_on(command.object);
        let start = triggers.partition_point(|(other, _)| *other < command);
        let mut exact = triggers[start..]
            .iter()
            .take_while(|(other, _)| *other == command);
        match exact.find(|(_, rule)| self.holds(&self.world[*rule].condition)) {
            Some((_, rule)) => self.is_at_hand(command).then_some(*rule),
            None if command.verb == Verb::Other => None,
            None => self.first_rule(command, |other| {
                other.verb == command.verb && (command.word.is_none() || other.word.is_none())
            }),
        }
    }

    /// The choices that are on offer, in the order of their numbers.
    pub fn choices(self) -> Vec<Command> {
        let rules = self.world.choices.iter().map(|rule| &self.world[*rule]);
        let open = rules.filter(|rule| self.holds(&rule.condition) && !self.is_over());
        let mut choices = open.flat_map(|rule| rule.commands()).copied().collect();
        drop_repeats(&mut choices);
        choices
    }

    /// Each command about `object` for which a rule is written and applies, with that rule.
    pub fn rules_on(self, object: Option<Noun>) -> impl Iterator<Item = (Command, RuleId)> {
        let alike = self.world.triggers_on(object).chunk_by(|a, b| a.0 == b.0);
        alike.filter_map(move |rules| {
            let first = rules
                .iter()
                .find(|(_, rule)| self.holds(&self.world[*rule].condition));
            first
                .copied()
                .filter(|(command, _)| self.is_at_hand(*command))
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
