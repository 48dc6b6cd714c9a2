//! The Lab's plots, in words.

use base::text::{capitalised, counted, grouped, in_a_list, isolated};

use super::band::Band;
use super::sweep::{Curve, NO_SWING};
use super::trial::Score;
use crate::commentary::{odds_labels, points};
use crate::odds::Chance;
use crate::warrior::Draft;

/// Swings are ranked in steps of this much, so that rounding cannot break a tie.
const TIE: f64 = 1e-6;

/// What a sentence calls each side.
pub fn spoken_names(drafts: &[Draft; 2]) -> [String; 2] {
    odds_labels(drafts).map(|label| isolated(&label))
}

pub fn result(name: &str, score: Score) -> String {
    let (battles, wins) = (
        counted(score.battles as usize, "battle"),
        grouped(score.wins),
    );
    format!(
        "After {battles}, {name} has won {wins}: a share of {}.",
        score.share()
    )
}

pub fn guess_verdict(guess: u32, exact: Chance) -> String {
    let error = f64::from(guess) / 100.0 - exact.value();
    let verdict = match error {
        // A guess is a whole number, so none can be nearer.
        _ if error.abs() <= 0.005 => "as close as a guess can be".to_owned(),
        0.0.. => format!("{} too high", points(error)),
        _ => format!("{} too low", points(-error)),
    };
    format!("You guessed {guess}%, and the exact chance is {exact}. That is {verdict}.")
}

/// In wins as well as shares, since a long trial can miss the band by less than a share shows.
pub fn band_text(Band { low, high }: Band) -> String {
    match low == high {
        true => format!("{} ({})", counted(high.wins as usize, "win"), high.share()),
        false => format!(
            "{} to {} wins ({} to {})",
            grouped(low.wins),
            grouped(high.wins),
            low.share(),
            high.share()
        ),
    }
}

/// Whether the present trial is a usual one, and how many of the `earlier` ones were.
pub fn band_verdict(score: Score, earlier: &[Score], exact: Chance) -> String {
    let band = Band::new(score.battles, exact);
    let mut words = format!(
        "At least 95% of trials of {} have {}. Your trial has {}, which is {}",
        counted(score.battles as usize, "battle"),
        band_text(band),
        grouped(score.wins),
        match band.holds(score) {
            true => "inside that band.",
            false => "outside that band. Up to 1 trial in 20 lands there by pure luck.",
        }
    );
    if !earlier.is_empty() {
        let is_usual = |it: &&Score| Band::new(it.battles, exact).holds(**it);
        let usual = earlier.iter().chain([&score]).filter(is_usual).count();
        words += &format!(
            " Of your last {} trials, {usual} landed inside.",
            earlier.len() + 1
        );
    }
    words
}

/// The stats in order of how far each can move the chance of the warrior called `name`.
pub fn ranking(name: &str, curves: &[Curve]) -> String {
    let (mut moving, idle): (Vec<_>, Vec<_>) = curves.iter().partition(|it| it.swing() > NO_SWING);
    let rank = |curve: &&Curve| -((curve.swing() / TIE).round() as i64);
    moving.sort_by_cached_key(rank);
    let Some(best) = moving.first().map(rank) else {
        return format!("No single stat changes {name}'s chance in this range.");
    };
    let (leaders, others) = moving.split_at(moving.partition_point(|it| rank(it) == best));
    let mut words = match leaders {
        [leader] => {
            let (stat, [worst, best]) = (leader.stat, leader.extreme_values());
            let [worst, best] = [worst, best].map(|value| stat.text(value));
            format!(
                "{} matters most: going from {worst} to {best} moves {name}'s chance {}.",
                stat.name(),
                swing_text(leader)
            )
        }
        _ => format!("{} matter most.", capitalised(&listed(leaders, with_swing))),
    };
    if !others.is_empty() {
        let verb = if others.len() == 1 { "comes" } else { "come" };
        words += &format!(" Then {verb} {}.", listed(others, with_swing));
    }
    if !idle.is_empty() {
        let verb = if idle.len() == 1 { "makes" } else { "make" };
        let stats = listed(&idle, |curve| curve.stat.id().to_owned());
        words += &format!(
            " {} {verb} no difference in this range.",
            capitalised(&stats)
        );
    }
    if curves.iter().any(Curve::dips) {
        words += " A line dips where more of a stat changes who goes first, or when a last stand begins.";
    }
    words
}

/// A plot's caption: "from 9.5% to 30.6%".
pub fn swing_text(curve: &Curve) -> String {
    let [lowest, highest] = curve.extremes().map(|chance| chance.to_string());
    if lowest != highest {
        format!("from {lowest} to {highest}")
    } else if curve.swing() > NO_SWING {
        format!("by {}", points(curve.swing()))
    } else {
        format!("always {lowest}")
    }
}

fn with_swing(curve: &Curve) -> String {
    let swing = swing_text(curve);
    format!(
        "{} ({})",
        curve.stat.id(),
        swing.trim_start_matches("from ")
    )
}

/// "health", "health and speed", "health, speed and evade".
fn listed(curves: &[&Curve], words: fn(&Curve) -> String) -> String {
    let all: Vec<String> = curves.iter().map(|curve| words(curve)).collect();
    in_a_list(&all, "and")
}
