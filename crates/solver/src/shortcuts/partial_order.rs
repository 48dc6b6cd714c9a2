//! Partial-order reduction: a rule that is independent of all the rest is a stubborn set by itself,
//! so the search may use it at once and try nothing else.
//!
//! It is independent if nothing that could happen first would stop it, or be changed by it. Then a
//! winning play can be reordered to begin with it. So can any other play, if the player could always
//! walk back to it.

use engine::View;
use story::Place;

use super::relaxed::Relaxed;
use super::travel;
use super::zones::can_slip_away;
use crate::Solver;
use crate::actions::{Action, ActionKind, Part, Token};
use crate::search::{Goal, Position};
use crate::work::Worked;

/// The plays that a search must not lose sight of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plays {
    Winning,
    All,
}

/// What is the same for every rule that is looked at in one position.
pub struct Independence<'a> {
    solver: &'a Solver<'a>,
    view: View<'a>,
    position: &'a Position,
    goal: &'a Goal,
    /// The actions after which the player might not be able to walk back.
    straying: Vec<usize>,
}

/// The first action after which the player might not be able to walk back.
pub fn first_straying<'a>(
    solver: &'a Solver,
    position: &Position,
    goal: &Goal,
) -> Worked<Option<&'a Action>> {
    let straying = Independence::at(solver, position, goal, Plays::All)?.straying;
    Ok(straying.first().map(|index| &solver.actions()[*index]))
}

impl<'a> Independence<'a> {
    /// `None` if no rule can be independent here.
    pub fn new(
        solver: &'a Solver,
        position: &'a Position,
        goal: &'a Goal,
        plays: Plays,
    ) -> Worked<Option<Self>> {
        let view = solver.view(&position.state);
        let is_dark = |it: &Place| position.matters.relaxed.may_be_dark(*it, view.world);
        if position.plain.is_some() || view.is_fighting() || position.finds.iter().any(is_dark) {
            return Ok(None);
        }
        let independence = Independence::at(solver, position, goal, plays)?;
        if !independence.straying.is_empty() {
            let without_rules = Relaxed::new(solver, view, &|it| it.rule().is_none())?;
            if independence.may_stray(&without_rules) {
                return Ok(None);
            }
        }
        Ok(Some(independence))
    }

    fn at(
        solver: &'a Solver,
        position: &'a Position,
        goal: &'a Goal,
        plays: Plays,
    ) -> Worked<Self> {
        let mut independence = Independence {
            solver,
            view: solver.view(&position.state),
            position,
            goal,
            straying: Vec::new(),
        };
        for &index in position
            .matters
            .actions
            .iter()
            .filter(|_| plays == Plays::All)
        {
            if independence.strays(&solver.actions()[index])? {
                independence.straying.push(index);
            }
        }
        Ok(independence)
    }

    /// `action` must be a definite rule that can be used now.
    pub fn is_independent(&self, action: &Action) -> Worked<bool> {
        let (solver, matters) = (self.solver, &self.position.matters);
        if action.writes(Part::Health) || self.minds_finds(action) {
            return Ok(false);
        }
        let before = Relaxed::new(solver, self.view, &|other| other.kind != action.kind)?;
        solver.work.spend(4 * matters.actions.len())?;
        let others = matters.actions.iter().filter(|it| before.allows(**it));
        let mut others = others.map(|index| &solver.actions()[*index]);
        Ok(!self.may_stray(&before)
            && others.all(|other| {
                self.is_needless(other, action)
                    || !(self.upsets(action, other) || self.upsets(other, action))
            }))
    }

    fn may_stray(&self, relaxed: &Relaxed) -> bool {
        self.straying.iter().any(|it| relaxed.allows(*it))
    }

    /// Whether `one` could stop `other`, or alter what it does.
    fn upsets(&self, one: &Action, other: &Action) -> bool {
        let matters = &self.position.matters;
        matters.changes(one, self.view).any(|part| match part {
            // Two actions that make a fact true, or want it so, are not in each other's way.
            Part::Fact(fact) => [true, false].into_iter().any(|value| {
                let token = Token::Fact(fact, value);
                let mut tests = matters.relaxed.tests(other, self.view.world);
                one.takes(token)
                    && (other.gives(token) || tests.any(|it| Token::needed_by(it) == Some(token)))
            }),
            _ => self.touches(other, part),
        })
    }

    fn touches(&self, action: &Action, part: Part) -> bool {
        let mut tests = self.position.matters.relaxed.tests(action, self.view.world);
        action.reads(part) || action.writes(part) || tests.any(|it| Part::read_by(it) == part)
    }

    /// Whether all that `other` does is to get a thing that is at hand until `action` has used it.
    fn is_needless(&self, other: &Action, action: &Action) -> bool {
        let &[part @ Part::Object(thing)] = &other.footprint.writes[..] else {
            return false;
        };
        other.rule().is_some()
            && !other.takes(Token::Held(thing))
            && !self.goal.is_aim_of(other)
            && self.touches(action, part)
            && self.position.at_hand.contains(&thing)
    }

    /// Whether something that is found just by arriving somewhere bears on `action`.
    fn minds_finds(&self, action: &Action) -> bool {
        let lying = (self.position.finds.iter()).flat_map(|place| self.view.lying_at(*place));
        let found = lying.map(|lying| Part::Object(lying.object));
        !self.position.finds.is_empty()
            && found
                .chain([Part::Visits])
                .any(|it| self.touches(action, it))
    }

    fn strays(&self, action: &Action) -> Worked<bool> {
        let (solver, position, here) = (self.solver, self.position, self.view.place);
        let zones = &position.zones;
        let is_home = |place| zones.leader(place) == zones.leader(here);
        let has_way_out =
            (zones.ways.from(here, 0)).any(|way| way.is_exit && way.to != here && is_home(way.to));
        // With keys about, a player who is sent home may have left one on the wrong side of its door.
        let leads_home = |to| is_home(to) && has_way_out && zones.keys.is_empty();
        solver.work.spend(4)?;
        if position.takes_key(action) || position.may_wake(action) {
            return Ok(true);
        } else if let ActionKind::Flee(_) = action.kind {
            return Ok(!(can_slip_away(action, solver, &position.matters) && has_way_out));
        } else if action.destinations().all(leads_home) || self.has_way_back(action) {
            return Ok(false);
        }
        let keys = zones.opened_by(&Vec::from_iter(action.carried()));
        for to in action.destinations() {
            for from in action.places(self.view.world) {
                solver.work.spend(1)?;
                if position.matters.relaxed.reaches(from)
                    && !zones.joins(solver, [from, to], keys)?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn has_way_back(&self, walk: &Action) -> bool {
        let (ActionKind::Walk(to), Some(from)) = (walk.kind, walk.place) else {
            return false;
        };
        let (matters, keys) = (&self.position.matters, &self.position.zones.keys);
        let is_reliable = |action| travel::is_reliable(action, matters, keys, self.view);
        let backs = self.solver.catalogue.walks_from.get(to).iter();
        backs.map(|it| &self.solver.actions()[*it]).any(|back| {
            back.kind == ActionKind::Walk(from)
                && back.condition == walk.condition
                && !back
                    .condition
                    .iter()
                    .any(|it| Part::read_by(*it) == Part::Player)
                && is_reliable(back)
                && is_reliable(walk)
        })
    }
}
