//! What keeps a story from being won, where that is simple.

use engine::{State, View};
use story::{Fact, Noun, Object, Place, Start};

use crate::Solver;
use crate::actions::{Action, Token, lights};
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
            return Ok(None);
        }
        let mut lacking: Vec<Token> = Vec::new();
        let mut action = solver.actions().iter().find(|it| goal.is_aim_of(it));
        let mut need = action.and_then(|it| first_lack(it, &relaxed));
        while let Some(token) = need.filter(|it| !lacking.contains(it)) {
            solver.work.spend(solver.actions().len() + lacking.len())?;
            lacking.push(token);
            need = match (token, way_to_find(token, view, &relaxed)) {
                (Token::Lit(place), _) => lights(place, world).find_map(Token::needed_by),
                (_, Some(dark @ Token::Lit(_))) => Some(dark),
                (_, way) => {
                    action = (solver.actions().iter()).find(|it| it.gives(way.unwrap_or(token)));
                    action.and_then(|it| first_lack(it, &relaxed))
                }
            };
        }
        // If the needs go round in a circle with a darkness on it, the dark is to blame.
        let circle = lacking.iter().position(|it| Some(*it) == need);
        for (index, &token) in lacking
            .iter()
            .enumerate()
            .skip(circle.unwrap_or(lacking.len()))
        {
            if let Token::Lit(place) = token {
                let before = index.checked_sub(1).filter(|_| circle != Some(index));
                let hidden = match before.map_or(lacking[lacking.len() - 1], |it| lacking[it]) {
                    Token::Held(object) | Token::Seen(object) => Some(object),
                    other => (solver.actions().iter().find(|it| it.gives(other)))
                        .and_then(|it| it.command.nouns().filter_map(Noun::object).last()),
                };
                let blame = |object| Obstacle::HiddenLight(place, object);
                return Ok(Some(hidden.map_or(Obstacle::AlwaysDark(place), blame)));
            }
        }
        let is_waiting = |it| world.noun(it).is_thing() && world[it].start == Start::Nowhere;
        Ok(lacking.last().and_then(|need| match *need {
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
            Token::Won => None,
        }))
    }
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
    let place = view.lying.iter().find(|it| is_needed(it.object))?.place;
    let light = view.world[place].dark.as_ref().map(|_| Token::Lit(place));
    [Token::Place(place)]
        .into_iter()
        .chain(light)
        .find(|it| !relaxed.has(*it))
}
