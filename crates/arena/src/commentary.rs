//! Words for the classes and the odds: what the charts show, as text.

use crate::battle::Outcome;
use crate::class::Special;
use crate::narration::{attacks, read_alike};
use crate::odds::{Chance, LengthBar, Lengths, Timeline};
use crate::warrior::Draft;

/// A winner who would take less than this share of the battles that someone wins caused an upset.
const UPSET_BELOW: f64 = 0.4;
/// A winner who would take more than this share was the favourite.
const FAVOURITE_ABOVE: f64 = 0.6;
/// From this chance of a draw, the winner's chance no longer tells the loser's.
const NOTABLE_DRAW: f64 = 0.01;

/// What the form's odds call each side: its name, or else its class.
pub fn odds_labels(drafts: &[Draft; 2]) -> [String; 2] {
    let labels = drafts.each_ref().map(|draft| match &draft.name {
        Some(name) => name.to_string(),
        None => draft.class.name().to_owned(),
    });
    if read_alike(&labels) {
        // The seat comes first, because a narrow screen cuts a label's end.
        let [p1, p2] = labels;
        [format!("P1 {p1}"), format!("P2 {p2}")]
    } else {
        labels
    }
}

/// A difference between two chances, in percentage points: "12.5 points".
pub fn points(chance: f64) -> String {
    match chance < 0.001 {
        true => "under 0.1 points".to_owned(),
        false => format!("{} points", tenths(chance * 100.0)),
    }
}

pub(super) fn tenths(number: f64) -> String {
    let tenths = (number * 10.0).round() as u32;
    format!("{}.{}", tenths / 10, tenths % 10)
}

impl Special {
    pub fn name(self) -> &'static str {
        match self {
            Self::DoubleStrike { .. } => "Double strike",
            Self::Regain { .. } => "Healing breath",
            Self::LastStand { .. } => "Last stand",
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::DoubleStrike { chance } => {
                format!("Each attack has a {chance}% chance of double strength.")
            }
            Self::Regain { chance, health } => {
                format!("Each evade has a {chance}% chance of regaining {health} health.")
            }
            Self::LastStand { below, defence } => {
                format!("Defence rises by {defence} once health is below {below}%.")
            }
        }
    }
}

impl Timeline {
    /// How likely the outcome was once the stats were rolled.
    pub fn verdict(&self, outcome: Outcome) -> String {
        let odds = self.odds[0];
        let draw = odds.of(Outcome::Draw);
        let Outcome::Win(seat) = outcome else {
            return format!("The chance of a draw was {draw}.");
        };
        let (winner, loser) = (odds.win(seat), odds.win(seat.other()));
        let share = winner.value() / (winner.value() + loser.value());
        let judgement = match (winner, loser) {
            (Chance::Certain, _) => "Never in doubt",
            (_, Chance::Impossible) => "Never in danger",
            _ if share < UPSET_BELOW => "An upset",
            _ if share > FAVOURITE_ABOVE => "The favourite won",
            _ => "A close match",
        };
        let start = format!("{judgement}: {winner} to win at the start");
        if draw.value() < NOTABLE_DRAW {
            format!("{start}.")
        } else {
            format!("{start}, {loser} to lose and {draw} to draw.")
        }
    }

    /// The turning point in a sentence, if there was one. `names` are the log's.
    pub fn turning_point_text(&self, outcome: Outcome, names: &[String; 2]) -> Option<String> {
        let point = self.turning_point?;
        let subject = match outcome {
            Outcome::Win(seat) => format!("the chance that {} would win", names[seat.index()]),
            Outcome::Draw => "the chance of a draw".to_owned(),
        };
        Some(format!(
            "The turning point was attack {}: {subject} went from {} to {}.",
            point.attack, point.before, point.after
        ))
    }
}

impl Lengths {
    /// The plot in a sentence or two.
    pub fn summary(&self) -> String {
        let (likeliest, chance) = self.likeliest();
        match self.usual() {
            _ if chance == Chance::Certain => format!("Every battle lasts {}.", attacks(likeliest)),
            (low, high) if low == high => format!("Most battles last {} ({chance}).", attacks(low)),
            (low, high) => format!(
                "Most battles last {low} to {high} attacks. The likeliest length is {likeliest} ({chance})."
            ),
        }
    }
}

impl LengthBar {
    /// "7 attacks", or "19 attacks or more".
    pub fn label(&self) -> String {
        attacks(self.attacks) + if self.or_more { " or more" } else { "" }
    }
}
