//! One effect at a time, with forced dice.

use super::*;
use crate::attack::{Response, Strength, responses, roll, strengths};
use crate::battle::{Effect, Opening, Reason};
use Class::{Brawler, Ninja, Samurai};

fn opening(p1: [u8; 2], p2: [u8; 2], toss: &[u32]) -> (Seat, Reason) {
    let warriors = [p1, p2].map(|[speed, defence]| warrior(Samurai, [1, 100, defence, speed, 0]));
    let battle = forced(warriors, &[toss, &HIT].concat());
    let Opening { first, reason } = battle.opening;
    assert_eq!(battle.attacks[0].attacker, first);
    (first, reason)
}

/// Player 2 after each of these attacks by player 1.
fn after_each(attacker: (Class, u8), defender: Warrior, attacks: &[[u32; 2]]) -> Vec<Condition> {
    let attacker = warrior(attacker.0, [100, attacker.1, 0, 100, 50]);
    let battle = onslaught([attacker, defender], attacks);
    (0..attacks.len())
        .map(|turn| battle.attacks[2 * turn].after[1])
        .collect()
}

fn healths(attacker: (Class, u8), defender: Warrior, attacks: &[[u32; 2]]) -> Vec<u8> {
    let conditions = after_each(attacker, defender, attacks);
    conditions.iter().map(|after| after.health).collect()
}

fn target(class: Class, health: u8, defence: u8) -> Warrior {
    warrior(class, [health, 0, defence, 0, 50])
}

#[test]
fn a2_the_faster_goes_first_whatever_the_defences() {
    assert_eq!(opening([51, 9], [50, 1], &[]), (Seat::P1, Reason::Faster));
    assert_eq!(opening([50, 1], [51, 9], &[]), (Seat::P2, Reason::Faster));
}

#[test]
fn a2_at_equal_speed_the_lower_defence_goes_first() {
    let reason = Reason::LowerDefence;
    assert_eq!(opening([50, 8], [50, 9], &[]), (Seat::P1, reason));
    assert_eq!(opening([50, 9], [50, 8], &[]), (Seat::P2, reason));
}

#[test]
fn a2_a_full_tie_is_a_coin_toss() {
    let reason = Reason::CoinToss;
    assert_eq!(opening([50, 9], [50, 9], &[0]), (Seat::P1, reason));
    assert_eq!(opening([50, 9], [50, 9], &[1]), (Seat::P2, reason));
}

#[test]
fn a3_evade_takes_exactly_its_share_of_the_faces() {
    for (evade, regains, evades) in [(0, 0, 0), (35, 350, 3150), (100, 1000, 9000)] {
        let count = |class, wanted| {
            let mut dice = ForcedDice::new(0..10_000);
            (0..10_000)
                .filter(|_| roll(&responses(class, evade), &mut dice) == wanted)
                .count()
        };
        assert_eq!(count(Samurai, Response::EvadeAndRegain), regains);
        assert_eq!(count(Samurai, Response::Evade), evades);
        assert_eq!(count(Ninja, Response::Evade), regains + evades);
        assert_eq!(count(Brawler, Response::Evade), regains + evades);
    }
}

#[test]
fn a3_a_harmless_attack_can_be_evaded_too() {
    let attacker = warrior(Brawler, [100, 10, 0, 100, 50]);
    let battle = onslaught([attacker, target(Ninja, 50, 90)], &[EVADE, HIT]);
    assert_eq!(battle.attacks[0].effect, Effect::Evaded);
    assert!(matches!(
        battle.attacks[2].effect,
        Effect::Hit { damage: 0, .. }
    ));
}

#[test]
fn a4_damage_is_attack_minus_defence_and_health_stops_at_zero() {
    let left = healths((Samurai, 77), target(Ninja, 60, 25), &[HIT, EVADE, HIT]);
    assert_eq!(left, [8, 8, 0]);
}

#[test]
fn a4_a_weak_attack_does_not_heal() {
    let left = healths((Ninja, 30), target(Ninja, 50, 40), &[DOUBLE, HIT]);
    assert_eq!(left, [30, 30]);
}

#[test]
fn a5_a_defeated_warrior_does_not_strike_back() {
    let warriors = [60, 50].map(|speed| warrior(Samurai, [10, 50, 40, speed, 50]));
    let battle = forced(warriors, &HIT);
    assert_eq!(battle.outcome, Outcome::Win(Seat::P1));
    assert_eq!(battle.conditions_after(1).map(|c| c.health), [10, 0]);
}

#[test]
fn a6_thirty_attacks_each_in_turn_then_a_draw() {
    let warriors = [50, 60].map(|speed| warrior(Ninja, [31, 11, 10, speed, 0]));
    let battle = forced(warriors, &HIT.repeat(60));
    assert_eq!(battle.outcome, Outcome::Draw);
    let attackers: Vec<_> = battle.attacks.iter().map(|a| a.attacker).collect();
    assert_eq!(attackers, [Seat::P2, Seat::P1].repeat(30));
}

#[test]
fn a6_the_sixtieth_attack_can_win() {
    let warriors =
        [(30, 60), (31, 50)].map(|(health, speed)| warrior(Ninja, [health, 11, 10, speed, 0]));
    let battle = forced(warriors, &HIT.repeat(60));
    assert_eq!(battle.outcome, Outcome::Win(Seat::P2));
}

#[test]
fn a7_five_faces_of_a_hundred_double_and_only_for_a_ninja() {
    for (class, doubles) in [(Ninja, 5), (Samurai, 0), (Brawler, 0)] {
        let table = strengths(class);
        assert_eq!(table[0].1 + table[1].1, 100);
        let mut dice = ForcedDice::new(0..100);
        let doubled = (0..100).filter(|_| roll(&table, &mut dice) == Strength::Double);
        assert_eq!(doubled.count(), doubles);
    }
}

#[test]
fn a7_doubling_comes_before_defence_may_pass_100_and_lasts_one_attack() {
    let left = healths((Ninja, 70), target(Samurai, 100, 60), &[DOUBLE, HIT]);
    assert_eq!(left, [20, 10]);
}

#[test]
fn a7_a_double_can_be_evaded() {
    let left = healths((Ninja, 70), target(Brawler, 100, 60), &[[0, 0]]);
    assert_eq!(left, [100]);
}

#[test]
fn a8_regaining_stops_at_starting_health_and_reports_the_real_amount() {
    let warriors = [
        warrior(Brawler, [100, 54, 0, 100, 50]),
        target(Samurai, 60, 40),
    ];
    let battle = onslaught(warriors, &[HIT, EVADE, REGAIN, REGAIN, REGAIN]);
    for (index, health, left) in [(4, 10, 56), (6, 4, 60), (8, 0, 60)] {
        assert_eq!(battle.attacks[index].effect, Effect::Regained { health });
        assert_eq!(battle.attacks[index].after[1].health, left);
    }
}

#[test]
fn a9_the_boost_starts_strictly_below_a_fifth_from_the_next_attack() {
    let at_a_fifth = healths((Samurai, 30), target(Brawler, 50, 10), &[HIT; 3]);
    assert_eq!(at_a_fifth, [30, 10, 0]);
    let below = after_each((Samurai, 30), target(Brawler, 51, 9), &[HIT; 2]);
    assert_eq!((below[0].health, below[0].defence), (30, 9));
    assert_eq!((below[1].health, below[1].defence), (9, 19));
    // A fifth of 51 is 10.2, so 10 is below it.
    assert!(after_each((Samurai, 41), target(Brawler, 51, 0), &[HIT])[0].boosted);
}

#[test]
fn a9_the_boost_comes_once() {
    let attacker = warrior(Samurai, [100, 42, 0, 100, 50]);
    let battle = onslaught([attacker, target(Brawler, 100, 30)], &[HIT; 30]);
    let boosts = (battle.attacks.iter())
        .filter(|attack| matches!(attack.effect, Effect::Hit { boosts: true, .. }));
    assert_eq!(boosts.count(), 1);
    // Seven hits of 12 leave 16, and eight hits of 2 take that.
    assert_eq!(battle.attacks.len(), 2 * 15 - 1);
    assert_eq!(battle.conditions_after(60)[1].defence, 40);
}

#[test]
fn a9_defence_stops_at_100() {
    let after = after_each((Ninja, 90), target(Brawler, 100, 95), &[DOUBLE]);
    assert_eq!((after[0].health, after[0].defence), (15, 100));
}

#[test]
fn a9_neither_a_defeated_brawler_nor_another_class_is_boosted() {
    assert!(!after_each((Samurai, 90), target(Brawler, 50, 10), &[HIT])[0].boosted);
    for class in [Ninja, Samurai] {
        let after = after_each((Samurai, 59), target(class, 50, 10), &[HIT]);
        assert_eq!((after[0].health, after[0].defence), (1, 10));
    }
}

#[test]
fn a11_any_legal_value_can_be_fixed_and_the_rest_stay_as_rolled() {
    let rolled = bout("p1=ninja&p2=samurai&seed=9").play().warriors;
    let fixed = bout("p1=ninja&p2=samurai&seed=9&p1_health=1&p1_name=Aiko").play();
    assert_eq!(fixed.warriors[0].stats[Stat::Health], 1);
    for stat in &Stat::ALL[1..] {
        assert_eq!(fixed.warriors[0].stats[*stat], rolled[0].stats[*stat]);
    }
    assert_eq!(fixed.warriors[1], rolled[1]);
    assert!(fixed.warriors[0].is_custom() && !rolled[0].is_custom());
}
