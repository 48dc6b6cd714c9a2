//! On which attack one warrior would fall, if its opponent never did.

use super::chance::Weight;
use super::paths::{Assault, Paths, Reach, SIDE, Search};
use crate::attack::{Guard, RESPONSE_FACES, Response, STRENGTH_FACES, responses, strengths};
use crate::battle::ATTACKS_EACH;
use crate::class::Class;
use crate::stats::{Span, Stat};
use crate::warrior::{Draft, Seat};

/// Both arrays are indexed by the number of attacks faced.
pub struct Fall {
    /// The chance of being defeated by exactly that attack.
    pub on: [Weight; SIDE],
    /// The chance of still standing after it.
    pub survives: [Weight; SIDE],
}

impl Fall {
    /// The start of a sum: a fall with no weight at all.
    pub fn never_rolled() -> Self {
        Self {
            on: [Weight::default(); SIDE],
            survives: [Weight::default(); SIDE],
        }
    }

    pub fn add(&mut self, other: &Self, weight: Weight) {
        if weight.possible {
            for attack in 0..SIDE {
                self.on[attack] += other.on[attack] * weight;
                self.survives[attack] += other.survives[attack] * weight;
            }
        }
    }
}

/// The defender's fall for each defence it can have, averaged over the other rolled stats.
///
/// Defences stay apart because they also decide who goes first. `health` is the health left in
/// a battle under way; without it the defender starts at full health.
pub fn falls(defender: &Draft, attacker: &Draft, health: Option<u8>) -> Vec<Fall> {
    let evades: Vec<_> = (defender.span(Stat::Evade).values())
        .map(|evade| Steps::new(defender.class, evade))
        .collect();
    let attacks = attacker.span(Stat::Attack);
    let defences = defender.span(Stat::Defence);
    let healths = defender.span(Stat::Health);
    let mut census = Census {
        attacker: attacker.class,
        defender: defender.class,
        attacks,
        defences,
        health,
        // A rolled evade is never 0 or 1, so what can happen at one evade can happen at all.
        steps: evades[0],
        search: Search::new(),
        blows: Vec::new(),
        tallies: defences.values().map(|_| Tally::new()).collect(),
    };
    let least_lead = i16::from(attacks.low) - i16::from(defences.high);
    let most_lead = i16::from(attacks.high) - i16::from(defences.low);
    for lead in least_lead..most_lead + 1 {
        let mut full_health = healths.low;
        while full_health <= healths.high {
            full_health += census.count(lead, Span::new(full_health, healths.high));
        }
    }
    let rolls = f64::from(attacks.count()) * f64::from(healths.count()) * evades.len() as f64;
    (census.tallies.iter())
        .map(|tally| tally.fall(&evades, rolls))
        .collect()
}

/// One seat's [`falls`] in a battle that has not begun.
pub fn falls_of(seat: Seat, drafts: &[Draft; 2]) -> Vec<Fall> {
    falls(&drafts[seat.index()], &drafts[seat.other().index()], None)
}

/// The chance of each response to an attack, at one evade.
#[derive(Clone, Copy, Default)]
struct Steps {
    hit: Weight,
    regain: Weight,
    evade: Weight,
}

impl Steps {
    fn new(defender: Class, evade: u8) -> Self {
        let mut steps = Self::default();
        for (response, faces) in responses(defender, evade) {
            let weight = Weight::ratio(faces, RESPONSE_FACES);
            match response {
                Response::TakeHit => steps.hit = weight,
                Response::EvadeAndRegain => steps.regain = weight,
                Response::Evade => steps.evade = weight,
            }
        }
        steps
    }
}

/// Goes through every roll of attack, defence and health, searching once for those that play alike.
struct Census {
    attacker: Class,
    defender: Class,
    attacks: Span,
    defences: Span,
    health: Option<u8>,
    steps: Steps,
    search: Search,
    blows: Vec<(u8, f64)>,
    /// One for each defence.
    tallies: Vec<Tally>,
}

impl Census {
    /// Tallies the rolls whose attack is `lead` above their defence, for the lowest of `healths`
    /// and as many more as fall to the very same blows. Returns how many healths that was.
    fn count(&mut self, lead: i16, healths: Span) -> u8 {
        let strengths = strengths(self.attacker);
        let mut searched = None;
        let mut reach = Reach::default();
        let mut alike = 0;
        for defence in self.defences.values() {
            let attack = i16::from(defence) + lead;
            if attack < self.attacks.low.into() || attack > self.attacks.high.into() {
                continue;
            }
            let guard = Guard::new(self.defender, healths.low, defence);
            self.blows.clear();
            let mut harm = 0_u32;
            for &(strength, faces) in &strengths {
                if faces > 0 && self.steps.hit.possible {
                    let power = strength.power(attack as u8);
                    let share = f64::from(faces) / f64::from(STRENGTH_FACES);
                    self.blows.push((power, share));
                    harm = harm << 16 | harm_done(&guard, power);
                }
            }
            if searched != Some(harm) {
                let assault = Assault {
                    guard,
                    blows: &self.blows,
                    can_regain: self.steps.regain.possible,
                };
                reach = (self.search).run(&assault, self.health.unwrap_or(healths.low));
                searched = Some(harm);
            }
            if alike == 0 {
                // Only a double blow differs between these rolls, and this roll has the weakest.
                // If even that is always fatal, this search speaks for them all.
                let one_search = match self.blows[..] {
                    [(double, _), _] => guard.after_hit(healths.low, double) == 0,
                    _ => true,
                };
                alike = if one_search && !guard.can_boost() {
                    reach.overkill.min(healths.count() - 1) + 1
                } else {
                    1
                };
            }
            let tally = &mut self.tallies[usize::from(defence - self.defences.low)];
            tally.add(&self.search.defeats, reach, alike);
        }
        alike
    }
}

/// All that matters about a blow: the health it can take, without the boost and with it.
fn harm_done(guard: &Guard, power: u8) -> u32 {
    let full = guard.full_health();
    let taken = |health| u32::from(guard.damage(health, power).min(full));
    taken(full) << 8 | taken(1)
}

/// The paths to defeat, summed over rolls.
struct Tally {
    ways: [f64; SIDE * SIDE],
    most_steps: usize,
    most_hits: usize,
    /// Bit `n` is set if step `n` can defeat.
    defeats: u32,
    endless: bool,
}

impl Tally {
    fn new() -> Self {
        Self {
            ways: [0.0; SIDE * SIDE],
            most_steps: 0,
            most_hits: 0,
            defeats: 0,
            endless: false,
        }
    }

    fn add(&mut self, defeats: &[Paths], reach: Reach, rolls: u8) {
        let mut index = 0;
        while index < defeats.len() {
            let paths = &defeats[index];
            self.ways[paths.cell()] += paths.ways * rolls as f64;
            if paths.steps > self.most_steps {
                self.most_steps = paths.steps;
            }
            if paths.hits > self.most_hits {
                self.most_hits = paths.hits;
            }
            index += 1;
        }
        self.endless |= reach.endless;
        self.defeats |= if reach.returns {
            or_later(reach.defeats)
        } else {
            reach.defeats
        };
    }

    fn fall(&self, evades: &[Steps], rolls: f64) -> Fall {
        let mut on = [0.0; SIDE];
        for steps in evades {
            self.add_chances(steps, &mut on);
        }
        let can_evade = evades[0].evade.possible;
        let defeats = if can_evade {
            or_later(self.defeats)
        } else {
            self.defeats
        };
        let mut fall = Fall::never_rolled();
        let mut standing = 1.0;
        for (attack, sum) in on.iter().enumerate() {
            standing -= sum / rolls;
            fall.on[attack] = Weight {
                value: sum / rolls,
                possible: defeats >> attack & 1 == 1,
            };
            let possible = can_evade || self.endless || defeats >> attack > 1;
            fall.survives[attack] = Weight {
                value: if possible { standing.max(0.0) } else { 0.0 },
                possible,
            };
        }
        fall
    }

    /// Weighs the paths for one evade, and puts any number of plain evades before each step.
    fn add_chances(&self, chances: &Steps, on: &mut [f64; SIDE]) {
        let hit = powers(chances.hit.value, self.most_hits);
        let regain = powers(chances.regain.value, self.most_steps);
        // Horner's method, longest paths first: each round puts one more step in front.
        let mut by_attack = [0.0; SIDE];
        let mut steps = self.most_steps;
        while steps > 0 {
            let mut earlier = 0.0;
            let mut hits = 1;
            while hits <= steps && hits <= self.most_hits {
                earlier += self.ways[steps * SIDE + hits] * hit[hits] * regain[steps - hits];
                hits += 1;
            }
            let mut waiting = 0.0;
            let mut attack = 1;
            while attack + steps <= ATTACKS_EACH + 1 {
                waiting = waiting * chances.evade.value + earlier;
                earlier = by_attack[attack];
                by_attack[attack] = waiting;
                attack += 1;
            }
            steps -= 1;
        }
        for attack in 1..SIDE {
            on[attack] += by_attack[attack];
        }
    }
}

/// Sets every bit above the lowest set one: what can be put off can happen at any later attack.
fn or_later(defeats: u32) -> u32 {
    defeats | defeats.wrapping_neg()
}

fn powers(base: f64, highest: usize) -> [f64; SIDE] {
    let mut powers = [1.0; SIDE];
    for exponent in 0..highest {
        powers[exponent + 1] = powers[exponent] * base;
    }
    powers
}
