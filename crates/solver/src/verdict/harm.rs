//! What the last command of a trap costs the player, found by giving things back one at a time.

use engine::State;
use story::{Command, Fact, Object, Place, RuleId};

use crate::plays::Route;
use crate::search::Graph;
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
}

/// With this made good, the story could still be won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// A thing that now lies out of reach, perhaps with others.
    Left(Object, Place),
    Gone(Object),
    /// A phrase that is now remembered, or else forgotten.
    Fact(Fact, bool),
    Health,
    /// The way back from this place.
    WayBack(Place),
}

impl Harm {
    pub(super) fn of(graph: &mut Graph, trap: &Route) -> Option<Self> {
        let leg = trap.legs.last()?;
        let work = graph.solver.work.clone();
        Some(Harm {
            place: leg.state.place,
            command: leg.command,
            rule: leg.rule,
            loss: work
                .on_share(2, || loss(graph, &leg.state, trap.state()))
                .unwrap_or(None),
        })
    }
}

fn loss(graph: &mut Graph, before: &State, after: &State) -> Worked<Option<Loss>> {
    if let Some(thing) = missed_thing(graph, before, after)? {
        let view = graph.solver.view(after);
        let lying = after
            .lying
            .iter()
            .find(|it| it.object == thing && is_loose(it, view));
        return Ok(Some(
            lying.map_or(Loss::Gone(thing), |it| Loss::Left(thing, it.place)),
        ));
    }
    let mended = |mend: &dyn Fn(&mut State)| {
        let mut state = after.clone();
        mend(&mut state);
        state
    };
    let mut guesses: Vec<(Loss, State)> = Vec::new();
    let world = graph.solver.world;
    guesses.extend((world.money).map(|it| (Loss::Gone(it), mended(&|it| it.coins = before.coins))));
    for fact in world.facts().filter(|it| before.has(*it) != after.has(*it)) {
        let state = mended(&|state| match after.has(fact) {
            true => state.facts.retain(|it| *it != fact),
            false => state.remember(fact),
        });
        guesses.push((Loss::Fact(fact, after.has(fact)), state));
    }
    for gone in
        (before.lying.iter()).filter(|it| !after.lying.iter().any(|now| now.object == it.object))
    {
        guesses.push((Loss::Gone(gone.object), mended(&|it| it.lay(*gone))));
    }
    guesses.push((Loss::Health, mended(&|it| it.health = before.health)));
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
    let mut can_win_with = |things: &[Object]| {
        let mut state = after.clone();
        state.lying.retain(|it| !things.contains(&it.object));
        state.backpack.extend(things);
        graph.can_win(&state)
    };
    let mut missed = without(&reach[0], &reach[1]);
    if missed.is_empty() || !can_win_with(&missed)? {
        return Ok(None);
    }
    // What the player put down comes first, and is the last to be ruled out.
    missed.sort_by_cached_key(|it| !is_moved(*it, before, &solver));
    for thing in missed.clone().into_iter().rev() {
        let others = without(&missed, &[thing]);
        if can_win_with(&others)? {
            missed = others;
        }
    }
    Ok(missed.first().copied())
}

fn is_moved(thing: Object, state: &State, solver: &crate::Solver) -> bool {
    let mut lying = state.lying.iter().filter(|it| it.object == thing);
    lying.all(|it| solver.world[thing].start != story::Start::In(it.place))
}
