//! What the last command of a trap costs the player, found by giving things back one at a time.

use base::order::Order;
use engine::State;
use engine::state::Lying;
use story::{Command, Fact, Number, Object, Place, RuleId, Start};

use crate::Solver;
use crate::actions::Part;
use crate::plays::{Route, put_down};
use crate::search::{Goal, Graph};
use crate::shortcuts::things::{is_loose, without};
use crate::work::Worked;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Harm {
    /// Where the player is on giving the command.
    pub place: Place,
    pub command: Command,
    /// The rule that answers it.
    pub rule: Option<RuleId>,
    pub loss: Option<Loss>,
    /// What else has been dropped beside a thing that is left. Any one of them might have been enough.
    pub beside: Vec<Object>,
    /// Whether it is known that nobody can return to where the loss lies, or else to `place`.
    pub is_cut_off: bool,
}

/// With this made good, the story could still be won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// A phrase that would have opened the way back.
    TooSoon(Fact),
    /// A thing that now lies out of reach, perhaps with others.
    Left(Object, Place),
    Gone(Object),
    Money,
    /// A phrase that is now remembered, or else forgotten.
    Fact(Fact, bool),
    Health,
    /// A number, and what it has come to.
    Number(Number, u16),
    /// A thing that the player had not yet come by.
    Without(Object),
    /// The way back from this place.
    WayBack(Place),
}

impl Harm {
    pub(super) fn of(graph: &mut Graph, trap: &Route) -> Option<Self> {
        let (leg, after, solver) = (trap.legs.last()?, trap.state(), graph.solver.clone());
        let loss = solver
            .work
            .on_share(2, || loss(graph, &leg.state, after))
            .unwrap_or(None);
        let behind = match loss {
            Some(Loss::Left(_, place)) => place,
            _ => leg.state.place,
        };
        let is_beside = |thing: &Object| {
            matches!(loss, Some(Loss::Left(left, _)) if left != *thing)
                && trap.legs.iter().any(|it| it.command == put_down(*thing))
        };
        let beside = after.lying_at(behind).iter().map(|it| it.object);
        let can_return = || Graph::new(&solver, Goal::Visit(behind)).can_win(after);
        Some(Harm {
            place: leg.state.place,
            command: leg.command,
            rule: leg.rule,
            loss,
            beside: beside.filter(is_beside).collect(),
            is_cut_off: solver.work.on_share(2, can_return) == Ok(false),
        })
    }
}

fn loss(graph: &mut Graph, before: &State, after: &State) -> Worked<Option<Loss>> {
    let solver = graph.solver.clone();
    let (world, view) = (solver.world, solver.view(after));
    let mended = |mend: &dyn Fn(&mut State)| {
        let mut state = after.clone();
        mend(&mut state);
        state
    };
    let node = graph.add(before)?;
    let matters = &graph.position(node).matters;
    let unset = world
        .facts()
        .filter(|it| !before.has(*it) && !after.has(*it));
    for fact in unset.filter(|it| before.place != after.place && matters.has(Part::Fact(*it))) {
        let state = mended(&|it| it.remember(fact));
        let node = graph.add(&state)?;
        if graph.position(node).is_in_range(before.place, &state) && graph.can_win(&state)? {
            return Ok(Some(Loss::TooSoon(fact)));
        }
    }
    for number in world
        .numbers()
        .filter(|it| before.numbers[it.index()] != after.numbers[it.index()])
    {
        if graph.can_win(&mended(&|it| {
            it.numbers[number.index()] = before.numbers[number.index()]
        }))? {
            return Ok(Some(Loss::Number(number, after.numbers[number.index()])));
        }
    }
    if let Some(thing) = missed_thing(graph, before, after)? {
        let position = graph.position(node);
        let was_near =
            |it: &Lying| before.lying.contains(it) && position.is_in_range(it.place, before);
        let mut lying = after.lying.iter().filter(|it| it.object == thing);
        let lying = lying.find(|it| is_loose(it, view) && was_near(it));
        return Ok(Some(
            lying.map_or(Loss::Gone(thing), |it| Loss::Left(thing, it.place)),
        ));
    }

    let mut guesses = vec![(Loss::Money, mended(&|it| it.coins = before.coins))];
    for fact in world.facts().filter(|it| before.has(*it) != after.has(*it)) {
        let state = mended(&|state| match after.has(fact) {
            true => state.forget(fact),
            false => state.remember(fact),
        });
        guesses.push((Loss::Fact(fact, after.has(fact)), state));
    }
    for object in world.objects().filter(|it| matters.has(Part::Object(*it))) {
        solver.work.spend(after.lying.len())?;
        let lying = |state: &State| state.lying.iter().copied().find(|it| it.object == object);
        if let (Some(gone), None) = (lying(before), lying(after)) {
            guesses.push((Loss::Gone(object), mended(&|it| it.lay(gone))));
        }
    }
    guesses.push((
        Loss::Health,
        mended(&|it| it.health = world.health.unwrap_or(0)),
    ));
    let things = world
        .objects()
        .filter(|it| world.noun(*it).is_thing() && matters.has(Part::Object(*it)));
    for thing in things.filter(|it| !before.backpack.contains(it)) {
        solver.work.spend(after.lying.len())?;
        guesses.push((Loss::Without(thing), with_in_hand(after, &[thing])));
    }
    guesses.push((
        Loss::WayBack(after.place),
        mended(&|it| it.place = before.place),
    ));
    for (loss, state) in guesses {
        if state != *after && graph.can_win(&state)? {
            return Ok(Some(loss));
        }
    }
    Ok(None)
}

fn with_in_hand(state: &State, things: &[Object]) -> State {
    let mut state = state.clone();
    state.lying.retain(|it| !things.contains(&it.object));
    state.stowed.retain(|it| !things.contains(&it.object));
    state.backpack.extend(things);
    state
}

/// One of the fewest things that were within reach before, and would put matters right if they still were.
fn missed_thing(graph: &mut Graph, before: &State, after: &State) -> Worked<Option<Object>> {
    let (solver, mut reach) = (graph.solver.clone(), Vec::new());
    for state in [before, after] {
        let node = graph.add(state)?;
        let (position, view) = (graph.position(node), solver.view(state));
        let near = state
            .lying
            .iter()
            .filter(|it| position.is_in_range(it.place, state));
        let things = near.filter(|it| is_loose(it, view)).map(|it| it.object);
        reach.push(Vec::from_iter(state.backpack.iter().copied().chain(things)));
    }
    let mut can_win_with = |things: &[Object]| graph.can_win(&with_in_hand(after, things));
    let mut missed = without(&reach[0], &reach[1]);
    if missed.is_empty() || !can_win_with(&missed)? {
        return Ok(None);
    }
    // What the player put down comes first, and is the last to be ruled out.
    missed.order_by(|it| !is_moved(*it, before, &solver));
    for thing in missed.clone().into_iter().rev() {
        let others = without(&missed, &[thing]);
        if can_win_with(&others)? {
            missed = others;
        }
    }
    Ok(missed.first().copied())
}

fn is_moved(thing: Object, state: &State, solver: &Solver) -> bool {
    let mut lying = state.lying.iter().filter(|it| it.object == thing);
    lying.all(|it| solver.world[thing].start != Start::In(it.place))
}
