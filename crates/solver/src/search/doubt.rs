//! A proof that nobody can get stuck, which never asks where a thing was left.
//!
//! After a parting, the luggage is *in doubt*: it may have come along, or lie anywhere behind. One
//! case stands for all those positions. It can go wrong in any way that having everything allows,
//! but must be put right with only the things that are *sure*. The doubt ends when every parting
//! since it began can be walked both ways, for then the player can retrace every move.

use std::collections::HashMap;

use engine::State;
use story::{Object, Place};

use super::graph::{Fate, Graph, NodeId};
use super::macro_action::lift;
use super::step::After;
use super::{MacroAction, Position};
use crate::Solver;
use crate::actions::{Action, Token};
use crate::shortcuts::things::without;
use crate::shortcuts::zones::Range;
use crate::work::Worked;

/// A parting, and the node that it is made from.
pub type Suspect = (NodeId, MacroAction);

pub enum Proof {
    Holds,
    /// There may be a trap. If the proof failed on a doubt, this is where that began.
    Fails(Option<Suspect>),
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Doubt {
    /// What is at hand however things were left, and where it lets the player go.
    sure: Vec<Object>,
    range: Range,
    /// The ends of each parting that cannot yet be walked both ways, and what it needs in hand.
    crossings: Vec<([Place; 2], Vec<Object>)>,
    /// Whether a key has been lost, so that the moves can never be retraced.
    is_for_good: bool,
}

struct Case {
    node: NodeId,
    doubt: Option<Doubt>,
    origin: Option<Suspect>,
    /// Where the steps lead that can be taken for sure, once it is expanded. `None` is the goal.
    sure_ways: Option<Vec<Option<usize>>>,
    can_win: bool,
}

struct Cases<'g, 'a> {
    graph: &'g mut Graph<'a>,
    all: Vec<Case>,
    numbers: HashMap<(NodeId, Option<Doubt>), usize>,
}

/// Tries to show that the goal is within reach of every position that can follow any of `starts`.
pub fn prove(graph: &mut Graph, starts: &[NodeId]) -> Worked<Proof> {
    let mut cases = Cases {
        graph,
        all: Vec::new(),
        numbers: HashMap::new(),
    };
    for &start in starts {
        cases.add(start, None, || None);
    }
    let mut next = 0;
    while next < cases.all.len() {
        let node = cases.all[next].node;
        if !cases.graph.has_burning_fuse(node)? {
            if cases.is_timed(node) || !cases.can_win(next)? {
                return Ok(Proof::Fails(cases.all[next].origin.take()));
            }
            cases.expand(next)?;
        }
        next += 1;
    }
    Ok(Proof::Holds)
}

impl Cases<'_, '_> {
    fn add(
        &mut self,
        node: NodeId,
        doubt: Option<Doubt>,
        origin: impl FnOnce() -> Option<Suspect>,
    ) -> usize {
        *(self.numbers.entry((node, doubt.clone()))).or_insert_with(|| {
            self.all.push(Case {
                node,
                origin: doubt.as_ref().and_then(|_| origin()),
                doubt,
                sure_ways: None,
                can_win: false,
            });
            self.all.len() - 1
        })
    }

    /// Against the clock, no move can be retraced.
    fn is_timed(&self, node: NodeId) -> bool {
        self.graph.position(node).matters.clock.is_ticking
    }

    /// Whether sure steps lead to the goal, or to a position in no doubt that can be won.
    fn can_win(&mut self, start: usize) -> Worked<bool> {
        let (mut waiting, mut met) = (vec![Some(start)], Vec::new());
        while let Some(next) = waiting.pop() {
            self.graph.solver.work.spend(4 + met.len() / 8)?;
            let is_won = match next.map(|number| (number, &self.all[number])) {
                None => true,
                Some((_, case)) if case.can_win => true,
                Some((_, case)) if case.doubt.is_none() => self.graph.can_reach_goal(case.node)?,
                Some((_, case)) if self.is_timed(case.node) => false,
                Some((number, case)) => {
                    if self.graph.nodes[case.node].fate != Fate::Doomed && !met.contains(&number) {
                        met.push(number);
                        self.expand(number)?;
                        waiting.extend(self.all[number].sure_ways.iter().flatten().rev());
                    }
                    false
                }
            };
            if is_won {
                self.all[start].can_win = true;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn expand(&mut self, number: usize) -> Worked<()> {
        let case = &self.all[number];
        if case.sure_ways.is_some() {
            return Ok(());
        }
        let (node, doubt, origin) = (case.node, case.doubt.clone(), case.origin.clone());
        let from = self.graph.position(node);
        let steps = match doubt {
            Some(_) => self.graph.all_steps(node, true)?,
            None => self.graph.steps(node)?,
        };
        let mut sure_ways = Vec::new();
        for step in steps {
            let macro_action = &step.macro_action;
            let mut to = None;
            if let Some(after) = &step.after {
                let doubt = self.doubt_after(&from, doubt.as_ref(), macro_action, after)?;
                let origin = || origin.clone().or(Some((node, macro_action.clone())));
                to = Some(self.add(after.node, doubt, origin));
            }
            if doubt.as_ref().is_some_and(|it| it.allows(macro_action)) {
                sure_ways.push(to);
            }
        }
        self.all[number].sure_ways = Some(sure_ways);
        Ok(())
    }

    fn doubt_after(
        &self,
        from: &Position,
        before: Option<&Doubt>,
        step: &MacroAction,
        after: &After,
    ) -> Worked<Option<Doubt>> {
        let (solver, to) = (&self.graph.solver, self.graph.position(after.node));
        let is_parting = after.luggage.is_some();
        let mut doubt = match before {
            Some(doubt) => doubt.clone(),
            None if is_parting => Doubt::default(),
            None => return Ok(None),
        };
        let action = step.action.map(|index| &solver.actions()[index]);
        doubt.is_for_good |= action.is_some_and(|it| from.takes_key(it));
        if after.is_timed {
            return Ok(
                Some(doubt).filter(|_| before.is_some() || after.luggage != Some(Vec::new()))
            );
        }
        if is_parting {
            let keys = step
                .carried
                .iter()
                .filter(|it| from.zones.keys.contains(it));
            let ends = [step.place, after.state.place];
            doubt.crossings.push((ends, keys.copied().collect()));
            doubt.sure.clear();
        }
        doubt.close_crossings(solver, &to)?;
        let is_free_to_go = !after.state.is_fighting() && !to.zones.is_lair(after.state.place);
        if doubt.crossings.is_empty() && !doubt.is_for_good && is_free_to_go {
            return Ok(None);
        }

        let worst = doubt.worst_case(from, step, action, &after.state);
        doubt.range = to.range_of(solver, solver.view(&worst), &|_| true)?;
        doubt.sure = to.at_hand_in(solver.view(&worst), &doubt.range);
        Ok((doubt.sure != to.at_hand).then_some(doubt))
    }
}

impl Doubt {
    /// Keeps only the crossings that cannot be walked both ways from `position` on.
    fn close_crossings(&mut self, solver: &Solver, position: &Position) -> Worked<()> {
        let (zones, mut kept) = (&position.zones, Vec::new());
        for (ends, keys) in self.crossings.drain(..).filter(|_| !self.is_for_good) {
            if !zones.joins_quietly(solver, ends, zones.opened_by(&keys))? {
                kept.push((ends, keys));
            }
        }
        kept.sort_unstable();
        kept.dedup();
        self.crossings = kept;
        Ok(())
    }

    /// `after`, without all that is in doubt.
    fn worst_case(
        &self,
        from: &Position,
        step: &MacroAction,
        action: Option<&Action>,
        after: &State,
    ) -> State {
        let sure = [without(&self.sure, &step.carried), step.carried.clone()].concat();
        let rule = action.filter(|_| step.rule.is_some());
        let mut doubtful = without(&from.at_hand, &sure);
        doubtful.retain(|thing| !rule.is_some_and(|it| it.gives(Token::Held(*thing))));

        let mut worst = after.clone();
        for thing in doubtful {
            let was_there = lift(&mut worst, thing, step.place);
            if !was_there {
                lift(&mut worst, thing, after.place);
            }
        }
        worst
    }

    /// Whether the player can take `step` however things were left.
    fn allows(&self, step: &MacroAction) -> bool {
        self.range.has(step.place)
            && [&step.carried, &step.shown]
                .iter()
                .all(|it| without(it, &self.sure).is_empty())
    }
}
