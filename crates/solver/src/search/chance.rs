//! The chance of winning with the best play and no `undo`, by value iteration.

use engine::State;
use engine::state::Phase;

use super::graph::{Fate, NodeId};
use super::{Goal, Graph, MacroAction};
use crate::Solver;
use crate::luck::{Luck, Outlook};
use crate::work::Worked;

/// The iteration stops when no chance grows by more than this part of itself.
const PRECISION: f64 = 1e-12;

/// Where a move may lead, each with its chance. `None` is a win, and a loss is left out.
type Move = Vec<(f64, Option<NodeId>)>;

pub fn of_winning(solver: &Solver, start: &State) -> Worked<f64> {
    let mut graph = Graph::new(&solver.with(Outlook::Wary), Goal::any_win(solver.world));
    let start = graph.add(start)?;
    let mut moves: Vec<Vec<Move>> = Vec::new();
    while moves.len() < graph.nodes.len() {
        moves.push(moves_from(&mut graph, moves.len())?);
    }
    let work_of_a_round: usize = moves.iter().map(|it| 1 + it.len()).sum();
    let mut chances = vec![0.0; moves.len()];
    loop {
        solver.work.spend(work_of_a_round)?;
        let mut is_settled = true;
        for node in (0..moves.len()).rev() {
            let chance_of = |to: Option<NodeId>| to.map_or(1.0, |to| chances[to]);
            let worth = |it: &Move| it.iter().map(|(share, to)| share * chance_of(*to)).sum();
            let best = moves[node].iter().map(worth).fold(0.0, f64::max);
            is_settled &= best - chances[node] <= PRECISION * best;
            chances[node] = best;
        }
        if is_settled {
            return Ok(chances[start]);
        }
    }
}

fn moves_from(graph: &mut Graph, node: NodeId) -> Worked<Vec<Move>> {
    let (solver, from) = (graph.solver.clone(), graph.position(node));
    let foe = from.state.foe().and_then(|foe| solver.world[foe].foe);
    let strikes = foe.map_or(0.0, |foe| f64::from(foe.strikes) / 100.0);
    let mut moves = Vec::new();
    while graph.nodes[node].fate != Fate::Doomed
        && let Some(edge) = graph.edge(node, moves.len())?
    {
        let (step, mut outcomes) = (edge.macro_action.clone(), Vec::new());
        let staged = step.stage(solver.view(&from.state), &from);
        for (luck, odds) in [(Luck::GOOD, 1.0 - strikes), (Luck::BAD, strikes)] {
            let falls = MacroAction {
                luck,
                ..step.clone()
            }
            .falls(&solver, &from)?;
            for (fall, share) in falls.into_iter().filter(|_| odds > 0.0) {
                let state = solver.play(&staged, step.command, fall.luck)?.state;
                match state.phase {
                    Phase::Lost => {}
                    Phase::Won => outcomes.push((odds * share, None)),
                    _ => outcomes.push((odds * share, Some(graph.add(&state)?))),
                }
            }
        }
        moves.push(outcomes);
    }
    Ok(moves)
}
