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
    let ways = [
        Some(Direction::Up.into()),
        Some(Direction::Down.into()),
        None,
    ];
    let objects = in_sight.iter().copied().map(Some).chain(ways);
    let rules = objects.flat_map(|object| view.rules_on(object));
    let changing = rules.filter(|(_, id)| !world[*id].is_only_text());
    let mut moves: Vec<Command> = changing.map(|(command, _)| command).collect();

    match view.is_fighting() {
        true => moves.push(Verb::Flee.alone()),
        false => moves.extend(view.exits(view.place).map(|(way, _)| Verb::Go.on(way))),
    }
    let lying = view.things_at(view.place);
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
    drop_repeats(&mut moves);
    moves
}

/// The state without the dice, and without whatever makes no difference to what can happen next in
/// this story. Two states are the same position if this gives the same for both. It can be played on.
pub fn position(world: &World, mut state: State) -> State {
    (state.seed, state.dice_position, state.offer) = (0, 0, None);
    state.backpack.sort_unstable();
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
    state
}
