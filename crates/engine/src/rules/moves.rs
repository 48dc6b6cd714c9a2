//! What a search of a story needs: the moves from a position, and when two positions are the same.

use base::order::drop_repeats;
use story::{Command, Direction, Noun, Trait, Verb, World};

use crate::state::{Rest, State};
use crate::view::View;

/// Commands that may change the [`position`]. Whatever any other command does to it, a run of
/// these does too. Some may be refused, or be answered by a rule that only says something.
pub fn moves(view: View) -> Vec<Command> {
    let world = view.world;
    if view.is_over() {
        return Vec::new();
    }
    let in_sight = view.in_sight();
    let ways = Direction::PARTICLES
        .map(|way| Some(way.into()))
        .into_iter()
        .chain([None]);
    let objects = in_sight.iter().copied().map(Some).chain(ways);
    let rules = objects.flat_map(|object| view.rules_on(object));
    // By chance, a later rule may answer in place of one that only says something.
    let changing = rules.filter(|(_, id)| !world[*id].is_only_text() || world.chances().len() > 0);
    let mut moves: Vec<Command> = changing.map(|(command, _)| command).collect();

    match view.is_fighting() {
        true => moves.push(Verb::Flee.alone()),
        false => moves.extend(view.exits(view.place).map(|(way, _)| Verb::Go.on(way))),
    }
    let lying = (view.things_at(view.place)).chain(view.stowed_in_reach().map(|it| it.object));
    moves.extend(lying.map(|thing| Verb::Take.on(Noun::Thing(thing))));
    moves.extend(
        view.wares()
            .map(|ware| Verb::Buy.on(Noun::Thing(ware.thing))),
    );
    for noun in in_sight {
        let remedy = world.entry(noun).and_then(|entry| entry.remedy);
        let is_needed = world.health.is_some_and(|full| view.health < full);
        moves.extend(
            remedy
                .filter(|_| is_needed)
                .map(|remedy| remedy.verb.on(noun)),
        );
        moves.extend(world.is_foe(noun).then(|| Verb::Attack.on(noun)));
    }
    moves.extend(
        view.backpack
            .iter()
            .map(|thing| Verb::Drop.on(Noun::Thing(*thing))),
    );
    for holder in view.open_holders() {
        moves.extend(
            view.backpack
                .iter()
                .map(|it| Verb::Put.between(Noun::Thing(*it), holder)),
        );
    }
    moves.extend((!world.events.is_empty()).then(|| idle(world)));
    drop_repeats(&mut moves);
    moves
}

/// A command that takes a turn and does nothing else.
pub fn idle(world: &World) -> Command {
    let is_unwritten = |verb: &Verb| world.triggers_on(None).iter().all(|it| it.0.verb != *verb);
    let verb = [Verb::Wait, Verb::Look, Verb::Listen, Verb::Smell]
        .into_iter()
        .find(is_unwritten);
    verb.unwrap_or(Verb::Smile).alone()
}

/// The state without the dice, and without whatever makes no difference to what can happen next in
/// this story. Two states are the same position if this gives the same for both. It can be played on.
pub fn position(world: &World, mut state: State) -> State {
    (state.seed, state.dice_position, state.offer) = (0, 0, None);
    state.name.clear();
    state.backpack.sort_unstable();
    for (value, number) in state.numbers.iter_mut().zip(world.numbers()) {
        *value = world[number].ceiling.min(*value);
    }
    // A flight from a foe goes back the way that the player came.
    if world.foes.is_empty() && !world.walks_by_memory {
        state.came_from = None;
    }
    match world.counts_visits || world.walks_by_memory {
        true => state.visited.sort_unstable(),
        false => state.visited = vec![state.place],
    }
    for lying in &mut state.lying {
        let is_collected = world.has_trait(world.noun(lying.object), Trait::Collected);
        // How a foe came to be somewhere decides whether its `falls` rule counts as moving it.
        let is_plain = !is_collected && world[lying.object].foe.is_none();
        if lying.rest == Rest::Dropped && is_plain && world[lying.place].dark.is_none() {
            lying.rest = Rest::Unfound;
        }
    }
    state.lying.sort_unstable();
    for stowed in &mut state.stowed {
        if world
            .home(world.noun(stowed.holder))
            .is_some_and(|it| world[it].dark.is_none())
        {
            stowed.rest = Rest::Unfound;
        }
    }
    state.stowed.sort_unstable();
    state
}
