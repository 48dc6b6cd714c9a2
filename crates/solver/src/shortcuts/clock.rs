//! When it matters how many turns go by, so that walking and fetching are no longer free.
//!
//! An event that matters is *asleep* while it waits for something that no free move can bring
//! about. One that waits for the player to be somewhere makes that place a zone of its own.

use engine::View;
use story::{Check, Place, Test};

use super::relevance::Matters;
use crate::Solver;
use crate::actions::{Action, Part, Token};
use crate::bits::Bits;

/// What the events that matter mean for one position.
#[derive(Default)]
pub struct Clock {
    /// Whether an event could come at the end of this turn or a later one.
    pub is_wound: bool,
    /// Whether one could come before anything else that matters is done.
    pub is_ticking: bool,
    /// Where an event may meet the player.
    pub places: Vec<Place>,
    /// What the events ask about.
    asks: Bits<Part>,
    /// What they may take away.
    takes: Bits<Token>,
}

impl Clock {
    pub fn new(solver: &Solver, view: View, matters: &Matters) -> Self {
        let mut clock = Clock::default();
        for event in matters
            .each_action(solver)
            .filter(|it| solver.catalogue.is_unasked(it))
        {
            let is_tick = event.is_tick(view.world);
            clock.is_wound |= is_tick;
            clock
                .asks
                .extend(matters.relaxed.tests(event, view.world).map(Part::read_by));
            clock.takes.extend(event.footprint.takes.iter().copied());
            let is_awake = !is_tick || !is_asleep(&event.condition, view, matters);
            clock.is_ticking |=
                is_tick && is_awake && event.place.is_none_or(|it| it == view.place);
            clock.places.extend(event.place);
        }
        clock
    }

    /// Whether `action` may change what an event asks about, and so when that comes.
    pub fn is_stirred_by(&self, action: &Action) -> bool {
        let mut writes = action.footprint.writes.iter();
        writes.any(|part| !part.is_staged() && self.asks.has(*part))
    }

    /// Whether an event that comes with `action` may take `token` away.
    pub fn may_take(&self, action: &Action, token: Token) -> bool {
        self.takes.has(token) && (action.shifts_player() || self.is_stirred_by(action))
    }
}

fn is_asleep(condition: &[Test], view: View, matters: &Matters) -> bool {
    condition.iter().any(|test| match test.check {
        Check::Remembered(_) | Check::Number(..) | Check::At(..) | Check::Within(..) => {
            !view.holds(&[*test])
        }
        Check::Carrying(it) => {
            !view.holds(&[*test]) && (!matters.is_free(it) || view.world.money == Some(it))
        }
        Check::Either(either) if test.wanted => view.world[either]
            .iter()
            .all(|it| is_asleep(it, view, matters)),
        Check::Either(_)
        | Check::Here(_)
        | Check::In(_)
        | Check::Fighting(_)
        | Check::SeenEverywhere
        | Check::Won
        | Check::Chance(_) => false,
    })
}
