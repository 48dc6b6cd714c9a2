//! Whether a story can be won, and whether a player can get stuck in it.
//!
//! A position is whatever any commands, dropping included, and any fall of the dice can reach.
//! Losing is an ending and not a trap, and so is a position from which the story must end whatever
//! the player does. In a gamebook, only a choice that changes something counts as going on.

mod burden;
mod harm;
mod leftovers;
mod obstacle;
mod play;
mod report;
mod solution;
mod words;

use engine::State;
use engine::state::Layout;
use story::{Object, Place, World};

use crate::Solver;
use crate::plays::{self, Effort, End};
use crate::search::layouts::Layouts;
use crate::search::traps::{is_plainly_sound, way_to_doom};
use crate::search::{Graph, Path, Winning};
use crate::work::{OutOfWork, Worked};
pub use burden::Burden;
pub use harm::{Harm, Loss};
pub use leftovers::Leftovers;
pub use obstacle::Obstacle;
pub use play::Play;
pub use report::report;
pub use solution::{Odds, Solution};
pub use words::phrase;

/// About two seconds in a browser, if all of it is used.
pub const USUAL_LIMIT: usize = 60_000_000;

/// Where there are too many layouts to try them all, so many may still show one that cannot be won.
const SAMPLED_SEEDS: u64 = 200;

#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub leftovers: Leftovers,
}

/// The worst that is true of any layout.
#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    /// It can be won from every position in which it has not ended.
    Sound { solution: Solution },
    /// The last command of `trap` does the harm: before it the story can be won, and after it not.
    Trap {
        solution: Solution,
        trap: Play,
        harm: Harm,
        game: Game,
    },
    Unwinnable {
        game: Game,
        obstacle: Option<Obstacle>,
    },
    /// The limit was reached, perhaps after finding one way to win.
    Unknown {
        solution: Option<Solution>,
        burden: Burden,
    },
}

/// The game that a verdict points to, and what sets its layout apart from the story's others.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Game {
    pub seed: u64,
    pub beginning: Option<Place>,
    pub scattered: Vec<(Object, Place)>,
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Sound { .. } => "sound",
            Verdict::Trap { .. } => "trap",
            Verdict::Unwinnable { .. } => "unwinnable",
            Verdict::Unknown { .. } => "unknown",
        }
    }

    /// For seed 0.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Verdict::Sound { solution } | Verdict::Trap { solution, .. } => Some(solution),
            Verdict::Unwinnable { .. } => None,
            Verdict::Unknown { solution, .. } => solution.as_ref(),
        }
    }
}

/// Judges `world` within `limit` units of work. The rest of the judgement gets a quarter as much again.
pub fn judge(world: &World, limit: usize) -> Judgement {
    let Ok(solver) = Solver::new(world, limit) else {
        let (solution, burden) = (None, Burden::Size);
        return Judgement {
            verdict: Verdict::Unknown { solution, burden },
            leftovers: Leftovers::default(),
        };
    };
    let mut found = Found::default();
    let verdict = verdict(&solver, &mut found);
    solver.work.renew(limit / 4);
    let verdict = verdict.unwrap_or_else(|OutOfWork| Verdict::Unknown {
        solution: found.solution.clone(),
        burden: (found.burden).unwrap_or_else(|| Burden::of(&solver).unwrap_or(Burden::Size)),
    });
    let leftovers = Leftovers::find(&solver, found.solution.as_ref().map(|it| &it.play));
    Judgement { verdict, leftovers }
}

/// What is worth telling even if the work runs out.
#[derive(Default)]
struct Found {
    solution: Option<Solution>,
    burden: Option<Burden>,
}

fn verdict(solver: &Solver, found: &mut Found) -> Worked<Verdict> {
    let (world, work) = (solver.world, &solver.work);
    let first = State::new(world, 0);
    let mut winning = Winning::new(solver, &first)?;
    if winning.can_win(&first)? {
        let solution = found.solution.insert(Solution::find(&mut winning, &first)?);
        if let Ok(Some(verdict)) =
            work.on_share(2, || by_simplest_win(&mut winning, solution, &first))
        {
            return Ok(verdict);
        }
    }

    let layouts = work.on_share(4, || Layouts::of(solver, &winning.any.goal));
    let is_many = |it: &Layouts| it.starts.len() as u64 > SAMPLED_SEEDS;
    if world.has_layouts() && layouts.as_ref().map_or(true, is_many) {
        found.burden = Some(Burden::Layouts);
    }
    let Ok(layouts) = layouts else {
        return sample_layouts(&mut winning);
    };
    let game = |number| -> Worked<Game> {
        let seed = layouts.seed_for(solver, number)?;
        let (beginning, scattered) = layouts.particulars(solver, seed);
        Ok(Game {
            seed,
            beginning,
            scattered,
        })
    };
    for (number, start) in layouts.starts.iter().enumerate() {
        if !winning.can_win(start)? {
            // If the first game fails too, its layout may have nothing to do with it.
            let is_to_blame = found.solution.is_some() || any_wins(&mut winning, &layouts.starts);
            let game = if is_to_blame {
                game(number)?
            } else {
                Game::default()
            };
            return Ok(unwinnable(solver, game));
        }
    }
    let solution = found.solution.clone().ok_or(OutOfWork)?;
    if work.on_share(2, || is_plainly_sound(solver, &layouts.starts)) == Ok(true) {
        return Ok(Verdict::Sound { solution });
    }
    let Some((number, path)) = way_to_doom(&mut winning.any, &layouts.starts)? else {
        return Ok(Verdict::Sound { solution });
    };
    let mut game = game(number)?;
    // Nor is a layout to blame for a trap that another has too.
    let other = std::slice::from_ref(&layouts.starts[(number + 1) % layouts.starts.len()]);
    if !matches!(
        work.on_share(4, || way_to_doom(&mut winning.any, other)),
        Ok(None)
    ) {
        (game.beginning, game.scattered) = (None, Vec::new());
    }
    trap(&mut winning.any, solution, game, &path)
}

/// One winning rule depends on less than all of them do, so it leaves fewer layouts and positions
/// to tell apart. If it can be reached in every layout, one trap in any is enough for a verdict.
fn by_simplest_win(
    winning: &mut Winning,
    solution: &Solution,
    first: &State,
) -> Worked<Option<Verdict>> {
    let Some(graph) = &mut winning.simplest else {
        return Ok(None);
    };
    let (solver, solution) = (graph.solver.clone(), solution.clone());
    let starts = Layouts::of(&solver, &graph.goal)?.starts;
    for start in &starts {
        if !graph.can_win(start)? {
            return Ok(None);
        }
    }
    if matches!(
        solver.work.on_share(2, || way_to_doom(graph, &starts)),
        Ok(None)
    ) {
        return Ok(Some(Verdict::Sound { solution }));
    }
    let doom = way_to_doom(&mut winning.any, std::slice::from_ref(first))?;
    let verdict = |(_, path)| trap(&mut winning.any, solution, Game::default(), &path);
    doom.map(verdict).transpose()
}

fn trap(graph: &mut Graph, solution: Solution, game: Game, path: &Path) -> Worked<Verdict> {
    let start = State::new(graph.solver.world, game.seed);
    let mut route = plays::along(graph, &start, path, End::Doom, Effort::Some)?;
    // Leaving errands out may have brought the harm forward.
    while let Some(last) = route.legs.last()
        && !graph.can_win(&last.state)?
    {
        route.take_back();
    }
    Ok(Verdict::Trap {
        solution,
        harm: Harm::of(graph, &route).ok_or(OutOfWork)?,
        trap: Play::along(&route, game.seed),
        game,
    })
}

fn any_wins(winning: &mut Winning, starts: &[State]) -> bool {
    let work = winning.solver().work;
    work.on_share(2, || {
        starts.iter().any(|it| winning.can_win(it) != Ok(false))
    })
}

/// One layout that cannot be won settles the verdict, but no number of the others can.
fn sample_layouts(winning: &mut Winning) -> Worked<Verdict> {
    let solver = winning.solver();
    for seed in 0..SAMPLED_SEEDS {
        if !winning.can_win(&State::new(solver.world, seed))? {
            let Layout {
                beginning,
                scattered,
            } = Layout::of(solver.world, seed);
            let beginning = Some(beginning).filter(|_| solver.world.beginnings.len() > 1);
            let game = Game {
                seed,
                beginning,
                scattered,
            };
            return Ok(unwinnable(&solver, game));
        }
    }
    Err(OutOfWork)
}

fn unwinnable(solver: &Solver, mut game: Game) -> Verdict {
    let obstacle = Obstacle::of(solver, &State::new(solver.world, game.seed)).unwrap_or(None);
    if let Some(Obstacle::LockedAway(object, place)) = obstacle
        && game.scattered.contains(&(object, place))
    {
        game.scattered = vec![(object, place)];
    }
    Verdict::Unwinnable { game, obstacle }
}
