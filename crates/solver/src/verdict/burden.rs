//! What makes a story too hard to judge, so that its author knows what to simplify.

use engine::State;
use story::{Command, Object, Place, RuleId};

use crate::Solver;
use crate::actions::{ActionKind, Part, Token};
use crate::search::{Goal, Position};
use crate::shortcuts::partial_order::first_straying;
use crate::shortcuts::relevance::{Matters, Plain};
use crate::shortcuts::things::hidden_finds;
use crate::work::Worked;

/// With fewer, the things that must be followed from place to place are seldom the trouble.
const MANY_AWKWARD_THINGS: usize = 3;
const MANY_PLACES: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Burden {
    Layouts,
    Backpack,
    Means,
    SeenEverywhere,
    /// A rule that gives money.
    Money(RuleId),
    /// A place where something is picked up unasked once there is light.
    DarkFind(Place),
    /// One of many things that cannot be freely taken and dropped.
    Awkward(Object),
    /// A command that cannot be taken back, and where it is given.
    OneWay(Command, Option<Place>, Option<RuleId>),
    /// An event that makes turns count, or that meets the player somewhere.
    Event(RuleId),
    /// Something that things can be put in, where that makes a difference.
    Holder(Object),
    /// A rule that forgets what keeps an exit open.
    Shutting(RuleId),
    /// Many rules that get in each other's way.
    Tangle,
    Size,
}

impl Burden {
    /// The likeliest one, to judge by the shortcuts that cannot be used at the start.
    pub(super) fn of(solver: &Solver) -> Worked<Self> {
        let (world, goal) = (solver.world, Goal::any_win(solver.world));
        let start = Position::new(solver, State::new(world, 0), &goal)?;
        let matters = &start.matters;
        let money = world.money.filter(|it| matters.has(Part::Object(*it)));
        let mut actions = matters.each_action(solver);
        let mint = money.and_then(|money| actions.find(|it| it.gives(Token::Held(money)))?.rule());
        let mut awkward: Vec<Object> = world.objects().collect();
        awkward.retain(|it| matters.has(Part::Object(*it)) && !matters.is_free(*it));
        let view = solver.view(&start.state);
        let mut finds = hidden_finds(view, &matters.relaxed).map(|it| it.place);
        let dark_find = finds.find(|place| start.finds.contains(place));
        let events = matters
            .each_action(solver)
            .filter(|it| it.is_event() && !world[it.rules[0]].is_supplied);
        let event = events
            .min_by_key(|it| !it.is_tick(world))
            .map(|it| Burden::Event(it.rules[0]));
        let holder = matters.each_action(solver).find_map(|it| match it.kind {
            ActionKind::Stow(_, holder) => Some(Burden::Holder(holder)),
            _ => None,
        });
        let is_blind = start.plain.is_some_and(Plain::is_blind);
        if let Some(burden) = event.or(holder).filter(|_| !is_blind && !world.is_gamebook) {
            return Ok(burden);
        }
        Ok(match (start.plain, mint, dark_find) {
            _ if world.places().len() > MANY_PLACES => Burden::Size,
            (Some(Plain::Cramped), ..) => Burden::Backpack,
            (Some(Plain::Loophole), ..) => Burden::Means,
            (Some(Plain::Gamebook | Plain::Ticking), ..) => Burden::Tangle,
            _ if matters.has(Part::Visits) => Burden::SeenEverywhere,
            (None, _, Some(place)) => Burden::DarkFind(place),
            _ if awkward.len() >= MANY_AWKWARD_THINGS => Burden::Awkward(awkward[0]),
            (None, Some(rule), None) => Burden::Money(rule),
            (None, None, None) => match first_straying(solver, &start, &goal)? {
                Some(action) => match shutter(solver, matters) {
                    Some(rule) => Burden::Shutting(rule),
                    None if world.backpack.is_some() => Burden::Backpack,
                    None => Burden::OneWay(action.command, action.place, action.rule()),
                },
                None => Burden::Tangle,
            },
        })
    }
}

fn shutter(solver: &Solver, matters: &Matters) -> Option<RuleId> {
    let walks = matters
        .each_action(solver)
        .filter(|it| matches!(it.kind, ActionKind::Walk(_)));
    let mut needs = walks.flat_map(|it| &it.needs);
    let open =
        needs.find(|it| matches!(it, Token::Fact(_, true)) && !matters.relaxed.keeps(**it))?;
    matters
        .each_action(solver)
        .find(|it| it.takes(*open))?
        .rule()
}
