//! The story's events, and the chances that its rules take.

use story::{Check, RuleId, Trigger};

use super::Action;
use crate::state::Falls;
use crate::view::View;

impl Action<'_, '_> {
    pub(super) fn end_turn(&mut self) {
        if !self.is_foreseen {
            self.greet_arrival();
            self.run_events(&Trigger::Turn);
            self.run_events(&Trigger::Count);
            self.state().falls = Falls::default();
        }
    }

    /// Runs each event of this kind whose condition holds, in the order of the story.
    pub(super) fn run_events(&mut self, trigger: &Trigger) {
        for &event in &self.world.events {
            if self.world[event].trigger == *trigger && self.run_event(event) {
                self.greet_arrival();
            }
        }
    }

    /// Runs the events of the place that the player has come to, and of any that those lead to.
    pub(super) fn greet_arrival(&mut self) {
        // Each runs only once, so that two cannot send the player to and fro for ever.
        let mut done = Vec::new();
        while std::mem::take(&mut self.has_arrived) {
            let trigger = Trigger::Arrival(self.view().place);
            for &event in &self.world.events {
                let is_due = self.world[event].trigger == trigger && !self.has_arrived;
                if is_due && !done.contains(&event) && self.run_event(event) {
                    done.push(event);
                }
            }
        }
    }

    /// Says whether it ran.
    fn run_event(&mut self, event: RuleId) -> bool {
        let applies = |view: View| view.holds(&view.world[event].condition).then_some(event);
        if self.view().is_over() || self.pick_rule(&applies).is_none() {
            return false;
        }
        self.mark_moment();
        let before = self.view().state.clone();
        self.transition.happenings.push(event);
        self.take_effect(event);
        self.notice_changes(&before);
        true
    }

    /// The rule that `find` gives, once the dice have been rolled for each rule that it comes to.
    pub(super) fn pick_rule(&mut self, find: &dyn Fn(View) -> Option<RuleId>) -> Option<RuleId> {
        if self.world.chances().len() == 0 || self.is_foreseen {
            return find(self.view());
        }
        // Until a rule has asked for it, even a fall that is fixed beforehand is not known.
        let fixed = self.view().falls;
        let mut rule;
        self.state().falls = Falls::default();
        loop {
            rule = find(self.view());
            let tests = rule.map(|it| self.world.tests_in(&self.world[it].condition));
            let chance = tests.iter().flatten().find_map(|test| match test.check {
                Check::Chance(chance) if self.view().falls.of(chance).is_none() => Some(chance),
                _ => None,
            });
            let Some(chance) = chance else { break };
            let entry = self.world[chance];
            let comes_up = match fixed.of(chance) {
                _ if entry.is_certain() => entry.times > 0,
                Some(comes_up) => comes_up,
                None => self.dice.below(entry.of.into()) < entry.times.into(),
            };
            self.state().falls.add(chance, comes_up);
            self.transition.falls.add(chance, comes_up);
        }
        let falls = &mut self.state().falls;
        falls.came_up |= fixed.came_up & !falls.known;
        falls.known |= fixed.known;
        rule
    }
}
