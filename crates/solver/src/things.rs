//! Where taking and dropping are free: which things can be moved about at will, for good.

use engine::View;
use engine::state::{Lying, Rest};
use story::{Check, Effect, Noun, Object, RuleId, Test, Trait};

use crate::Solver;
use crate::action::{Action, ActionKind, moved_by};
use crate::relaxed::{RelaxedReachability, may_be_dark};
use crate::token::{Token, Tokens};

/// The things that are not free. For these, the search tries every take and drop.
pub fn awkward(solver: &Solver, view: View, relaxed: &RelaxedReachability) -> Tokens {
    let mut awkward = Tokens::none(view.world);
    for action in relaxed.actions(solver) {
        let mut rivals = relaxed.rivals(action);
        match action.kind {
            ActionKind::Drop(thing) if rivals.next().is_some() => awkward.add(Token::Held(thing)),
            ActionKind::Take(thing)
                if rivals.any(|it| !lapses(it, thing, solver, view, relaxed)) =>
            {
                awkward.add(Token::Held(thing))
            }
            _ => {}
        }
        for thing in action.effects(view.world).filter_map(moved_by) {
            if has_copies(thing, view) && !moves_the_one_in_hand(action, thing, view) {
                awkward.add(Token::Held(thing));
            }
        }
    }
    for lying in view.lying.iter().filter(|it| is_hidden(it, view)) {
        if is_collected(lying.object, view) {
            awkward.add(Token::Held(lying.object));
        }
    }
    awkward
}

pub fn is_loose(lying: &Lying, view: View) -> bool {
    matches!(lying.rest, Rest::Unfound | Rest::Dropped) && view.world.noun(lying.object).is_thing()
}

/// Whether it takes a light to find it.
pub fn is_hidden(lying: &Lying, view: View) -> bool {
    lying.rest == Rest::Unfound && may_be_dark(lying.place, view.world, view.state)
}

pub fn is_collected(object: Object, view: View) -> bool {
    (view.world).has_trait(Noun::Thing(object), Trait::Collected)
}

pub fn count(things: &[Object], thing: Object) -> usize {
    things.iter().filter(|it| **it == thing).count()
}

/// Whether a rule about taking `thing` will have stopped applying by the time that it can be taken,
/// as with "take apple, if not apple hooked".
fn lapses(
    rule: RuleId,
    thing: Object,
    solver: &Solver,
    view: View,
    relaxed: &RelaxedReachability,
) -> bool {
    let is_about = view.backpack.contains(&thing)
        || (view.lying.iter()).any(|lying| lying.object == thing && is_loose(lying, view));
    let is_ended_by = |source: &Action| {
        let is_failed = |test: &Test| match (test.check, test.wanted) {
            (Check::Remembered(fact), false) => source.gives.contains(&Token::Fact(fact)),
            _ => false,
        };
        source.rule().is_some() && view.world[rule].condition.iter().any(is_failed)
    };
    let mut actions = relaxed.actions(solver);
    !is_about && actions.all(|it| !it.gives.contains(&Token::Held(thing)) || is_ended_by(it))
}

fn has_copies(object: Object, view: View) -> bool {
    let noun = view.world.noun(object);
    let lying = view.lying.iter().filter(|lying| lying.object == object);
    !view.world.is_money(noun)
        && (view.world.ware(noun).is_some() || lying.count() + count(&view.backpack, object) > 1)
}

/// Of several alike, a rule moves the nearest. That is certain only if it is in the backpack.
fn moves_the_one_in_hand(action: &Action, thing: Object, view: View) -> bool {
    let mut moves = (action.effects(view.world)).filter(|it| moved_by(it) == Some(thing));
    action.needs.contains(&Token::Held(thing))
        && moves.next() != Some(&Effect::Get(thing))
        && moves.next().is_none()
}
