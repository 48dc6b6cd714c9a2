//! Whether two stories work alike, whatever their words.

use std::mem::discriminant;

use story::{Effect, Exit, Rule, Sketch, World};

/// Stories that do not load cannot be compared, and are let through.
pub fn is_same(old: &Sketch, new: &Sketch) -> bool {
    let (Some(before), Some(after)) = (&old.world, &new.world) else {
        return true;
    };
    let is_same_exit =
        |a: &Exit, b: &Exit| (a.direction, a.to, &a.condition) == (b.direction, b.to, &b.condition);
    (&before.beginnings, &before.scatterings, &before.wares)
        == (&after.beginnings, &after.scatterings, &after.wares)
        && pair_off(&written_rules(before), &written_rules(after), |a, b| {
            is_same_rule(a, b)
        })
        && pair_off(&before.deeds, &after.deeds, |a, b| {
            a.condition == b.condition
        })
        && pair_off(&old.objects, &new.objects, |a, b| {
            (a.start, a.foe) == (b.start, b.foe)
        })
        && pair_off(&old.places, &new.places, |a, b| {
            a.dark == b.dark && pair_off(&a.exits, &b.exits, is_same_exit)
        })
}

fn pair_off<T>(old: &[T], new: &[T], is_same: impl Fn(&T, &T) -> bool) -> bool {
    old.len() == new.len() && old.iter().zip(new).all(|(a, b)| is_same(a, b))
}

fn written_rules(world: &World) -> Vec<&Rule> {
    world
        .rules()
        .map(|it| &world[it])
        .filter(|it| !it.is_supplied)
        .collect()
}

fn is_same_rule(old: &Rule, new: &Rule) -> bool {
    let is_same_effect = |a: &Effect, b: &Effect| {
        let has_words = a.is_text() || matches!(a, Effect::Win(_) | Effect::Lose(_));
        a == b || (has_words && discriminant(a) == discriminant(b))
    };
    (&old.trigger, &old.condition) == (&new.trigger, &new.condition)
        && pair_off(&old.effects, &new.effects, is_same_effect)
}
