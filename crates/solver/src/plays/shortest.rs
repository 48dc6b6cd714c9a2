//! A breadth-first search, command by command, for a route that is shorter than a known one.
//!
//! In a small story it finds the shortest. In a bigger one it is a beam search: at each length it
//! keeps the positions that have run most of the known route's errands.

use std::cmp::Reverse;
use std::collections::HashSet;

use engine::{State, View, rules};
use story::{Command, Noun, Verb};

use super::route::{Route, put_down};
use super::shorten::End;
use crate::Solver;
use crate::actions::{Action, ActionKind, Part, carrying, opposite};
use crate::luck::{Luck, Outlook};
use crate::search::{Graph, Position};
use crate::shortcuts::relevance::Plain;
use crate::work::Worked;

/// Roughly the work of trying every useful command in one position.
const WORK_PER_POSITION: usize = 500;
/// A narrower beam seldom beats the known route.
const LEAST_WIDTH: usize = 12;

struct Visit {
    state: State,
    /// Its last step, as a position in the list of steps.
    step: Option<usize>,
    /// One bit for each errand that has been run.
    errands: u64,
}

pub fn shorter_than<'a>(
    graph: &mut Graph<'a>,
    known: &Route,
    end: End,
) -> Worked<Option<Route<'a>>> {
    let (solver, length) = (graph.solver.clone(), known.legs.len());
    let width = solver.work.left() / WORK_PER_POSITION / length.max(1);
    if width < LEAST_WIDTH {
        return Ok(None);
    }
    let errands = known
        .errands()
        .map(|(_, leg)| leg.command)
        .take(u64::BITS as usize);
    let errands: Vec<Command> = errands.collect();
    let start = graph.add(known.start())?;
    let position = graph.position(start);
    let menu = Menu::new(&solver, &position, &errands);
    // Asking whether a position is doomed is dear, so it is asked only after the same last command.
    let last_command = known.legs.last().map(|leg| leg.command);

    let mut steps: Vec<(Option<usize>, Command, Luck)> = Vec::new();
    let mut met = HashSet::from([known.start().clone()]);
    let mut layer = vec![Visit {
        state: known.start().clone(),
        step: None,
        errands: 0,
    }];
    for _ in 1..length {
        for visit in std::mem::take(&mut layer) {
            for (command, luck) in menu.moves(&solver, &visit.state)? {
                let played = solver.play(&visit.state, command, luck)?;
                if solver.outlook == Outlook::Careful && solver.is_chancy(&played) {
                    continue;
                }
                steps.push((visit.step, command, luck));
                let may_be_end = end == End::Goal || Some(command) == last_command;
                if may_be_end && end.is_reached(graph, &played)? {
                    return replay(&solver, known.start(), &steps).map(Some);
                } else if !played.state.is_over() && met.insert(played.state.clone()) {
                    let is_next =
                        |bit: &usize| errands[*bit] == command && visit.errands >> bit & 1 == 0;
                    let errand = (0..errands.len()).find(is_next).map_or(0, |bit| 1 << bit);
                    layer.push(Visit {
                        state: played.state,
                        step: Some(steps.len() - 1),
                        errands: visit.errands | errand,
                    });
                }
            }
        }
        layer.sort_by_cached_key(|visit| Reverse(visit.errands.count_ones()));
        layer.truncate(width);
    }
    Ok(None)
}

/// The route that ends with the last of `steps`.
fn replay<'a>(
    solver: &Solver<'a>,
    start: &State,
    steps: &[(Option<usize>, Command, Luck)],
) -> Worked<Route<'a>> {
    let trail = std::iter::successors(steps.last(), |(before, ..)| before.map(|it| &steps[it]));
    let mut route = Route::new(solver, start);
    for &(_, command, luck) in Vec::from_iter(trail).into_iter().rev() {
        route.play_with(command, luck)?;
    }
    Ok(route)
}

/// The actions that a shortest route might have a use for.
struct Menu<'s> {
    actions: Vec<&'s Action>,
    is_plain: bool,
    is_timed: bool,
}

impl<'s> Menu<'s> {
    fn new(solver: &'s Solver, position: &Position, errands: &[Command]) -> Self {
        let matters = &position.matters;
        let tests = matters
            .each_action(solver)
            .flat_map(|it| matters.relaxed.tests(it, solver.world));
        let unwanted: Vec<_> = tests.filter(|test| !test.wanted).collect();
        let is_useful = |(index, action): &(usize, &Action)| match action.kind {
            _ if action.is_event() || action.is_idle => false,
            _ if matters.actions.binary_search(index).is_ok() => true,
            ActionKind::Take(thing) => matters.has(Part::Object(thing)),
            ActionKind::Drop(thing) => {
                unwanted.contains(&opposite(carrying(thing))) || errands.contains(&action.command)
            }
            _ => false,
        };
        let actions = solver.actions().iter().enumerate().filter(is_useful);
        Menu {
            actions: actions.map(|(_, action)| action).collect(),
            is_timed: matters.clock.is_wound,
            is_plain: position.plain.is_some_and(Plain::is_blind),
        }
    }

    fn moves(&self, solver: &Solver, state: &State) -> Worked<Vec<(Command, Luck)>> {
        let mut moves = Vec::new();
        for command in self.commands(solver, solver.view(state))? {
            let falls = solver.falls(
                state,
                command,
                solver.outlook.luck(),
                solver.catalogue.chances,
            )?;
            moves.extend(falls.into_iter().map(|(luck, _)| (command, luck)));
        }
        Ok(moves)
    }

    fn commands(&self, solver: &Solver, view: View) -> Worked<Vec<Command>> {
        solver.work.spend(self.actions.len() / 2)?;
        let is_open = |action: &&&Action| {
            action.place.is_none_or(|place| place == view.place)
                && view.holds(&action.condition)
                && match action.kind {
                    ActionKind::Take(thing) => view.lies_here(Noun::Thing(thing)),
                    ActionKind::Flee(_) => view.is_fighting(),
                    _ => view.is_at_hand(action.command),
                }
        };
        let mut commands: Vec<Command> = self
            .actions
            .iter()
            .filter(is_open)
            .map(|it| it.command)
            .collect();
        if self.is_plain {
            commands.extend(
                rules::moves(view)
                    .into_iter()
                    .filter(|it| it.verb != Verb::Drop),
            );
        }
        commands.extend(self.is_timed.then(|| rules::idle(view.world)));
        if !view.has_room() {
            commands.extend(view.backpack.iter().copied().map(put_down));
        }
        commands.sort_unstable();
        commands.dedup();
        Ok(commands)
    }
}
