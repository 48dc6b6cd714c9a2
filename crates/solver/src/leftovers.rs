//! The parts of a story that no player will ever come to.

use engine::{State, View, rules};
use story::{Place, RuleId, Start};

use crate::Solver;
use crate::evidence::{Obstacle, Play, Seeds};
use crate::goal::Goal;
use crate::graph::Graph;
use crate::relaxed::RelaxedReachability;
use crate::token::Token;
use crate::work::Worked;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Leftovers {
    /// The places that cannot be reached.
    pub places: Vec<Place>,
    /// The rules that can never be used.
    pub rules: Vec<RuleId>,
    /// False if there may be more, because the limit was reached or not every seed could be tried.
    pub is_complete: bool,
}

impl Leftovers {
    /// Searches for each place and rule in turn, apart from those that `solution` comes to.
    pub(super) fn find(solver: &Solver, solution: Option<&Play>) -> Self {
        let world = solver.world;
        let mut state = State::new(world, solution.map_or(0, |play| play.seed));
        let mut used = Vec::new();
        for &command in solution.iter().flat_map(|play| &play.commands) {
            let step = rules::apply(world, &state, command);
            used.extend(step.rule);
            state = step.state;
        }
        let visited = View::new(world, &state);

        let mut leftovers = Leftovers {
            is_complete: true,
            ..Leftovers::default()
        };
        let mut is_left_over = |goal| {
            let answer = solver.work.on_share(4, || is_impossible(solver, goal));
            leftovers.is_complete &= matches!(answer, Ok(Some(_)));
            answer == Ok(Some(true))
        };
        let places = world.places().filter(|place| !visited.has_visited(*place));
        leftovers.places = places.filter(|it| is_left_over(Goal::Visit(*it))).collect();
        let rules = world.rules().filter(|rule| !used.contains(rule));
        leftovers.rules = rules
            .filter(|it| is_left_over(Goal::Use(vec![*it])))
            .collect();
        leftovers
    }
}

/// `None` if it is impossible in the seeds that were tried, but might not be in others.
fn is_impossible(solver: &Solver, goal: Goal) -> Worked<Option<bool>> {
    let mut graph = Graph::new(solver, goal);
    if graph.can_win(&State::new(solver.world, 0))? {
        return Ok(Some(false));
    }
    let seeds = Seeds::for_goal(solver, &graph.goal);
    for start in &seeds.starts(solver.world)[1..] {
        if graph.can_win(start)? {
            return Ok(Some(false));
        }
    }
    Ok((seeds == Seeds::All).then_some(true))
}

/// Follows what a win needs back to the first thing that nothing can bring about, if it is so simple.
pub(super) fn obstacle(solver: &Solver, start: &State) -> Worked<Option<Obstacle>> {
    let goal = Goal::any_win(solver.world);
    let relaxed = RelaxedReachability::new(solver, start, &|_| true)?;
    if goal.rules().is_empty() {
        return Ok(Some(Obstacle::NoWinningRule));
    } else if goal.is_possible(&relaxed) {
        return Ok(None);
    }
    let mut lacking = Vec::new();
    let mut action = solver.actions.iter().find(|it| goal.is_aim_of(it));
    while let Some(&need) = action.and_then(|it| it.needs.iter().find(|need| !relaxed.has(**need)))
        && !lacking.contains(&need)
    {
        solver.work.spend(solver.actions.len())?;
        // A thing that lies out of the way is a matter of getting there.
        let lying = start.lying.iter().filter(|it| !relaxed.reaches(it.place));
        let mut lying =
            lying.filter(|it| [Token::Held(it.object), Token::Seen(it.object)].contains(&need));
        let source = lying.next().map_or(need, |it| Token::Place(it.place));
        lacking.push(need);
        action = solver.actions.iter().find(|it| it.gives.contains(&source));
    }
    let is_waiting = |object| {
        solver.world.noun(object).is_thing() && solver.world[object].start == Start::Nowhere
    };
    Ok(lacking.last().and_then(|need| match *need {
        Token::Fact(fact) => Some(Obstacle::NeverRemembered(fact)),
        Token::Place(place) => Some(Obstacle::NeverReached(place)),
        Token::Held(object) => Some(Obstacle::NeverHad(object)),
        Token::Seen(object) if is_waiting(object) => Some(Obstacle::NeverHad(object)),
        Token::Seen(object) => Some(Obstacle::NeverSeen(object)),
        Token::Health | Token::Visits => None,
    }))
}
