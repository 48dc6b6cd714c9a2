//! Properties and frequencies over many seeds.

use super::*;
use crate::attack::Strength;
use crate::battle::Effect;
use crate::warrior::roll_warriors;

#[test]
fn rolled_stats_cover_exactly_their_ranges() {
    let ranges = [
        [40..=60, 60..=70, 20..=30, 90..=100, 30..=50],
        [60..=100, 75..=80, 35..=40, 60..=80, 30..=40],
        [90..=100, 65..=75, 40..=50, 40..=65, 30..=35],
    ];
    for (class, ranges) in Class::ALL.into_iter().zip(ranges) {
        let drafts = [class; 2].map(Draft::new);
        let pairs: Vec<_> = (0..600).map(|seed| roll_warriors(&drafts, seed)).collect();
        assert!(pairs.iter().all(|[p1, p2]| p1.name != p2.name));
        for (stat, range) in Stat::ALL.into_iter().zip(ranges) {
            let seen = pairs.iter().flatten().map(|warrior| warrior.stats[stat]);
            let seen: std::collections::BTreeSet<u8> = seen.collect();
            assert_eq!(seen, range.collect(), "{class:?} {stat:?}");
        }
    }
}

#[test]
fn a_stock_name_never_repeats_a_chosen_one() {
    for seat in ["p1", "p2"] {
        let drafts = bout(&format!("p1=ninja&p2=ninja&seed=0&{seat}_name=Kage")).drafts;
        for seed in 0..200 {
            let [p1, p2] = roll_warriors(&drafts, seed);
            assert_ne!(p1.name, p2.name);
        }
    }
}

fn assert_rate(what: &str, trials: &[bool], chance: f64) {
    let count = trials.len() as f64;
    let rate = trials.iter().filter(|&&happened| happened).count() as f64 / count;
    let allowed = 4.0 * (chance * (1.0 - chance) / count).sqrt();
    assert!((rate - chance).abs() < allowed, "{what}: {rate}");
}

#[test]
fn chances_come_up_as_often_as_stated() {
    let mut bout = bout(
        "p1=ninja&p2=samurai&seed=0&p1_attack=0&p2_attack=0&p2_evade=0.35\
         &p1_speed=5&p2_speed=5&p1_defence=5&p2_defence=5",
    );
    let [mut tosses, mut doubles, mut evades, mut regains] = [const { Vec::new() }; 4];
    for seed in 0..2000 {
        bout.seed = seed;
        let battle = bout.play();
        tosses.push(battle.opening.first == Seat::P1);
        for attack in battle.attacks.iter().filter(|a| a.attacker == Seat::P1) {
            let evaded = !matches!(attack.effect, Effect::Hit { .. });
            doubles.push(attack.strength == Strength::Double);
            evades.push(evaded);
            regains.extend(evaded.then_some(attack.effect != Effect::Evaded));
        }
    }
    assert_rate("coin toss", &tosses, 0.5);
    assert_rate("double strength", &doubles, 0.05);
    assert_rate("evade", &evades, 0.35);
    assert_rate("regain", &regains, 0.1);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn battles_end_in_time_with_health_in_bounds(bout in any_bout()) {
        let battle = bout.play();
        let count = battle.attacks.len();
        prop_assert!((1..=60).contains(&count));
        let start = battle.conditions_after(0);
        for made in 1..=count {
            for seat in Seat::BOTH {
                let health = battle.conditions_after(made)[seat.index()].health;
                let lost = made == count && battle.outcome == Outcome::Win(seat.other());
                prop_assert!(health <= start[seat.index()].health);
                prop_assert_eq!(health == 0, lost);
            }
        }
        prop_assert!(battle.outcome != Outcome::Draw || count == 60);
    }

    #[test]
    fn a12_spelling_out_the_warriors_plays_the_same_battle(bout in any_bout()) {
        let spelled_out = Link::Battle(bout.rematch(bout.seed)).query();
        prop_assert_eq!(super::bout(&spelled_out).play(), bout.play());
    }
}
