//! Whether a story can be won, and whether a player can get stuck in it.

use engine::state::Phase;
use engine::{State, View, rules};
use story::{Command, Object, World};

use crate::Solver;
pub use crate::evidence::{Obstacle, Play, Seeds};
use crate::goal::Goal;
use crate::hints::Guide;
use crate::leftovers::{Leftovers, obstacle};
use crate::relevance::Relevance;
use crate::route::Route;
use crate::shorten::End;
use crate::token::Token;
use crate::winning::Winning;
use crate::work::{OutOfWork, Worked};

/// A few seconds in a browser, if all of it is used.
pub const USUAL_LIMIT: usize = 20_000_000;

/// How many seeds are judged, where seeds may differ in their verdicts.
const SAMPLED_SEEDS: u64 = 16;

/// Enough for even a chance of 1 in 100 to come up.
const ROLLS_TRIED: u64 = 5_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub seeds: Seeds,
    pub leftovers: Leftovers,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// It can be won from every position in which it has not ended.
    Sound { solution: Play },
    /// The last command of `trap` does the harm: before it the story can be won, and after it not.
    Trap { solution: Play, trap: Play },
    Unwinnable {
        seed: u64,
        obstacle: Option<Obstacle>,
    },
    /// The limit was reached, perhaps after finding one way to win.
    Unknown { solution: Option<Play> },
}

/// Judges `world` within `limit` units of work. The lists of leftovers get a quarter as much again.
pub fn judge(world: &World, limit: usize) -> Judgement {
    let mut judgement = Judgement {
        verdict: Verdict::Unknown { solution: None },
        seeds: Seeds::All,
        leftovers: Leftovers::default(),
    };
    let Ok(solver) = Solver::new(world, limit) else {
        return judgement;
    };
    let mut solution = None;
    judgement.verdict = match verdict(&solver, &mut judgement.seeds, &mut solution) {
        Ok(verdict) => verdict,
        Err(OutOfWork) => Verdict::Unknown {
            solution: solution.clone(),
        },
    };
    if let Ok(solver) = Solver::new(world, limit / 4) {
        judgement.leftovers = Leftovers::find(&solver, solution.as_ref());
    }
    judgement
}

/// The worst verdict of any of the seeds. The first solution is kept even if the work runs out.
fn verdict(solver: &Solver, seeds: &mut Seeds, solution: &mut Option<Play>) -> Worked<Verdict> {
    let first = State::new(solver.world, 0);
    let mut winning = Winning::new(solver, &first)?;
    *seeds = match winning.always_simple(&first) {
        Some(goal) if Seeds::for_goal(solver, goal) == Seeds::All => Seeds::All,
        _ => Seeds::for_goal(solver, &winning.any.goal),
    };
    let starts = seeds.starts(solver.world);
    for start in &starts {
        if !winning.can_win(start)? {
            return Ok(Verdict::Unwinnable {
                seed: start.seed,
                obstacle: obstacle(solver, start).unwrap_or(None),
            });
        } else if solution.is_none() {
            *solution = Some(solve(&mut winning, start)?);
        }
    }
    let solution = solution.clone().ok_or(OutOfWork)?;
    for start in &starts {
        if let Some(trap) = find_trap(&mut winning, start)? {
            return Ok(Verdict::Trap { solution, trap });
        }
    }
    Ok(Verdict::Sound { solution })
}

fn solve(winning: &mut Winning, start: &State) -> Worked<Play> {
    let graph = winning.graph_for(start)?.ok_or(OutOfWork)?;
    let (solver, world) = (graph.solver, graph.solver.world);
    let (_, route) = graph.route_to_goal(start)?.ok_or(OutOfWork)?;
    let play = Play::along(&route, start, world);
    // The hints allow for bad luck, so they usually win with the seed's own dice.
    let careful = || solver.work.on_share(4, || follow_hints(solver, start));
    Ok(play.luck.as_ref().and_then(|_| careful()).unwrap_or(play))
}

fn follow_hints(solver: &Solver, start: &State) -> Option<Play> {
    let (mut guide, mut state, mut commands) = (Guide::default(), start.clone(), Vec::new());
    while !state.is_over() {
        solver.spend_on_a_step(&state).ok()?;
        let view = View::new(solver.world, &state);
        let command = guide.advise_with(solver, view, &[], None).ok()?.command;
        commands.push(command);
        state = rules::apply(solver.world, &state, command).state;
    }
    (state.phase == Phase::Won).then_some(Play {
        seed: start.seed,
        commands,
        luck: None,
    })
}

fn find_trap(winning: &mut Winning, start: &State) -> Worked<Option<Play>> {
    let Some(macro_actions) = winning.way_to_doom(start)? else {
        return Ok(None);
    };
    let graph = &mut winning.any;
    let (_, mut route) = graph.short_route(start, macro_actions, End::Doom)?;
    // Leaving macro actions out may have brought the harm forward.
    while let Some(last) = route.legs.last()
        && !graph.can_win(&last.state)?
    {
        route.take_back();
    }
    Ok(Some(Play::along(&route, start, graph.solver.world)))
}

impl Play {
    /// For each command that needs luck, a place in the seed's dice that brings it.
    pub fn dice_positions(&self, world: &World) -> Vec<Option<u64>> {
        let mut state = State::new(world, self.seed);
        let position_for = |(index, &command): (usize, &Command)| {
            let mut luck = self.luck.as_ref()?[index];
            let mut before = state.clone();
            state = rules::step(world, &before, command, &mut luck).state;
            (0..ROLLS_TRIED).find(|&position| {
                before.dice_position = position;
                let after = rules::apply(world, &before, command).state;
                (after.phase, after.health) == (state.phase, state.health)
            })
        };
        self.commands.iter().enumerate().map(position_for).collect()
    }

    fn along(route: &Route, start: &State, world: &World) -> Play {
        let commands: Vec<Command> = route.legs.iter().map(|leg| leg.command).collect();
        let play = |state: State, command: &Command| rules::apply(world, &state, *command).state;
        let with_own_dice = commands.iter().fold(start.clone(), play);
        let position = |state| rules::position(View::new(world, state));
        let needs_luck = position(&with_own_dice) != position(&route.state);
        Play {
            seed: start.seed,
            commands,
            luck: needs_luck.then(|| route.legs.iter().map(|leg| leg.luck).collect()),
        }
    }
}

impl Seeds {
    /// The start of each game that has to be looked at.
    pub(super) fn starts(self, world: &World) -> Vec<State> {
        let count = match self {
            Seeds::All => 1,
            Seeds::Below(count) => count,
        };
        (0..count).map(|seed| State::new(world, seed)).collect()
    }

    /// Those that have to be looked at for `goal`.
    pub(super) fn for_goal(solver: &Solver, goal: &Goal) -> Seeds {
        match is_same_for_all_seeds(solver, goal) {
            Ok(true) => Seeds::All,
            _ => Seeds::Below(SAMPLED_SEEDS),
        }
    }
}

/// Whether every layout is only free walking and carrying away from every other.
fn is_same_for_all_seeds(solver: &Solver, goal: &Goal) -> Worked<bool> {
    let world = solver.world;
    if world.beginnings.len() == 1 && world.scatterings.is_empty() {
        return Ok(true);
    }
    let start = State::new(world, 0);
    let relevance = Relevance::new(solver, &start, goal)?;
    let among = world.scatterings.iter().flat_map(|it| &it.among);
    let mut places = among.chain(&world.beginnings);
    let mut objects = world.scatterings.iter().flat_map(|it| &it.objects);
    let money_matters = world
        .money
        .is_some_and(|it| relevance.matters(Token::Held(it)));
    let is_portable = |it: Object| world.noun(it).is_thing() && relevance.is_free(it);
    Ok(
        !(relevance.is_plain || money_matters || relevance.matters(Token::Visits))
            && places.all(|it| relevance.is_in_range(*it, &start) && world[*it].dark.is_none())
            && objects.all(|it| is_portable(*it) || world.money == Some(*it)),
    )
}
