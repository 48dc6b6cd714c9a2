//! The words of a battle. Links freeze the events, so these may change freely.
//!
//! A word of ours always stands between a name and a number: beside a right-to-left name, the
//! number would change sides.

use base::text::{is_invisible, isolated};

use crate::attack::Strength;
use crate::battle::{ATTACKS_EACH, Attack, Battle, Effect, Outcome, Reason};
use crate::stats::Stat;
use crate::warrior::{Seat, Warrior};

/// What a line is about, so that the page can make it stand out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Hit,
    /// A hit that does no damage.
    Blocked,
    Evade,
    /// The Ninja's special, when it lands.
    DoubleStrike,
    /// The Samurai's special.
    Regain,
    /// The Brawler's special.
    LastStand,
    Defeat,
}

/// One attack in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub attacker: Seat,
    pub kind: LineKind,
    /// "Kage strikes Tomoe."
    pub action: String,
    /// "65 attack − 37 defence = 28 damage. Tomoe has 52 health left."
    pub numbers: String,
    /// What a hit led to: a last stand or a defeat.
    pub aftermath: Option<(LineKind, String)>,
}

impl Line {
    pub fn text(&self) -> String {
        match &self.aftermath {
            Some((_, aftermath)) => format!("{} {} {aftermath}", self.action, self.numbers),
            None => format!("{} {}", self.action, self.numbers),
        }
    }
}

/// A whole battle in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Log {
    /// What the log calls each warrior. The two always differ.
    pub names: [String; 2],
    /// Who goes first, and why.
    pub opening: String,
    /// One for each attack.
    pub lines: Vec<Line>,
    /// "Victory for Kage!"
    pub headline: String,
    pub result: String,
    text: String,
}

impl Log {
    pub fn new(battle: &Battle) -> Self {
        let names = log_names(battle, str::to_owned);
        Self {
            opening: opening(battle, &names),
            lines: lines(battle, &names),
            headline: match battle.outcome {
                Outcome::Win(seat) => format!("Victory for {}!", names[seat.index()]),
                Outcome::Draw => "Honours even".to_owned(),
            },
            result: result(battle, &names),
            text: plain_text(battle),
            names,
        }
    }

    /// The warriors, every attack and the result, for a text file.
    pub fn text(&self) -> String {
        self.text.clone()
    }
}

/// Whether a reader could take one name for the other.
pub(super) fn read_alike([p1, p2]: &[String; 2]) -> bool {
    let seen = |name: &str| name.replace(is_invisible, "");
    seen(p1).eq_ignore_ascii_case(&seen(p2))
}

/// Each name as `write` gives it, with its seat if the two read alike.
fn log_names(battle: &Battle, write: fn(&str) -> String) -> [String; 2] {
    let names = battle
        .warriors
        .each_ref()
        .map(|w| write(&w.name.to_string()));
    if read_alike(&names) {
        let [p1, p2] = names;
        [format!("{p1} (player 1)"), format!("{p2} (player 2)")]
    } else {
        names
    }
}

/// The log worded afresh, because a file has no markup to keep a right-to-left name in its place.
fn plain_text(battle: &Battle) -> String {
    let names = log_names(battle, isolated);
    let [p1, p2] = Seat::BOTH.map(|seat| introduce(seat, &battle.warriors[seat.index()]));
    let mut text = format!("{p1}\n{p2}\n\n{}\n", opening(battle, &names));
    for (index, line) in lines(battle, &names).iter().enumerate() {
        text += &format!("{}. {}\n", index + 1, line.text());
    }
    format!("{text}\n{}\n", result(battle, &names))
}

/// "1 attack", "2 attacks".
pub(super) fn attacks(count: usize) -> String {
    format!("{count} attack{}", if count == 1 { "" } else { "s" })
}

fn introduce(seat: Seat, warrior: &Warrior) -> String {
    let custom = if warrior.is_custom() { " (custom)" } else { "" };
    let stats = Stat::ALL.map(|stat| format!("{} {}", stat.id(), stat.text(warrior.stats[stat])));
    format!(
        "{} is {} the {}{custom}: {}.",
        seat.name(),
        isolated(&warrior.name.to_string()),
        warrior.class.name(),
        stats.join(", ")
    )
}

fn opening(battle: &Battle, names: &[String; 2]) -> String {
    let first = battle.opening.first;
    let name = &names[first.index()];
    let both = |stat| [first, first.other()].map(|seat| battle.warriors[seat.index()].stats[stat]);
    let [speed, other_speed] = both(Stat::Speed);
    let [defence, other_defence] = both(Stat::Defence);
    match battle.opening.reason {
        Reason::Faster => {
            format!("{name} is faster (speed {speed} to {other_speed}) and attacks first.")
        }
        Reason::LowerDefence => format!(
            "Both have speed {speed}. {name} has the lower defence ({defence} to {other_defence}) and attacks first."
        ),
        Reason::CoinToss => format!(
            "Both have speed {speed} and defence {defence}. {name} wins the coin toss and attacks first."
        ),
    }
}

fn lines(battle: &Battle, names: &[String; 2]) -> Vec<Line> {
    (battle.attacks.iter().enumerate())
        .map(|(index, attack)| line(battle, names, attack, index))
        .collect()
}

fn line(battle: &Battle, names: &[String; 2], attack: &Attack, index: usize) -> Line {
    let (own, other) = (attack.attacker.index(), attack.attacker.other().index());
    let (attacker, defender) = (&names[own], &names[other]);
    let warrior = &battle.warriors[own];
    let after = attack.after[other];
    let double = attack.strength == Strength::Double;
    let turn = index / 2;

    let verbs = warrior.class.verbs();
    let verb = verbs[(turn + own) % verbs.len()];
    let how = if double { " with double strength" } else { "" };
    let strike = format!("{attacker} {verb} {defender}{how}");
    let dodge = ["dodges", "ducks just in time", "leaps clear"][index % 3];
    let miss = format!("{attacker} attacks{how}, but {defender} {dodge}");

    let (kind, action, sum) = match attack.effect {
        Effect::Evaded => (LineKind::Evade, miss + ".", "Evaded: no damage".to_owned()),
        Effect::Regained { health } => {
            let cap = if health == 0 { " (already full)" } else { "" };
            (
                LineKind::Regain,
                miss + " and takes a healing breath!",
                format!("Evaded: regains {health} health{cap}"),
            )
        }
        Effect::Hit {
            power,
            defence,
            damage,
            ..
        } => {
            let (kind, ending) = match (double, damage) {
                (true, 0) => (LineKind::DoubleStrike, ", but even that bounces off!"),
                (true, _) => (LineKind::DoubleStrike, "!"),
                (false, 0) => (LineKind::Blocked, ", but the blow bounces off."),
                (false, _) => (LineKind::Hit, "."),
            };
            let times = if double { "2 × " } else { "" };
            let base = warrior.stats[Stat::Attack];
            let equals = if power < defence { " leaves" } else { " =" };
            let sum = format!("{times}{base} attack − {defence} defence{equals} {damage} damage");
            (kind, strike + ending, sum)
        }
    };
    let aftermath = match attack.effect {
        Effect::Hit { .. } if after.health == 0 => {
            Some((LineKind::Defeat, format!("{defender} is defeated!")))
        }
        Effect::Hit {
            boosts: true,
            defence,
            ..
        } => {
            let change = if after.defence > defence {
                format!("rises from {defence} to {}", after.defence)
            } else {
                format!("is already at its limit of {defence}")
            };
            let text = format!("{defender} makes a last stand: defence {change}!");
            Some((LineKind::LastStand, text))
        }
        _ => None,
    };
    Line {
        attacker: attack.attacker,
        kind,
        action,
        numbers: format!("{sum}. {defender} has {} health left.", after.health),
        aftermath,
    }
}

fn result(battle: &Battle, names: &[String; 2]) -> String {
    let count = battle.attacks.len();
    match battle.outcome {
        Outcome::Win(seat) => format!(
            "{} wins after {}, with {} health left!",
            names[seat.index()],
            attacks(count),
            battle.conditions_after(count)[seat.index()].health
        ),
        Outcome::Draw => {
            format!("It is a draw: both still stand after {ATTACKS_EACH} attacks each.")
        }
    }
}
