//! What keeps a story from being won, where that is simple.

use base::order::drop_repeats;
use engine::{State, View};
use story::{Check, Fact, Noun, Number, Object, Place, RuleId, Start};

use crate::Solver;
use crate::actions::{Action, Part, Token, lights};
use crate::search::Goal;
use crate::shortcuts::relaxed::Relaxed;
use crate::shortcuts::things::is_loose;
use crate::work::Worked;

/// Something that the first winning rule is waiting for, and that never comes about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    NoWinningRule,
    NeverHad(Object),
    NeverSeen(Object),
    NeverRemembered(Fact),
    NeverReached(Place),
    /// The dark of a place hides this, which is needed to light it.
    HiddenLight(Place, Object),
    AlwaysDark(Place),
    /// It lies in a place that cannot be reached without it.
    LockedAway(Object, Place),
    /// The rule that gives it cannot be used without it.
    NeedsItself(Object, RuleId),
    /// The rule needs more things in hand than the backpack holds.
    Overload(RuleId),
    /// Only a guess, where the backpack is limited and nothing else is lacking.
    Backpack,
    /// Also guesses: an event ends the story too soon, or a number that a win tests never gets there.
    Time(RuleId),
    Number(Number),
}

impl Obstacle {
    /// Follows what a win needs back to the first thing that nothing can bring about.
    pub(super) fn of(solver: &Solver, start: &State) -> Worked<Option<Self>> {
        let (world, view) = (solver.world, solver.view(start));
        let goal = Goal::any_win(world);
        let relaxed = Relaxed::new(solver, view, &|_| true)?;
        if goal.rules().is_empty() {
            return Ok(Some(Obstacle::NoWinningRule));
        } else if goal.is_possible(&relaxed) {
            let fits = |action: &Action| {
                let mut things =
                    Vec::from_iter(action.carried().filter(|it| world.noun(*it).is_thing()));
                drop_repeats(&mut things);
                world
                    .backpack
                    .is_none_or(|size| things.len() <= size.into())
            };
            let is_to_blame = !goal.is_possible(&Relaxed::new(solver, view, &fits)?);
            let overloads = relaxed
                .actions(solver)
                .filter(|it| is_to_blame && !fits(it));
            let overload = overloads.filter_map(Action::rule).next();
            return Ok(overload
                .map(Obstacle::Overload)
                .or_else(|| guess(solver, &goal, &relaxed)));
        }
        let (lacking, circle) = lacks(solver, view, &goal, &relaxed)?;
        if let Some(obstacle) = circle.and_then(|it| in_a_circle(&lacking[it..], solver, view)) {
            return Ok(Some(obstacle));
        }
        let is_waiting = |it| world.noun(it).is_thing() && world[it].start == Start::Nowhere;
        let lack = lacking.last().and_then(|need| match *need {
            Token::Fact(fact, wanted) => wanted.then_some(Obstacle::NeverRemembered(fact)),
            Token::Place(place) => Some(Obstacle::NeverReached(place)),
            Token::Lit(place) => Some(Obstacle::AlwaysDark(place)),
            Token::Held(object)
                if start
                    .lying
                    .iter()
                    .any(|it| it.object == object && is_loose(it, view)) =>
            {
                Some(Obstacle::NeverSeen(object))
            }
            Token::Held(object) => Some(Obstacle::NeverHad(object)),
            Token::Seen(object) if is_waiting(object) => Some(Obstacle::NeverHad(object)),
            Token::Seen(object) => Some(Obstacle::NeverSeen(object)),
            Token::Won | Token::Stowed(_) | Token::Floor(_) | Token::Ceiling(_) => None,
        });
        Ok(lack.or_else(|| guess(solver, &goal, &relaxed)))
    }
}

fn guess(solver: &Solver, goal: &Goal, relaxed: &Relaxed) -> Option<Obstacle> {
    let world = solver.world;
    let tests = goal
        .rules()
        .iter()
        .flat_map(|it| world.tests_in(&world[*it].condition));
    let mut numbers = tests.filter_map(|test| match test.check {
        Check::Number(number, ..) if !world[number].is_timer() => Some(number),
        _ => None,
    });
    let is_deadline =
        |it: &&Action| it.is_tick(world) && it.writes(Part::Ending) && !it.gives(Token::Won);
    let deadline = relaxed
        .actions(solver)
        .find(is_deadline)
        .map(|it| Obstacle::Time(it.rules[0]));
    (numbers.next().map(Obstacle::Number))
        .or(deadline)
        .or(world.backpack.map(|_| Obstacle::Backpack))
}

/// What `goal` lacks, what that lacks, and so on. If they go round in a circle, where that begins.
fn lacks(
    solver: &Solver,
    view: View,
    goal: &Goal,
    relaxed: &Relaxed,
) -> Worked<(Vec<Token>, Option<usize>)> {
    let lack_of = |is_wanted: &dyn Fn(&Action) -> bool| {
        first_lack(solver.actions().iter().find(|it| is_wanted(it))?, relaxed)
    };
    let (mut lacking, mut need) = (Vec::new(), lack_of(&|it| goal.is_aim_of(it)));
    while let Some(token) = need.filter(|it| !lacking.contains(it)) {
        solver.work.spend(solver.actions().len() + lacking.len())?;
        lacking.push(token);
        need = match token {
            Token::Lit(place) => lights(place, view.world).find_map(Token::needed_by),
            _ => way_to_find(token, view, relaxed).or_else(|| lack_of(&|it| it.gives(token))),
        };
    }
    let circle = lacking.iter().position(|it| Some(*it) == need);
    Ok((lacking, circle))
}

/// Each of `circle` needs the next, and the last needs the first.
fn in_a_circle(circle: &[Token], solver: &Solver, view: View) -> Option<Obstacle> {
    let giver = |token| solver.actions().iter().find(|it| it.gives(token));
    let object_of = |token| match token {
        Token::Held(object) | Token::Seen(object) => Some(object),
        _ => None,
    };
    let pairs = || {
        circle
            .iter()
            .copied()
            .zip(circle.iter().copied().cycle().skip(1))
    };
    if let Some((hidden, Token::Lit(place))) = pairs().find(|it| matches!(it.1, Token::Lit(_))) {
        let named = || {
            giver(hidden)?
                .command
                .nouns()
                .filter_map(Noun::object)
                .last()
        };
        let blame = |object| Obstacle::HiddenLight(place, object);
        return Some(
            object_of(hidden)
                .or_else(named)
                .map_or(Obstacle::AlwaysDark(place), blame),
        );
    }
    pairs().find_map(|(token, needed)| {
        let object = object_of(token)?;
        match needed {
            Token::Place(place) if view.lying_at(place).iter().any(|it| it.object == object) => {
                Some(Obstacle::LockedAway(object, place))
            }
            _ if object_of(needed) == Some(object) => {
                Some(Obstacle::NeedsItself(object, giver(token)?.rule()?))
            }
            _ => None,
        }
    })
}

fn first_lack(action: &Action, relaxed: &Relaxed) -> Option<Token> {
    action
        .needs
        .iter()
        .copied()
        .find(|need| !relaxed.has(*need))
}

/// The place whose darkness is the first thing in the way of `action`.
pub(super) fn darkness(action: &Action, view: View, relaxed: &Relaxed) -> Option<Place> {
    let lack = first_lack(action, relaxed)?;
    match way_to_find(lack, view, relaxed).unwrap_or(lack) {
        Token::Lit(place) => Some(place),
        _ => None,
    }
}

/// A thing that lies out of the way is a matter of getting there, and then of seeing it.
fn way_to_find(need: Token, view: View, relaxed: &Relaxed) -> Option<Token> {
    let is_needed = |object| [Token::Held(object), Token::Seen(object)].contains(&need);
    if let Some(stowed) = view.stowed.iter().find(|it| is_needed(it.object)) {
        let lid = view.world[stowed.holder]
            .open
            .map(|it| Token::Fact(it, true));
        let home = view.world.home(view.world.noun(stowed.holder));
        let holder = home.map_or(Token::Seen(stowed.holder), Token::Place);
        return [holder].into_iter().chain(lid).find(|it| !relaxed.has(*it));
    }
    let place = view.lying.iter().find(|it| is_needed(it.object))?.place;
    let light = view.world[place].dark.as_ref().map(|_| Token::Lit(place));
    [Token::Place(place)]
        .into_iter()
        .chain(light)
        .find(|it| !relaxed.has(*it))
}
