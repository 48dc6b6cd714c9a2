//! Partial-order reduction: a rule that is independent of all the rest is a stubborn set by itself,
//! so the search may use it at once and try nothing else.
//!
//! It is independent if nothing that could happen first would stop it, or be changed by it, and the
//! player could always walk back to it. Then any play can be reordered to begin with it.

use engine::View;
use story::{Check, Effect, Place};

use crate::Solver;
use crate::action::{Action, ActionKind};
use crate::goal::Goal;
use crate::relaxed::{RelaxedReachability, may_be_dark};
use crate::relevance::Relevance;
use crate::token::Token;
use crate::work::Worked;
use crate::zones::{can_slip_away, is_reliable};

/// What is the same for every rule that is looked at in one position.
pub struct Independence<'a> {
    solver: &'a Solver<'a>,
    view: View<'a>,
    relevance: &'a Relevance,
    goal: &'a Goal,
    /// The actions after which the player might not be able to walk back.
    straying: Vec<usize>,
}

impl<'a> Independence<'a> {
    /// `None` if no rule can be independent here.
    pub fn new(
        solver: &'a Solver,
        view: View<'a>,
        relevance: &'a Relevance,
        goal: &'a Goal,
    ) -> Worked<Option<Self>> {
        let is_dark = |place: &Place| may_be_dark(*place, view.world, view.state);
        if relevance.is_plain || view.is_fighting() || relevance.finds.iter().any(is_dark) {
            return Ok(None);
        }
        let mut independence = Independence {
            solver,
            view,
            relevance,
            goal,
            straying: Vec::new(),
        };
        let actions = relevance.actions.iter().copied();
        independence.straying = actions
            .filter(|it| independence.strays(&solver.actions[*it]))
            .collect();
        if !independence.straying.is_empty() {
            let without_rules =
                RelaxedReachability::new(solver, view.state, &|it| it.rule().is_none())?;
            if independence
                .straying
                .iter()
                .any(|it| without_rules.allows(*it))
            {
                return Ok(None);
            }
        }
        Ok(Some(independence))
    }

    /// `action` must be a definite rule that can be used now.
    pub fn is_independent(&self, action: &Action) -> Worked<bool> {
        let (solver, state) = (self.solver, self.view.state);
        let is_risky = |effect: &Effect| matches!(effect, Effect::Hurt(_));
        if action.effects(solver.world).any(is_risky) || self.minds_finds(action) {
            return Ok(false);
        }
        let before = RelaxedReachability::new(solver, state, &|other| other.kind != action.kind)?;
        if self.straying.iter().any(|it| before.allows(*it)) {
            return Ok(false);
        }
        solver.work.spend(4 * self.relevance.actions.len())?;
        let changes = self.relevance.changes(action, state);
        let others = self
            .relevance
            .actions
            .iter()
            .filter(|it| before.allows(**it));
        Ok(others.map(|index| &solver.actions[*index]).all(|other| {
            let its_changes = self.relevance.changes(other, state);
            self.is_needless(other, &its_changes, action)
                || !(changes.iter().any(|token| self.upsets(*token, other))
                    || its_changes.iter().any(|token| self.upsets(*token, action)))
        }))
    }

    /// Whether a change to `token` could stop `action`, or alter what it does.
    fn upsets(&self, token: Token, action: &Action) -> bool {
        let mut tests = self.relevance.relaxed.tests(action, self.view.world);
        match token {
            // A fact only ever becomes true.
            Token::Fact(fact) => tests.any(|it| it.check == Check::Remembered(fact) && !it.wanted),
            _ => {
                action.reads.contains(&token)
                    || action.writes.contains(&token)
                    || tests.any(|test| Token::read_by(test.check) == Some(token))
            }
        }
    }

    /// Whether all that `other` does is to get a thing that is at hand until `action` has used it.
    fn is_needless(&self, other: &Action, changes: &[Token], action: &Action) -> bool {
        let world = self.view.world;
        let &[token @ Token::Held(thing)] = changes else {
            return false;
        };
        let only_gets = |effect: &Effect| effect.is_text() || *effect == Effect::Get(thing);
        other.rule().is_some()
            && other.effects(world).all(only_gets)
            && !self.goal.is_aim_of(other)
            && self.upsets(token, action)
            && self.relevance.at_hand(self.view).contains(&thing)
    }

    /// Whether something that is found just by arriving somewhere bears on `action`.
    fn minds_finds(&self, action: &Action) -> bool {
        let lying = (self.relevance.finds.iter()).flat_map(|place| self.view.lying_at(*place));
        let mut found = lying.map(|lying| Token::Held(lying.object));
        !self.relevance.finds.is_empty()
            && (self.upsets(Token::Visits, action) || found.any(|it| self.upsets(it, action)))
    }

    fn strays(&self, action: &Action) -> bool {
        let (world, relevance, here) = (self.view.world, self.relevance, self.view.place);
        let has_way_out =
            || (world.places()).any(|it| it != here && relevance.zones.joins(it, here));
        let leads_home = |to| relevance.zones.joins(to, here) && has_way_out();
        match (action.kind, action.place) {
            (ActionKind::Walk(to), Some(from)) => {
                !(leads_home(to)
                    || relevance.zones.joins(from, to)
                    || self.has_way_back(action, to))
            }
            (ActionKind::Flee(_), _) => {
                !(can_slip_away(action, self.solver, &relevance.relaxed) && has_way_out())
            }
            _ => !action.moves_to(world).all(leads_home),
        }
    }

    fn has_way_back(&self, walk: &Action, to: Place) -> bool {
        let relaxed = &self.relevance.relaxed;
        self.relevance.each_action(self.solver).any(|back| {
            back.place == Some(to)
                && Some(back.kind) == walk.place.map(ActionKind::Walk)
                && back.condition == walk.condition
                && is_reliable(back, relaxed)
                && is_reliable(walk, relaxed)
        })
    }
}
