//! Where taking and dropping are free: which things can be moved about at will, for good.
//!
//! No rule can interfere with taking or dropping a free thing, so fetching it can be undone, and
//! one in range counts as at hand. A rule is still tried with each thing that it tests both carried
//! and not.

use engine::View;
use engine::state::{Lying, Rest};
use story::{Noun, Object, RuleId, Test, Trait};

use super::relaxed::Relaxed;
use crate::Solver;
use crate::actions::{Action, ActionKind, Part, Token, lights, opposite};
use crate::bits::Bits;

/// The things that are not free. For these, the search tries every take and drop.
pub fn awkward(solver: &Solver, view: View, relaxed: &Relaxed) -> Bits<Object> {
    let mut awkward: Bits<Object> = solver.catalogue.undroppable.iter().copied().collect();
    awkward.extend(solver.catalogue.watched.iter().copied());
    // Dropping it would take it off.
    let is_worn = |it: &Object| view.world[*it].worn.is_some_and(|worn| view.has(worn));
    awkward.extend(view.world.objects().filter(is_worn));
    let mut stowings = Vec::from_iter(view.stowed.iter().map(|it| (it.object, it.holder)));
    for action in relaxed.actions(solver) {
        let mut rivals = relaxed.rivals(action);
        let hindered = match action.kind {
            ActionKind::Drop(thing) => rivals.next().map(|_| thing),
            ActionKind::Take(thing) => {
                (rivals.find(|it| !lapses(*it, thing, solver, view, relaxed))).map(|_| thing)
            }
            _ => None,
        };
        awkward.extend(hindered);
        // A rule that passes through a place picks up what is there, though nobody can walk to it.
        if action
            .destinations()
            .nth(usize::from(!action.is_event()))
            .is_some()
        {
            let finds = view.lying.iter().filter(|it| is_find(it, view));
            awkward.extend(finds.map(|it| it.object));
        }
        for thing in action.moved().filter(|it| action.gives(Token::Stowed(*it))) {
            let holders = &solver.catalogue.inert.holders.all;
            stowings.extend(
                holders
                    .iter()
                    .filter(|it| action.reads(Part::Object(**it)))
                    .map(|it| (thing, *it)),
            );
        }
        if !action.rules.is_empty() {
            let moved = action.moved().filter(|it| solver.catalogue.copied.has(*it));
            awkward.extend(moved.filter(|it| !moves_the_one_in_hand(action, *it)));
        }
    }
    // Picking up a lamp is no small matter if something else is then picked up unasked.
    for find in hidden_finds(view, relaxed) {
        awkward.add(find.object);
        for test in lights(find.place, view.world) {
            if let Part::Object(lamp) = Part::read_by(test) {
                awkward.add(lamp);
            }
        }
    }
    // It then matters where something is that such a thing may be in.
    while let Some(index) = stowings.iter().position(|it| awkward.has(it.0)) {
        awkward.add(stowings.swap_remove(index).1);
    }
    awkward
}

/// What lies in the dark, and would be picked up unasked if there were light.
pub fn hidden_finds<'a>(view: View<'a>, relaxed: &'a Relaxed) -> impl Iterator<Item = &'a Lying> {
    (view.state.lying.iter()).filter(move |it| is_hidden(it, view, relaxed) && is_find(it, view))
}

/// Whether it is picked up just by arriving.
pub fn is_find(lying: &Lying, view: View) -> bool {
    let is_collected = (view.world).has_trait(Noun::Thing(lying.object), Trait::Collected);
    lying.rest == Rest::Unfound && (is_collected || view.world.money == Some(lying.object))
}

pub fn is_loose(lying: &Lying, view: View) -> bool {
    matches!(lying.rest, Rest::Unfound | Rest::Dropped) && view.world.noun(lying.object).is_thing()
}

/// Whether it takes a light to find it.
pub fn is_hidden(lying: &Lying, view: View, relaxed: &Relaxed) -> bool {
    lying.rest == Rest::Unfound && relaxed.may_be_dark(lying.place, view.world)
}

pub fn count(things: &[Object], thing: Object) -> usize {
    things.iter().filter(|it| **it == thing).count()
}

/// `things`, less one copy for each of `others`.
pub fn without(things: &[Object], others: &[Object]) -> Vec<Object> {
    let mut things = things.to_vec();
    for other in others {
        if let Some(index) = things.iter().position(|it| it == other) {
            things.remove(index);
        }
    }
    things
}

/// Whether a rule about taking `thing` will have stopped applying by the time that it can be taken,
/// as with "take apple, if not apple hooked".
fn lapses(rule: RuleId, thing: Object, solver: &Solver, view: View, relaxed: &Relaxed) -> bool {
    let is_about = view.backpack.contains(&thing)
        || view.holders_of(thing).next().is_some()
        || (view.lying.iter()).any(|lying| lying.object == thing && is_loose(lying, view));
    let is_ended_by = |source: &Action| {
        let fails_for_good = |test: &Test| match Token::needed_by(opposite(*test)) {
            Some(token @ Token::Fact(..)) => source.gives(token) && relaxed.keeps(token),
            _ => false,
        };
        source.rule().is_some() && view.world[rule].condition.iter().any(fails_for_good)
    };
    let writers = solver.catalogue.written_by.get(Part::Object(thing)).iter();
    let mut writers = (writers.filter(|it| relaxed.allows(**it))).map(|it| &solver.actions()[*it]);
    !is_about && writers.all(|it| !it.gives(Token::Held(thing)) || is_ended_by(it))
}

/// Of several alike, a rule moves the nearest. That is certain only if it is in the backpack.
fn moves_the_one_in_hand(action: &Action, thing: Object) -> bool {
    action.needs.contains(&Token::Held(thing))
        && action.takes(Token::Held(thing))
        && action.moved().filter(|it| *it == thing).count() == 1
}
