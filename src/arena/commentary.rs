//! Words for the classes and the odds: what the charts show, as text.

use super::battle::Outcome;
use super::class::Special;
use super::narration::attacks;
use super::odds::{Chance, LengthBar, Lengths, Timeline};

/// A winner who had less than this chance has caused an upset.
const UPSET_BELOW: f64 = 0.4;
/// A winner who had more than this chance was the favourite.
const FAVOURITE_ABOVE: f64 = 0.6;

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
        let chance = self.odds[0].of(outcome);
        if outcome == Outcome::Draw {
            return format!("The chance of a draw was {chance}.");
        }
        let judgement = match chance {
            Chance::Certain => "Never in doubt",
            _ if chance.value() < UPSET_BELOW => "An upset",
            _ if chance.value() > FAVOURITE_ABOVE => "The favourite won",
            _ => "A close match",
        };
        format!("{judgement}: {chance} to win at the start.")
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
