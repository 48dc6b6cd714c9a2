//! Whether the Gauntlet is a real game, from exact chances. For the report:
//! `cargo test --lib gauntlet::tests::balance -- --ignored --nocapture`.
//!
//! A habit is one class and one order of liking for the nine gifts. All 3 × 9! are tried.

use std::collections::BTreeMap;

use super::*;
use crate::Class;
use crate::gauntlet::best_play::best_of;
use crate::gauntlet::gift::{PLAIN, TRADES};
use crate::gauntlet::ladder::MOST_BATTLES;

const SEEDS: u64 = 200;
/// The ways to take one gift on each rung.
const PLANS: usize = 3_usize.pow(RUNGS as u32);

/// The chance of winning the run, given the chance of each battle that it could have.
fn run_chance(battle_chances: &[f64]) -> f64 {
    let (mut by_lives, mut won) = ([0.0; LIVES + 1], 0.0);
    by_lives[LIVES] = 1.0;
    for (battle, win) in battle_chances.iter().enumerate() {
        for lives in 1..=LIVES {
            let here = std::mem::take(&mut by_lives[lives]);
            by_lives[lives - 1] += here * (1.0 - win);
            *(if battle < CHAMPION {
                &mut by_lives[lives]
            } else {
                &mut won
            }) += here * win;
        }
    }
    won
}

/// One ladder, played in every way that pays no heed to the lives left.
struct Survey {
    best_play: BestPlay,
    picks: Vec<Pick>,
    battle_chances: Vec<f64>,
    /// The chance of choosing at random.
    random: f64,
    /// For each warrior in turn, each plan's chance. A rematch takes the champion's gift again.
    plans: Vec<f64>,
}

impl Survey {
    fn new(seed: u64) -> Self {
        let mut survey = Self {
            best_play: BestPlay::new(Ladder::new(seed)),
            picks: Vec::new(),
            battle_chances: Vec::new(),
            random: 0.0,
            plans: Vec::new(),
        };
        survey.explore();
        survey
    }

    fn explore(&mut self) {
        if self.battle_chances.len() == MOST_BATTLES {
            let chance = run_chance(&self.battle_chances);
            self.random += chance / 3_f64.powi(self.picks.len() as i32);
            if self.picks[RUNGS..]
                .iter()
                .all(|pick| *pick == self.picks[RUNGS])
            {
                self.plans.push(chance);
            }
            return;
        }
        for pick in Pick::ALL {
            self.picks.push(pick);
            if self.picks.len() > 1 {
                (self.battle_chances).push(self.best_play.battle_chance(&self.picks));
            }
            self.explore();
            self.picks.pop();
            self.battle_chances.pop();
        }
    }

    /// Takes whichever warrior and gift are best for the next battle.
    fn greedy(&mut self, warriors: &[Pick]) -> f64 {
        let mut lines: Vec<Vec<Pick>> = warriors.iter().map(|pick| vec![*pick]).collect();
        let mut chances = Vec::new();
        for _ in 0..MOST_BATTLES {
            let longer = |line: &Vec<Pick>| Pick::ALL.map(|pick| [&line[..], &[pick]].concat());
            let (chance, line) = (lines.iter().flat_map(longer))
                .map(|line| (self.best_play.battle_chance(&line), line))
                .reduce(|best, next| if next.0 > best.0 { next } else { best })
                .unwrap();
            chances.push(chance);
            lines = vec![line];
        }
        run_chance(&chances)
    }
}

fn gifts() -> Vec<&'static Gift> {
    PLAIN.iter().chain(&TRADES).collect()
}

/// Calls `visit` with every order of `items`.
fn each_order(items: &mut [usize], fixed: usize, visit: &mut impl FnMut(&[usize])) {
    if fixed == items.len() {
        return visit(items);
    }
    for next in fixed..items.len() {
        items.swap(fixed, next);
        each_order(items, fixed + 1, visit);
        items.swap(fixed, next);
    }
}

/// The best of all the habits that take one class, and gifts in one order of liking. Each ladder
/// comes as its offers, with its plans' chances.
fn best_habit(ladders: &[(Vec<[usize; 3]>, Vec<f64>)]) -> (f64, String) {
    let mut offers: Vec<[usize; 3]> = ladders.iter().flat_map(|it| it.0.clone()).collect();
    offers.sort_unstable();
    offers.dedup();
    let numbered = |offer| offers.binary_search(offer).unwrap();
    let rungs: Vec<Vec<usize>> =
        (ladders.iter().map(|it| it.0.iter().map(numbered).collect())).collect();

    // Many orders make the same choice from every offer.
    let mut habits = BTreeMap::new();
    each_order(&mut Vec::from_iter(0..gifts().len()), 0, &mut |ranks| {
        let favourite = |&[a, b, c]: &[usize; 3]| match ranks[a].min(ranks[b]).min(ranks[c]) {
            best if best == ranks[a] => 0_u8,
            best => 1 + u8::from(best != ranks[b]),
        };
        let choices: Vec<u8> = offers.iter().map(favourite).collect();
        habits.entry(choices).or_insert_with(|| ranks.to_vec());
    });
    let mut best = (0.0, String::new());
    for (choices, ranks) in habits {
        let mut sums = [0.0; 3];
        for (rungs, (_, plans)) in rungs.iter().zip(ladders) {
            let plan =
                (rungs.iter()).fold(0, |plan, offer| plan * 3 + usize::from(choices[*offer]));
            for (class, sum) in sums.iter_mut().enumerate() {
                *sum += plans[class * PLANS + plan] / SEEDS as f64;
            }
        }
        for (class, chance) in Class::ALL.into_iter().zip(sums) {
            if chance > best.0 {
                let mut liked: Vec<_> = ranks.iter().zip(gifts()).collect();
                liked.sort_by_key(|(rank, _)| **rank);
                let names: Vec<_> = liked.iter().map(|(_, gift)| gift.name).collect();
                best = (chance, format!("{}; {}", class.name(), names.join(", ")));
            }
        }
    }
    best
}

#[test]
#[ignore = "takes most of a minute, and the golden tests pin all that it depends on"]
fn thought_beats_chance_haste_and_habit() {
    let [mut best, mut random, mut greedy, mut helped] = [0.0; 4];
    let (mut hardest, mut best_classes, mut ladders) = (1.0_f64, [0; 3], Vec::new());
    for seed in 1..=SEEDS {
        let mut survey = Survey::new(seed);
        let chance = best_of(survey.best_play.options(&[]))[LIVES];
        let warrior = survey.best_play.pick(&[], LIVES);
        assert!(survey.plans.iter().all(|plan| *plan < chance + 1e-12));
        hardest = hardest.min(chance);
        best_classes[warrior.index()] += 1;
        best += chance / SEEDS as f64;
        random += survey.random / SEEDS as f64;
        greedy += survey.greedy(&Pick::ALL) / SEEDS as f64;
        helped += survey.greedy(&[warrior]) / SEEDS as f64;
        let number = |gift| gifts().iter().position(|known| *known == gift).unwrap();
        let rivals = survey.best_play.ladder.rivals.iter();
        ladders.push((
            rivals.map(|rival| rival.gifts.map(number)).collect(),
            survey.plans,
        ));
    }
    let (habit, habit_name) = best_habit(&ladders);

    println!("Chance of winning a run, averaged over seeds 1 to {SEEDS}:");
    for (chance, play) in [
        (best, "the best play"),
        (hardest, "the best play on the hardest ladder"),
        (random, "random choices"),
        (greedy, "the best for the next battle"),
        (helped, "the same, given the best warrior"),
        (habit, &format!("the best habit ({habit_name})")),
    ] {
        println!("{:5.1}%  {play}", 100.0 * chance);
    }
    println!(
        "Seeds on which each of {:?} is best: {best_classes:?}",
        Class::ALL
    );

    assert!(best >= 0.80);
    assert!(best - random >= 0.35);
    assert!(best - greedy >= 0.12);
    assert!(best - habit >= 0.12);
    assert!(best_classes.iter().all(|seeds| seeds * 5 >= SEEDS));
}
