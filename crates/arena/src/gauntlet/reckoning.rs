//! A finished run held against the best play: how much was skill, and how much was luck.

use super::best_play::{BestPlay, best_of};
use super::climb::Climb;
use super::grade::{Grade, SAME_CHANCE};
use super::ladder::LIVES;
use super::reasons::Reason;

#[derive(Debug, Clone, PartialEq)]
pub struct Reckoning {
    /// The chance of winning the run with the best play from the start.
    pub best_chance: f64,
    /// One for each choice made, in order.
    pub judgements: Vec<Judgement>,
    pub grade: Grade,
    /// The chance that the player had in each battle fought.
    pub battle_chances: Vec<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    /// The chance of winning the run that the choice gave up, with the lives that the player had
    /// and the best play afterwards.
    pub cost: f64,
    /// Why another option was better, if one was.
    pub reason: Option<Reason>,
}

impl Reckoning {
    pub fn new(climb: &Climb, best_play: &mut BestPlay) -> Self {
        let picks = &climb.picks;
        Self {
            best_chance: best_of(best_play.options(&[]))[LIVES],
            judgements: (0..picks.len())
                .map(|made| Judgement::new(climb, made, best_play))
                .collect(),
            grade: Grade::of(best_play, picks),
            battle_chances: (2..=picks.len())
                .map(|made| best_play.battle_chance(&picks[..made]))
                .collect(),
        }
    }

    /// The position of the choice that cost most, if any cost anything.
    pub fn costliest(&self) -> Option<usize> {
        let cost = |choice: &usize| self.judgements[*choice].cost;
        let costly = (0..self.judgements.len()).filter(|choice| cost(choice) > 0.0);
        costly.max_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// How many of these battles the player would win on average.
    pub fn expected_wins(&self) -> f64 {
        self.battle_chances.iter().sum()
    }
}

impl Judgement {
    fn new(climb: &Climb, made: usize, best_play: &mut BestPlay) -> Self {
        let earlier = &climb.picks[..made];
        let lives = climb.lives_after(made.saturating_sub(1));
        let (options, best) = (best_play.options(earlier), best_play.pick(earlier, lives));
        let cost = options[best.index()][lives] - options[climb.picks[made].index()][lives];
        let is_best = cost < SAME_CHANCE;
        Self {
            cost: if is_best { 0.0 } else { cost },
            reason: (!is_best).then(|| Reason::new(best_play, &climb.picks, made, lives, cost)),
        }
    }
}
