//! Finds out whether a rule closes nothing off, so that the search may use it at once.
//!
//! It is harmless if nothing that could happen first would stop it, or be changed by it, and the
//! player could always walk back to it. Then any play can be reordered to begin with it.

use super::Solver;
use super::action::{Action, Kind};
use super::goal::Goal;
use super::outlook::Outlook;
use super::prospects::{Prospects, may_be_dark};
use super::token::Token;
use super::work::Worked;
use super::zones::{can_slip_away, is_reliable};
use crate::adventure::View;
use crate::story::{Check, Effect, Place};

/// What is the same for every rule that is looked at in one position.
pub struct Vetting<'a> {
    solver: &'a Solver<'a>,
    view: View<'a>,
    outlook: &'a Outlook,
    goal: &'a Goal,
    /// The actions after which the player might not be able to walk back.
    straying: Vec<usize>,
}

impl<'a> Vetting<'a> {
    /// `None` if no rule can be harmless here.
    pub fn new(
        solver: &'a Solver,
        view: View<'a>,
        outlook: &'a Outlook,
        goal: &'a Goal,
    ) -> Worked<Option<Self>> {
        let is_dark = |place: &Place| may_be_dark(*place, view.world, view.state);
        if outlook.is_plain || view.is_fighting() || outlook.finds.iter().any(is_dark) {
            return Ok(None);
        }
        let mut vetting = Vetting {
            solver,
            view,
            outlook,
            goal,
            straying: Vec::new(),
        };
        let actions = outlook.actions.iter().copied();
        vetting.straying = actions
            .filter(|it| vetting.strays(&solver.actions[*it]))
            .collect();
        if !vetting.straying.is_empty() {
            let without_rules = Prospects::new(solver, view.state, &|it| it.rule().is_none())?;
            if vetting.straying.iter().any(|it| without_rules.allows(*it)) {
                return Ok(None);
            }
        }
        Ok(Some(vetting))
    }

    /// `action` must be a definite rule that can be used now.
    pub fn is_harmless(&self, action: &Action) -> Worked<bool> {
        let (solver, state) = (self.solver, self.view.state);
        let is_risky = |effect: &Effect| matches!(effect, Effect::Hurt(_));
        if action.effects(solver.world).any(is_risky) || self.minds_finds(action) {
            return Ok(false);
        }
        let before = Prospects::new(solver, state, &|other| other.kind != action.kind)?;
        if self.straying.iter().any(|it| before.allows(*it)) {
            return Ok(false);
        }
        solver.work.spend(4 * self.outlook.actions.len())?;
        let changes = self.outlook.changes(action, state);
        let others = self.outlook.actions.iter().filter(|it| before.allows(**it));
        Ok(others.map(|index| &solver.actions[*index]).all(|other| {
            let its_changes = self.outlook.changes(other, state);
            self.is_needless(other, &its_changes, action)
                || !(changes.iter().any(|token| self.upsets(*token, other))
                    || its_changes.iter().any(|token| self.upsets(*token, action)))
        }))
    }

    /// Whether a change to `token` could stop `action`, or alter what it does.
    fn upsets(&self, token: Token, action: &Action) -> bool {
        let mut tests = self.outlook.prospects.tests(action, self.view.world);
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
            && self.outlook.at_hand(self.view).contains(&thing)
    }

    /// Whether something that is found just by arriving somewhere bears on `action`.
    fn minds_finds(&self, action: &Action) -> bool {
        let lying = (self.outlook.finds.iter()).flat_map(|place| self.view.lying_at(*place));
        let mut found = lying.map(|lying| Token::Held(lying.object));
        !self.outlook.finds.is_empty()
            && (self.upsets(Token::Visits, action) || found.any(|it| self.upsets(it, action)))
    }

    fn strays(&self, action: &Action) -> bool {
        let (world, outlook, here) = (self.view.world, self.outlook, self.view.place);
        let has_way_out = || (world.places()).any(|it| it != here && outlook.zones.joins(it, here));
        let leads_home = |to| outlook.zones.joins(to, here) && has_way_out();
        match (action.kind, action.place) {
            (Kind::Walk(to), Some(from)) => {
                !(leads_home(to) || outlook.zones.joins(from, to) || self.has_way_back(action, to))
            }
            (Kind::Flee(_), _) => {
                !(can_slip_away(action, self.solver, &outlook.prospects) && has_way_out())
            }
            _ => !action.moves_to(world).all(leads_home),
        }
    }

    fn has_way_back(&self, walk: &Action, to: Place) -> bool {
        let prospects = &self.outlook.prospects;
        self.outlook.each_action(self.solver).any(|back| {
            back.place == Some(to)
                && Some(back.kind) == walk.place.map(Kind::Walk)
                && back.condition == walk.condition
                && is_reliable(back, prospects)
                && is_reliable(walk, prospects)
        })
    }
}
