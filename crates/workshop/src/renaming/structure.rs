//! Whether two stories work alike, whatever their words.

use std::mem::discriminant;

use story::{Effect, Exit, Rule, Sketch, World};

/// A story with mistakes is compared as far as it could be read.
pub fn is_same(old: &Sketch, new: &Sketch) -> bool {
    let is_same_exit =
        |a: &Exit, b: &Exit| (a.direction, a.to, &a.condition) == (b.direction, b.to, &b.condition);
    let is_same_setup = |(a, b): (&World, &World)| {
        (&a.beginnings, &a.scatterings, &a.wares) == (&b.beginnings, &b.scatterings, &b.wares)
            && pair_off(&a.deeds, &b.deeds, |a, b| a.condition == b.condition)
    };
    // A new name can mend a line that used it already, and that must change the story.
    new.mistakes.len() < old.mistakes.len()
        || (old.world.as_ref().zip(new.world.as_ref())).is_none_or(is_same_setup)
            && pair_off(&old.rules, &new.rules, is_same_rule)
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

fn is_same_rule(old: &Rule, new: &Rule) -> bool {
    let is_same_effect = |a: &Effect, b: &Effect| {
        let has_words = a.is_text() || matches!(a, Effect::Win(_) | Effect::Lose(_));
        a == b || (has_words && discriminant(a) == discriminant(b))
    };
    (&old.trigger, &old.condition) == (&new.trigger, &new.condition)
        && pair_off(&old.effects, &new.effects, is_same_effect)
}
