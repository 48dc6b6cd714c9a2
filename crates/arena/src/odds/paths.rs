//! Every way in which one warrior can be worn down, whatever its evade.
//!
//! A plain evade changes nothing, so a path is made of the other attacks only: its *steps*, each
//! a hit or a regain. Paths with as many steps and as many hits are equally likely at any evade,
//! so they are counted together and `fall` weighs them later.
//!
//! A warrior who is back at full health starts afresh. So only one *trip*, up to defeat or full
//! health, is followed blow by blow; it has few states. Whole paths are trips joined end to end.
//!
//! The loops are `while` loops over indices because a build for size does not inline iterators.

use super::list::List;
use crate::attack::Guard;
use crate::battle::ATTACKS_EACH;
use crate::stats::MAX_STAT;

/// The side of a table with a cell for each count of steps and of hits.
pub const SIDE: usize = ATTACKS_EACH + 1;
const HEALTHS: usize = MAX_STAT as usize + 1;

/// All the paths with these counts.
#[derive(Clone, Copy, Default)]
pub struct Paths {
    pub steps: usize,
    pub hits: usize,
    /// Their number, each weighted by the chance of its hits' strengths.
    pub ways: f64,
}

impl Paths {
    /// Cells add up: two paths joined end to end belong in the sum of their cells.
    #[inline(always)]
    pub fn cell(&self) -> usize {
        self.steps * SIDE + self.hits
    }
}

/// The steps that can happen to a warrior.
pub struct Assault<'a> {
    pub guard: Guard,
    /// Each power that can land, with its share of the hits.
    pub blows: &'a [(u8, f64)],
    pub can_regain: bool,
}

/// What whole numbers alone say about the paths.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// Bit `n` is set if the first trip can end in defeat at step `n`.
    pub defeats: u32,
    /// Whether some path goes on for as long as a battle can.
    pub endless: bool,
    /// Whether the first trip can end at full health.
    pub returns: bool,
    /// The least damage to spare in any defeating blow.
    pub overkill: u8,
}

#[derive(Clone, Copy, Default)]
struct State {
    hits: usize,
    health: u8,
    ways: f64,
}

/// Finds paths. It keeps its buffers, because rolled stats need thousands of searches.
pub struct Search {
    /// The paths to defeat that the last search found.
    pub defeats: List<Paths>,
    /// The trips that end at full health, shortest first.
    returns: List<Paths>,
    states: List<State>,
    next: List<State>,
    /// Where in `next` a count of hits and a health was last put. It is checked, never cleared.
    slots: [u16; SIDE * HEALTHS],
    /// All zero between searches.
    table: [f64; SIDE * SIDE],
}

impl Search {
    pub fn new() -> Self {
        Self {
            defeats: List::default(),
            returns: List::default(),
            states: List::default(),
            next: List::default(),
            slots: [0; SIDE * HEALTHS],
            table: [0.0; SIDE * SIDE],
        }
    }

    /// Fills `defeats` with every path from `health` to defeat.
    pub fn run(&mut self, assault: &Assault, health: u8) -> Reach {
        let full_health = assault.guard.full_health();
        let reach = self.trip(assault, health);
        if reach.returns && health == full_health {
            self.join_trips();
        } else if reach.returns {
            let mut defeats = std::mem::take(&mut self.defeats);
            let returns = std::mem::take(&mut self.returns);
            self.run(assault, full_health);
            for first in returns.iter() {
                for rest in self.defeats.iter() {
                    if first.steps + rest.steps <= ATTACKS_EACH {
                        defeats.push(Paths {
                            steps: first.steps + rest.steps,
                            hits: first.hits + rest.hits,
                            ways: first.ways * rest.ways,
                        });
                    }
                }
            }
            self.defeats = defeats;
        }
        reach
    }

    /// Follows one trip from `health`, filling `defeats` and `returns`.
    fn trip(&mut self, assault: &Assault, health: u8) -> Reach {
        let mut reach = Reach {
            overkill: u8::MAX,
            ..Reach::default()
        };
        self.defeats.clear();
        self.returns.clear();
        self.states.clear();
        self.states.push(State {
            hits: 0,
            health,
            ways: 1.0,
        });
        let mut steps = 0;
        while steps < ATTACKS_EACH && !self.states.is_empty() {
            steps += 1;
            self.step(assault, &mut reach.overkill);
            self.states.clear();
            let mut index = 0;
            let next = &*self.next;
            while index < next.len() {
                let state @ State { hits, health, ways } = next[index];
                if health == 0 {
                    reach.defeats |= 1 << steps;
                    self.defeats.push(Paths { steps, hits, ways });
                } else if health == assault.guard.full_health() {
                    self.returns.push(Paths { steps, hits, ways });
                } else {
                    self.states.push(state);
                }
                index += 1;
            }
        }
        reach.returns = !self.returns.is_empty();
        reach.endless = reach.returns || !self.states.is_empty();
        reach
    }

    /// Fills `next` with all that one more step can make of `states`.
    fn step(&mut self, assault: &Assault, overkill: &mut u8) {
        let guard = &assault.guard;
        self.next.clear();
        let mut index = 0;
        while let Some(&mut State { hits, health, ways }) = self.states.get_mut(index) {
            if assault.can_regain {
                self.arrive(hits, guard.after_regain(health), ways);
            }
            let mut blow = 0;
            while blow < assault.blows.len() {
                let (power, share) = assault.blows[blow];
                let left = guard.after_hit(health, power);
                if left == 0 && guard.damage(health, power) - health < *overkill {
                    *overkill = guard.damage(health, power) - health;
                }
                self.arrive(hits + 1, left, ways * share);
                blow += 1;
            }
            index += 1;
        }
    }

    #[inline(always)]
    fn arrive(&mut self, hits: usize, health: u8, ways: f64) {
        let slot = &mut self.slots[hits * HEALTHS + health as usize];
        match self.next.get_mut(*slot as usize) {
            Some(state) if state.hits == hits && state.health == health => state.ways += ways,
            _ => {
                *slot = self.next.len() as u16;
                self.next.push(State { hits, health, ways });
            }
        }
    }

    /// Extends `defeats` by putting any number of `returns` in front of each.
    fn join_trips(&mut self) {
        for paths in self.defeats.iter() {
            self.table[paths.cell()] = paths.ways;
        }
        self.defeats.clear();
        let mut returns = &*self.returns;
        for steps in 1..SIDE {
            while let [shorter @ .., longest] = returns
                && steps + longest.steps > ATTACKS_EACH
            {
                returns = shorter;
            }
            let mut hits = 1;
            while hits <= steps {
                let cell = steps * SIDE + hits;
                let ways = self.table[cell];
                if ways > 0.0 {
                    self.table[cell] = 0.0;
                    self.defeats.push(Paths { steps, hits, ways });
                    let mut index = 0;
                    while index < returns.len() {
                        self.table[cell + returns[index].cell()] += ways * returns[index].ways;
                        index += 1;
                    }
                }
                hits += 1;
            }
        }
    }
}
