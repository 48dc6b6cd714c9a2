//! The odds of two fixed warriors, worked out in steps that a pupil can check with a calculator.

use super::assault::Assault;
use super::telling::spoken_names;
use crate::battle::{first_by_speed, first_by_stats};
use crate::odds::{Attempt, Chance, Forecast, Odds, Race};
use crate::stats::Stat;
use crate::warrior::{Draft, Seat, Warrior, roll_warriors};

/// The attacks from which on a battle ends less often than this share one row.
const RARE: f64 = 0.005;

#[derive(Debug, Clone, PartialEq)]
pub struct Working {
    /// The hits that each needs and how many land, and who goes first.
    pub summary: String,
    /// For each seat, what its attacks do.
    pub attacks: [Vec<String>; 2],
    /// One sum, or one for each side of a coin toss.
    pub sums: Vec<Sum>,
    /// After a coin toss, how the two sums make the odds.
    pub average: Option<String>,
}

/// The chance that the battle ends at each attack.
#[derive(Debug, Clone, PartialEq)]
pub struct Sum {
    pub first: Seat,
    /// The attacks that can end it, up to the rare ones.
    pub steps: Vec<Attempt>,
    /// Each seat's chance of winning after those, if either has any.
    pub later: Option<[Chance; 2]>,
    pub odds: Odds,
    /// One of its rows, in words.
    pub example: Option<String>,
}

impl Working {
    /// `None` unless all ten stats are fixed.
    pub fn new(drafts: &[Draft; 2]) -> Option<Self> {
        if drafts.iter().any(Draft::has_rolled_stats) {
            return None;
        }
        let (warriors, names) = (roll_warriors(drafts, 0), spoken_names(drafts));
        let first = first_by_stats(warriors.each_ref().map(|warrior| warrior.stats));
        let firsts = first.map_or(Seat::BOTH.to_vec(), |seat| vec![seat]);
        let races: Vec<Race> = (firsts.iter().map(|&it| Race::new(&warriors, it))).collect();
        let assaults = Seat::BOTH.map(|seat| Assault::new(&warriors, &names, seat));
        let [p1, p2] = assaults.each_ref().map(Assault::in_short);
        let average = |seat: Seat| {
            let [heads, tails] = [0, 1].map(|toss| races[toss].odds.win(seat));
            let (name, chance) = (&names[seat.index()], Forecast::new(drafts).odds.win(seat));
            format!("{name} wins ({heads} + {tails}) ÷ 2 = {chance}")
        };
        let both = || {
            format!(
                "Over both sides of the coin, {}, and {}.",
                average(Seat::P1),
                average(Seat::P2)
            )
        };
        Some(Self {
            average: first.is_none().then(both),
            summary: format!("{p1} {p2} {}", opening(&warriors, &names, first)),
            attacks: assaults.map(|assault| assault.lines(&races[0])),
            sums: races.iter().map(|race| Sum::new(race, &names)).collect(),
        })
    }
}

/// The drafts with each rolled stat fixed at the middle of its range.
pub fn with_middling_stats(drafts: &[Draft; 2]) -> [Draft; 2] {
    drafts.each_ref().map(|draft| {
        Stat::ALL.into_iter().fold(draft.clone(), |draft, stat| {
            let span = draft.span(stat);
            draft.with(stat, span.low.midpoint(span.high))
        })
    })
}

impl Sum {
    fn new(race: &Race, names: &[String; 2]) -> Self {
        let mut steps = race.steps.clone();
        steps.retain(|step| step.ends() != Chance::Impossible);
        let mut later = [Chance::Impossible; 2];
        while let [_, .., last] = steps[..]
            && later[0].value() + later[1].value() + last.ends().value() < RARE
        {
            let pooled = &mut later[last.attacker.index()];
            *pooled = Chance::Open(pooled.value() + last.ends().value());
            steps.pop();
        }
        // A row in which the attacker may have fallen shows both halves of the product.
        let telling = steps.iter().find(|step| step.standing != Chance::Certain);
        Self {
            first: race.steps[0].attacker,
            example: telling.or(steps.first()).map(|step| example(step, names)),
            steps,
            later: (later != [Chance::Impossible; 2]).then_some(later),
            odds: race.odds,
        }
    }
}

fn opening(warriors: &[Warrior; 2], names: &[String; 2], first: Option<Seat>) -> String {
    let Some(first) = first else {
        return "Speed and defence are equal, so a coin decides who goes first.".to_owned();
    };
    let name = &names[first.index()];
    let both = |stat| [first, first.other()].map(|seat| warriors[seat.index()].stats[stat]);
    if first_by_speed(both(Stat::Speed)).is_some() {
        let [own, other] = both(Stat::Speed);
        format!("{name} goes first, with speed {own} against {other}.")
    } else {
        let [own, other] = both(Stat::Defence);
        format!(
            "Speed is equal, so {name} goes first, with the lower defence: {own} against {other}."
        )
    }
}

fn example(step: &Attempt, names: &[String; 2]) -> String {
    let [name, other] = [step.attacker, step.attacker.other()].map(|seat| &names[seat.index()]);
    let (turn, finishes, standing) = (step.attack, step.finishes, step.standing);
    let alive = match standing {
        Chance::Certain => format!("{other} cannot have won yet"),
        _ => format!(
            "Taking {other}'s earlier finishes away from 100% leaves {standing} for {name} to be \
             still standing"
        ),
    };
    format!(
        "Turn {turn} is {name}'s, with a {finishes} chance of being the finishing hit. {alive}. So \
         {name} wins on this turn in {finishes} × {standing} = {} of battles.",
        step.ends()
    )
}
