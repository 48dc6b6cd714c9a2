//! The ways of making a parting: for each piece of luggage, whether it comes along or where it stays.

use story::{Object, Place};

use super::step::After;
use super::{MacroAction, Position};

pub struct Packing {
    /// The parting, with all the luggage that is not in question.
    base: MacroAction,
    is_moving: bool,
    /// Each thing in question, and where it may be left. `None` is with the player, and comes first.
    options: Vec<(Object, Vec<Option<Place>>)>,
}

impl Packing {
    /// Luggage that is not `in_question` stays with the player.
    pub fn new(
        from: &Position,
        parting: &MacroAction,
        after: &After,
        in_question: &dyn Fn(Object) -> bool,
    ) -> Self {
        let mut packing = Packing {
            base: parting.clone(),
            is_moving: parting.place != after.state.place || after.is_timed,
            options: Vec::new(),
        };
        // For a player who does not move, leaving a thing in this zone is the same as keeping it.
        let zones = from.spots(parting.place).into_iter();
        let spots: Vec<_> = zones
            .skip(usize::from(!packing.is_moving))
            .map(Some)
            .collect();
        for &thing in after.luggage.iter().flatten() {
            if packing.is_moving && parting.set_down.contains(&thing) {
                packing.options.push((thing, spots.clone()));
            } else if in_question(thing) {
                packing
                    .options
                    .push((thing, [&[None], &spots[..]].concat()));
            } else {
                keep(&mut packing.base, thing, packing.is_moving);
            }
        }
        packing
    }

    /// The only way, if nothing is in question.
    pub fn sole(&self) -> Option<MacroAction> {
        self.options.is_empty().then(|| self.base.clone())
    }

    /// Counts through all the ways. The first brings as much as it can.
    pub fn nth(&self, mut number: usize) -> Option<MacroAction> {
        let packed = self.pack(|_, options| {
            let option = options[number % options.len()];
            number /= options.len();
            option
        });
        (number == 0).then_some(packed)
    }

    /// The ways that leave one thing somewhere, and then those that leave everything in one zone.
    pub fn simple(&self) -> Vec<MacroAction> {
        let mut ways = Vec::new();
        for (chosen, (_, options)) in self.options.iter().enumerate() {
            for &spot in &options[1..] {
                ways.push(self.pack(|index, own| if index == chosen { spot } else { own[0] }));
            }
        }
        let spots = self.options.iter().take(1).flat_map(|(_, options)| options);
        ways.extend(spots.flatten().map(|spot| self.pack(|_, _| Some(*spot))));
        ways
    }

    fn pack(
        &self,
        mut choose: impl FnMut(usize, &[Option<Place>]) -> Option<Place>,
    ) -> MacroAction {
        let mut packed = self.base.clone();
        for (index, (thing, options)) in self.options.iter().enumerate() {
            match choose(index, options) {
                Some(place) => packed.left.push((*thing, place)),
                None => keep(&mut packed, *thing, self.is_moving),
            }
        }
        packed
    }
}

fn keep(parting: &mut MacroAction, thing: Object, is_moving: bool) {
    match is_moving {
        true => parting.carried.push(thing),
        false => parting.shown.push(thing),
    }
}
