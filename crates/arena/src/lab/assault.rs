//! What one fixed warrior's attacks do to another, in sums that a pupil can check.

use base::text::counted;

use crate::attack::{Guard, Strength};
use crate::battle::ATTACKS_EACH;
use crate::class::Special;
use crate::odds::{Chance, Race};
use crate::stats::Stat;
use crate::warrior::{Seat, Warrior};

/// Two products that differ by less than this share are the same.
const ROUNDING: f64 = 1e-9;
/// A longer product is written as a power.
const MOST_FACTORS: usize = 5;

pub struct Assault<'a> {
    seat: Seat,
    attacker: &'a Warrior,
    defender: &'a Warrior,
    /// What to call those two.
    name: &'a str,
    target: &'a str,
    guard: Guard,
    /// The defender's, as ordinary hits wear it down.
    healths: Vec<u8>,
}

impl<'a> Assault<'a> {
    pub fn new(warriors: &'a [Warrior; 2], names: &'a [String; 2], seat: Seat) -> Self {
        let (own, other) = (seat.index(), seat.other().index());
        let Warrior { class, stats, .. } = warriors[other];
        let guard = Guard::new(class, stats[Stat::Health], stats[Stat::Defence]);
        Self {
            seat,
            attacker: &warriors[own],
            defender: &warriors[other],
            name: &names[own],
            target: &names[other],
            guard,
            healths: guard
                .healths_under(warriors[own].stats[Stat::Attack])
                .collect(),
        }
    }

    pub fn in_short(&self) -> String {
        let (name, lands) = (self.name, 100 - self.defender.stats[Stat::Evade]);
        match self.healths[..] {
            [ref before @ .., 0] => {
                let hits = self.hits(before.len());
                format!("{name} needs {hits}, and lands {lands}% of attacks.")
            }
            _ => format!("{name} cannot win with ordinary hits."),
        }
    }

    pub fn lines(&self, race: &Race) -> Vec<String> {
        let (target, evade) = (self.target, self.defender.stats[Stat::Evade]);
        let lands = 100 - evade;
        let mut lines = vec![
            self.hits_needed(),
            format!("{target} evades {evade}% of attacks, so {lands}% hit."),
        ];
        if let Special::DoubleStrike { chance } = self.attacker.class.special() {
            let harm = self.harm(Strength::Double, self.guard.full_health());
            lines.push(format!("{chance}% are double strikes, which do {harm}."));
        }
        let own_steps = race.steps.iter().filter(|step| step.attacker == self.seat);
        let finishes: Vec<Chance> = own_steps.map(|step| step.finishes).collect();
        let Some(first) = finishes.iter().position(|it| *it != Chance::Impossible) else {
            lines.push(format!(
                "So {target} can never be beaten in {ATTACKS_EACH} attacks."
            ));
            return lines;
        };
        lines.push(quickest_finish(first + 1, lands, finishes[first]));
        if let Some(&next) = finishes
            .get(first + 1)
            .filter(|it| **it != Chance::Impossible)
        {
            lines.push(next_finish(first + 1, evade, finishes[first], next));
        }
        lines
    }

    /// How ordinary hits wear the defender down, with its special if that comes into it.
    fn hits_needed(&self) -> String {
        let (target, healths) = (self.target, &self.healths);
        let (full, hits) = (healths[0], healths.len() - 1);
        let mut words = format!("A hit does {}. ", self.harm(Strength::Normal, full));
        let makes_a_stand = |&health: &u8| health > 0 && self.guard.is_boosted(health);
        if let Some(so_far) = healths.iter().position(makes_a_stand) {
            words += &format!(
                "After {}, {target}'s last stand begins, and a hit then does {}. ",
                counted(so_far, "hit"),
                self.harm(Strength::Normal, healths[so_far])
            );
        }
        if healths[hits] > 0 {
            return words + &format!("Such hits alone can never beat {target}.");
        }
        words += &format!(
            "{target} has {full} health, so it takes {}.",
            self.hits(hits)
        );
        if let Special::Regain { health, .. } = self.defender.class.special()
            && hits > 1
            && (1..100).contains(&self.defender.stats[Stat::Evade])
        {
            words += &format!(" Each healing breath gives back {health}, so it may take more.");
        }
        words
    }

    /// "3 hits", or "3 ordinary hits" where double strikes could do it in fewer.
    fn hits(&self, count: usize) -> String {
        match self.attacker.class.special() {
            Special::DoubleStrike { .. } if count > 1 => counted(count, "ordinary hit"),
            _ => counted(count, "hit"),
        }
    }

    /// "65 − 37 = 28 damage".
    fn harm(&self, strength: Strength, health: u8) -> String {
        let power = strength.power(self.attacker.stats[Stat::Attack]);
        let defence = self.guard.defence(health);
        match self.guard.damage(health, power) {
            0 => format!("no damage, as {power} does not get past defence {defence}"),
            damage => format!("{power} − {defence} = {damage} damage"),
        }
    }
}

/// The first figure of a warrior's column, multiplied out. `lands` is the percentage that hit.
fn quickest_finish(hits: usize, lands: u8, chance: Chance) -> String {
    let product = match hits {
        ..=MOST_FACTORS => vec![format!("{lands}%"); hits].join(" × "),
        _ => format!("{lands}% to the power of {hits}"),
    };
    // Whatever the hits do not account for is the chance of enough double strikes among them.
    let doubles = chance.value() / (f64::from(lands) / 100.0).powi(hits as i32);
    let needs_doubles = doubles < 1.0 - ROUNDING;
    let doubles = Chance::Open(doubles);
    let sum = match (hits, needs_doubles) {
        (1, false) => format!("one hit: {chance}"),
        (1, true) => format!("one double strike that hits: {product} × {doubles} = {chance}"),
        (_, false) => format!("{hits} hits in a row: {product} = {chance}"),
        (_, true) => format!(
            "{hits} hits in a row, with enough double strikes among them ({doubles}): \
             {product} × {doubles} = {chance}"
        ),
    };
    format!("The quickest finish is {sum}.")
}

/// The second figure, multiplied out too unless a special has a hand in it.
fn next_finish(hits: usize, evade: u8, quickest: Chance, next: Chance) -> String {
    let with_an_evade = hits as f64 * f64::from(evade) / 100.0 * quickest.value();
    if (with_an_evade - next.value()).abs() > ROUNDING * next.value() {
        return "A later finish adds up every order of hits, evades and specials that leads to it."
            .to_owned();
    }
    let sum = match hits {
        1 => format!("an evade first: {evade}%"),
        _ => format!(
            "one evade too, which can come before any of the {hits} hits: {hits} ways × {evade}%"
        ),
    };
    format!("The next quickest has {sum} × {quickest} = {next}. Later ones have more evades.")
}
