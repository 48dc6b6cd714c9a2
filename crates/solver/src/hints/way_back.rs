//! Advice for a player who has lost, or who can no longer win.
//!
//! `undo` takes the dice back too, so a player who goes back past a roll and plays as before will
//! come to grief as before. Only here do hints read the dice, to find a way on that truly wins.

use engine::state::Phase;
use engine::{State, View};
use story::Verb;

use super::{Advice, Aim, NoAdvice, Step, follow, plan};
use crate::luck::{Luck, Outlook};
use crate::plays::{self, Effort};
use crate::search::Winning;
use crate::work::Worked;

/// A hint has the player take back up to this many turns at once.
pub const MOST_UNDOS_IN_A_LINE: usize = 5;

/// The advice, and any steps to keep to afterwards. `past` is what `undo` returns to, oldest first.
pub fn advise(
    winning: &mut Winning,
    view: View,
    past: &[State],
) -> Result<(Advice, Vec<Step>), NoAdvice> {
    let start = State::new(view.world, view.seed);
    let seeded_solver = winning.solver().with(Outlook::Seeded);
    let mut search = Search {
        seeded: Winning::new(&seeded_solver, &start)?,
        winning,
        rolled: view.dice_position,
        last_followed: None,
    };
    let undo = |turns| Advice::new(Aim::Undo(turns), Verb::Undo.alone());
    for (turns, state) in (1..).zip(past.iter().rev()) {
        if let Some(way_on) = search.way_on(state)? {
            // A long way back takes several lines, and where one of them ends may look hopeful.
            let on_the_way = (1..turns).rev().zip(past.iter().rev());
            let stops = on_the_way
                .skip(MOST_UNDOS_IN_A_LINE - 1)
                .step_by(MOST_UNDOS_IN_A_LINE);
            let stops = stops.map(|(left, it)| (seeded_solver.position(it.clone()), undo(left)));
            let steps = stops.chain(way_on);
            return Ok((undo(turns), steps.collect()));
        }
    }
    let advice = if search.way_on(&start)?.is_some() {
        Advice::new(Aim::Restart, Verb::Restart.alone())
    } else if search.winning.can_win(&start)? {
        Advice::new(Aim::NewDice, Verb::Replay.alone())
    } else {
        return Err(NoAdvice::Unwinnable);
    };
    Ok((advice, Vec::new()))
}

struct Search<'w, 'a> {
    winning: &'w mut Winning<'a>,
    seeded: Winning<'a>,
    /// How much of the dice the player has seen.
    rolled: u64,
    /// The place in the dice, and the phase, from which the usual hints were last tried.
    last_followed: Option<(u64, Phase)>,
}

impl Search<'_, '_> {
    /// `None` if `state` is not worth going back to. With no steps, the usual hints will do.
    fn way_on(&mut self, state: &State) -> Worked<Option<Vec<Step>>> {
        let solver = self.winning.solver();
        if !self.winning.can_win(state)? {
            return Ok(None);
        } else if !state.is_fighting() && state.dice_position == self.rolled {
            return Ok(Some(Vec::new()));
        }
        // Between two fights, the usual hints come to much the same from anywhere.
        let stage = (state.dice_position, state.phase);
        if self.last_followed.replace(stage) != Some(stage)
            && let Some(steps) = solver
                .work
                .on_share(3, || follow(&solver, state, Luck::Seeded))
        {
            return Ok(Some(steps));
        }
        let route = || plays::to_win(&mut self.seeded, state, Effort::None, |_| false);
        let route = solver.work.on_share(3, route).unwrap_or(None);
        Ok(route.map(|route| plan::whole(&route, None)))
    }
}
