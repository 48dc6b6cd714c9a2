//! The best play and the reckoning, against plainer ways to the same figures.

use std::collections::HashMap;

use super::*;
use crate::battle::fight;
use crate::gauntlet::grade::skill;
use crate::{Forecast, Outcome, Seat, Stat, Warrior, points};

/// Follows every choice and every outcome in turn, with the odds of the Arena's form.
struct Enumeration {
    ladder: Ladder,
    odds: HashMap<(usize, &'static str, [u8; 5]), f64>,
}

impl Enumeration {
    fn choosing(&mut self, warrior: &Warrior, battle: usize, lives: usize) -> f64 {
        if lives == 0 {
            return 0.0;
        }
        let options = Pick::ALL.map(|pick| self.taking(warrior, pick, battle, lives));
        options.into_iter().fold(0.0, f64::max)
    }

    fn taking(&mut self, warrior: &Warrior, pick: Pick, battle: usize, lives: usize) -> f64 {
        let rival = &self.ladder.rivals[battle.min(6)];
        let mut warrior = warrior.clone();
        warrior.stats = rival.gifts[pick.index()].given_to(warrior.stats);
        let key = (
            battle.min(6),
            warrior.class.id(),
            Stat::ALL.map(|stat| warrior.stats[stat]),
        );
        let forecast = || Forecast::new(&[warrior.draft(), rival.warrior.draft()]);
        let win = *(self.odds.entry(key)).or_insert_with(|| forecast().odds.win(Seat::P1).value());
        let if_won = match battle {
            0..6 => self.choosing(&warrior, battle + 1, lives),
            _ => 1.0,
        };
        win * if_won + (1.0 - win) * self.choosing(&warrior, battle + 1, lives - 1)
    }

    /// What each option was worth at one of a run's choices.
    fn options(&mut self, climb: &Climb, made: usize) -> [f64; 3] {
        match climb.ladder.warrior_after(&climb.picks[..made]) {
            None => (climb.ladder.warriors.each_ref()).map(|warrior| self.choosing(warrior, 0, 3)),
            Some(warrior) => {
                let lives = climb.lives_after(made - 1);
                Pick::ALL.map(|pick| self.taking(&warrior, pick, made - 1, lives))
            }
        }
    }
}

#[test]
fn the_chance_and_every_cost_agree_with_plain_enumeration() {
    for seed in [1, 2, 42] {
        let climb = played_at_random(seed).climb();
        let reckoning = reckon(&climb);
        let mut plain = Enumeration {
            ladder: climb.ladder.clone(),
            odds: HashMap::new(),
        };
        assert_eq!(reckoning.judgements.len(), climb.picks.len());
        for (made, judgement) in reckoning.judgements.iter().enumerate() {
            let options = plain.options(&climb, made);
            let best = options.into_iter().fold(0.0, f64::max);
            let cost = best - options[climb.picks[made].index()];
            assert!(
                (judgement.cost - cost).abs() < 1e-11,
                "seed {seed}, choice {made}"
            );
            assert!(made > 0 || (reckoning.best_chance - best).abs() < 1e-11);
        }
    }
}

#[test]
fn the_best_play_wins_simulated_runs_as_often_as_it_says() {
    const RUNS: u32 = 10_000;
    for seed in [3, 4, 42] {
        let ladder = Ladder::new(seed);
        let mut best_play = BestPlay::new(ladder.clone());
        let mut dice = SeededDice::new(seed, Stream::ArenaBattle);
        let mut is_won = || {
            let (mut picks, mut lives) = (vec![best_play.pick(&[], LIVES)], LIVES);
            while lives > 0 {
                let battle = picks.len() - 1;
                picks.push(best_play.pick(&picks, lives));
                let rival = ladder.rival_in(battle).warrior.clone();
                let warriors = [ladder.warrior_after(&picks).unwrap(), rival];
                match fight(&warriors, &mut dice, |_| {}).1 {
                    Outcome::Win(Seat::P1) if battle >= CHAMPION => return true,
                    Outcome::Win(Seat::P1) => {}
                    _ => lives -= 1,
                }
            }
            false
        };
        let share = (0..RUNS).filter(|_| is_won()).count() as f64 / f64::from(RUNS);
        let chance = Reckoning::new(&played_at_random(seed).climb(), &mut best_play).best_chance;
        let error = (chance * (1.0 - chance) / f64::from(RUNS)).sqrt();
        assert!(
            (share - chance).abs() < 4.0 * error,
            "seed {seed}: {share} for {chance}"
        );
    }
}

#[test]
fn studying_ahead_changes_no_answer() {
    let climb = played_at_random(5).climb();
    let mut studied = BestPlay::new(climb.ladder.clone());
    while studied.study().is_some() {}
    assert_eq!(Reckoning::new(&climb, &mut studied), reckon(&climb));
}

#[test]
fn the_best_play_gets_full_marks_whichever_battles_the_dice_take_from_it() {
    for seed in 1..=5 {
        let mut best_play = BestPlay::new(Ladder::new(seed));
        for defeats in 0..1_u32 << RUNGS {
            let (mut picks, mut lives) = (vec![best_play.pick(&[], LIVES)], LIVES);
            while lives > 0 && picks.len() <= RUNGS {
                picks.push(best_play.pick(&picks, lives));
                lives -= (defeats >> (picks.len() - 2) & 1) as usize;
            }
            assert!(
                skill(&mut best_play, &picks) > 1.0 - 1e-9,
                "seed {seed}, {defeats:b}"
            );
        }
        let climb = played_best(seed, &mut best_play).climb();
        let reckoning = Reckoning::new(&climb, &mut best_play);
        assert_eq!(
            (reckoning.grade, reckoning.costliest()),
            (Grade::APlus, None)
        );
    }
}

#[test]
fn other_dice_change_the_costs_but_not_the_grade() {
    let mut best_play = BestPlay::new(Ladder::new(42));
    let climb = played_best(42, &mut best_play).climb();
    let climb = Climb {
        picks: picks("21312312"),
        battles: vec![climb.battles[0].clone(); RUNGS],
        ..climb
    };
    let [lucky, unlucky] = [Seat::P1, Seat::P2].map(|winner| {
        let mut climb = climb.clone();
        for (number, battle) in climb.battles.iter_mut().enumerate() {
            battle.outcome = Outcome::Win(if number < 2 { winner } else { Seat::P1 });
        }
        Reckoning::new(&climb, &mut best_play)
    });
    assert_ne!(lucky.judgements, unlucky.judgements);
    assert_eq!(lucky.grade, unlucky.grade);
    let [without, with] = ["21312312", "2131231233"].map(|it| skill(&mut best_play, &picks(it)));
    assert_eq!(without, with, "rematches");
}

#[test]
fn the_worst_choices_get_the_lowest_grade() {
    let mut best_play = BestPlay::new(Ladder::new(42));
    let run = played(42, TODAY, |climb| {
        let options = best_play.options(&climb.picks).map(|it| it[climb.lives()]);
        let order = |a: &Pick, b: &Pick| options[a.index()].total_cmp(&options[b.index()]);
        Pick::ALL.into_iter().min_by(order).unwrap()
    });
    assert_eq!(Grade::of(&mut best_play, &run.picks), Grade::D);
}

#[test]
fn a_reckoning_in_words() {
    let mut text = String::new();
    for seed in [7, 42] {
        let climb = played_at_random(seed).climb();
        let reckoning = reckon(&climb);
        let (luck, figures) = reckoning.luck(&climb);
        let (ending, boast) = (climb.ending(), climb.boast(reckoning.grade));
        text += &format!("{ending}\n{boast}\n{luck}. {figures}\n");
        for Judgement { cost, reason } in reckoning.judgements {
            text += &match reason {
                Some(why) => format!("- {}: {} {}\n", points(cost), why.text, why.lesson),
                None => "- Best\n".to_owned(),
            };
        }
    }
    insta::assert_snapshot!(text);
}
