//! The exact chance of winning a run with the best play, from any point in it.
//!
//! It works back from the champion: a battle is worth the average of what its outcomes lead to,
//! and a choice is worth its best option. It is given only a [`Ladder`], so it cannot read the dice.

use std::collections::BTreeMap;

use super::ladder::{CHAMPION, LIVES, Ladder, MOST_BATTLES, Pick, rung_of};
use crate::class::Class;
use crate::odds::Opponent;
use crate::stats::{Stat, Stats};

/// A chance of winning the run for each number of lives left, from none.
pub type ByLives = [f64; LIVES + 1];

/// [`BestPlay::study`] goes through the ways to make this many choices, one way at a time.
const STUDIED_PICKS: u32 = 5;

pub struct BestPlay {
    pub(super) ladder: Ladder,
    pub(super) rivals: Vec<Opponent>,
    /// Gifts in another order often make the same warrior, so each is worked out once per battle.
    known: BTreeMap<u64, usize>,
    chances: Vec<ByLives>,
    studied: usize,
}

impl BestPlay {
    pub fn new(ladder: Ladder) -> Self {
        Self {
            rivals: (ladder.rivals.iter())
                .map(|rival| Opponent::new(&rival.warrior))
                .collect(),
            ladder,
            known: BTreeMap::new(),
            chances: Vec::new(),
            studied: 0,
        }
    }

    /// Does a small piece of the work ahead of time, and says what share is done if there is more.
    /// Answers are the same without it, but the first takes long enough to stall a page.
    pub fn study(&mut self) -> Option<f64> {
        let digit = |place| Pick::ALL[self.studied / 3_usize.pow(place) % 3];
        let picks: Vec<Pick> = (0..STUDIED_PICKS).map(digit).collect();
        self.after(&picks);
        self.studied += 1;
        let all = 3_usize.pow(STUDIED_PICKS);
        (self.studied < all).then(|| self.studied as f64 / all as f64)
    }

    /// What each option is worth at the choice that follows `picks`.
    pub fn options(&mut self, picks: &[Pick]) -> [ByLives; 3] {
        Pick::ALL.map(|pick| self.after(&[picks, &[pick]].concat()))
    }

    /// The best option at the choice that follows `picks`; the first, if several tie.
    pub fn pick(&mut self, picks: &[Pick], lives: usize) -> Pick {
        let options = self.options(picks);
        let worth = |pick: Pick| options[pick.index()][lives];
        let better = |best, pick| {
            if worth(pick) > worth(best) {
                pick
            } else {
                best
            }
        };
        Pick::ALL.into_iter().fold(Pick::First, better)
    }

    /// The chance of winning the battle that the last of `picks`, a gift, leads to.
    pub fn battle_chance(&mut self, picks: &[Pick]) -> f64 {
        let rival = &mut self.rivals[rung_of(picks.len() - 2)];
        (self.ladder.warrior_after(picks)).map_or(0.0, |it| rival.chance_for(it.class, it.stats))
    }

    fn after(&mut self, picks: &[Pick]) -> ByLives {
        match (self.ladder.warrior_after(picks), picks.len()) {
            (None, _) => best_of(self.options(picks)),
            (Some(warrior), 1) => self.before_gift(0, warrior.class, warrior.stats),
            (Some(warrior), made) => self.before_battle(made - 2, warrior.class, warrior.stats),
        }
    }

    fn before_gift(&mut self, battle: usize, class: Class, stats: Stats) -> ByLives {
        if battle == MOST_BATTLES {
            return ByLives::default();
        }
        let gifts = self.ladder.rival_in(battle).gifts;
        best_of(gifts.map(|gift| self.before_battle(battle, class, gift.given_to(stats))))
    }

    fn before_battle(&mut self, battle: usize, class: Class, stats: Stats) -> ByLives {
        let [a, b, c, d, e] = Stat::ALL.map(|stat| stats[stat]);
        let key = u64::from_le_bytes([battle as u8, class as u8, a, b, c, d, e, 0]);
        if let Some(&position) = self.known.get(&key) {
            return self.chances[position];
        }
        let win = self.rivals[rung_of(battle)].chance_for(class, stats);
        let later = self.before_gift(battle + 1, class, stats);
        let mut chances = ByLives::default();
        for lives in 1..=LIVES {
            let if_won = if battle < CHAMPION { later[lives] } else { 1.0 };
            chances[lives] = win * if_won + (1.0 - win) * later[lives - 1];
        }
        self.known.insert(key, self.chances.len());
        self.chances.push(chances);
        chances
    }
}

/// The best option may differ with the lives left.
pub(super) fn best_of([a, b, c]: [ByLives; 3]) -> ByLives {
    std::array::from_fn(|lives| a[lives].max(b[lives]).max(c[lives]))
}
