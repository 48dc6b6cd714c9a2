//! The grade for skill. It is given the ladder and the choices, and nothing that the dice decide.
//!
//! The best gift can depend on the lives left, which the dice do decide. So a choice is marked for
//! each number of lives that the player might have had, and gets the kindest of those marks.
//!
//! Being an average, the grade neither rewards nor punishes a run that ends early.

use super::best_play::BestPlay;
use super::ladder::{LIVES, Pick, RUNGS};

/// Chances that differ by less than this are equal but for rounding.
pub(super) const SAME_CHANCE: f64 = 1e-12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    D,
    C,
    B,
    A,
    APlus,
}

/// Each grade's least skill, letter and meaning.
const SCALE: [(f64, &str, &str); 5] = [
    (0.0, "D", "Plenty to discover"),
    (0.55, "C", "Some good ideas"),
    (0.72, "B", "Good choices"),
    (0.86, "A", "Sharp choices"),
    (0.97, "A+", "Masterly choices"),
];

impl Grade {
    pub const ALL: [Self; 5] = [Self::D, Self::C, Self::B, Self::A, Self::APlus];

    pub fn of(best_play: &mut BestPlay, picks: &[Pick]) -> Self {
        let skill = skill(best_play, picks);
        let is_earned = |grade: &Self| skill >= SCALE[*grade as usize].0;
        Self::ALL.into_iter().rfind(is_earned).unwrap_or(Self::D)
    }

    /// As it is shown, and as saves spell it.
    pub fn letter(self) -> &'static str {
        SCALE[self as usize].1
    }

    pub fn from_letter(letter: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.letter() == letter)
    }

    pub fn meaning(self) -> &'static str {
        SCALE[self as usize].2
    }
}

/// The average mark, from 0 for the worst option to 1 for the best. A choice counts for as much as
/// was at stake in it. A rematch's gift does not count, since only the dice bring one about.
pub(super) fn skill(best_play: &mut BestPlay, picks: &[Pick]) -> f64 {
    let (mut earned, mut at_stake) = (0.0, 0.0);
    for (made, pick) in picks.iter().enumerate().take(1 + RUNGS) {
        let options = best_play.options(&picks[..made]);
        let battles = made.saturating_sub(1);
        let possible_lives = LIVES.saturating_sub(battles).max(1)..LIVES + 1;
        let (mut mark, mut stake) = (0.0_f64, 0.0);
        for lives in possible_lives.clone() {
            let [a, b, c] = options.map(|option| option[lives]);
            let (worst, best) = (a.min(b).min(c), a.max(b).max(c));
            let taken = options[pick.index()][lives];
            mark = match best - taken < SAME_CHANCE {
                true => 1.0,
                false => mark.max((taken - worst) / (best - worst)),
            };
            stake += (best - worst) / possible_lives.len() as f64;
        }
        earned += mark * stake;
        at_stake += stake;
    }
    if at_stake > 0.0 {
        earned / at_stake
    } else {
        1.0
    }
}
