//! The fast odds against a plain calculation, and what is built on them.
//!
//! tests/data/odds-reference.json comes from two calculations independent of this code, and its
//! typical duel also agrees with the Python library icepool. The errors allowed are absolute, so a
//! tiny chance is known to be possible but not to many digits.

use std::collections::BTreeMap;

use super::*;
use crate::attack::{Guard, Response, responses, strengths};

/// The chance of each outcome at each length, by following both healths together.
pub(super) fn plain_endings(battle: &Battle, made: usize) -> BTreeMap<(usize, usize), f64> {
    let mut endings = BTreeMap::new();
    let mut states = BTreeMap::from([(battle.conditions_after(made).map(|c| c.health), 1.0)]);
    let mut seat = battle.attacks[made].attacker;
    for length in made + 1..=60 {
        let other = seat.other().index();
        let attacker = &battle.warriors[seat.index()];
        let Warrior { class, stats, .. } = battle.warriors[other];
        let guard = Guard::new(class, stats[Stat::Health], stats[Stat::Defence]);
        for (healths, chance) in std::mem::take(&mut states) {
            for (strength, strength_faces) in strengths(attacker.class) {
                for (response, response_faces) in responses(class, stats[Stat::Evade]) {
                    let faces = strength_faces * response_faces;
                    if faces == 0 {
                        continue;
                    }
                    let power = strength.power(attacker.stats[Stat::Attack]);
                    let mut after = healths;
                    after[other] = match response {
                        Response::Evade => healths[other],
                        Response::EvadeAndRegain => guard.after_regain(healths[other]),
                        Response::TakeHit => guard.after_hit(healths[other], power),
                    };
                    *match after[other] {
                        0 => endings.entry((seat.index(), length)).or_default(),
                        _ => states.entry(after).or_default(),
                    } += chance * f64::from(faces) / 1e6;
                }
            }
        }
        seat = seat.other();
    }
    if !states.is_empty() {
        endings.insert((Outcome::Draw.index(), 60), states.values().sum());
    }
    endings
}

/// `cases` are all that can happen, and `wanted` picks those that `found` is the chance of.
pub(super) fn assert_chance<K>(
    found: Chance,
    cases: &BTreeMap<K, f64>,
    wanted: impl Fn(&K) -> bool,
) {
    let picked = cases.iter().filter(|(case, _)| wanted(case));
    let chances: Vec<f64> = picked.map(|(_, chance)| *chance).collect();
    let expected: f64 = chances.iter().sum();
    assert!(
        (found.value() - expected).abs() < 1e-12,
        "{found:?}, not {expected}"
    );
    assert_eq!(found == Chance::Impossible, chances.is_empty());
    assert_eq!(found == Chance::Certain, chances.len() == cases.len());
}

fn forecast(query: &str) -> Forecast {
    Forecast::new(Link::parse(query).unwrap().drafts())
}

/// Every way of fixing what the drafts leave open.
fn all_rolls(drafts: &[Draft; 2]) -> Vec<[Draft; 2]> {
    let mut rolls = vec![drafts.clone()];
    for (seat, draft) in drafts.iter().enumerate() {
        for stat in Stat::ALL {
            for roll in std::mem::take(&mut rolls) {
                rolls.extend(draft.span(stat).values().map(|value| {
                    let mut roll = roll.clone();
                    roll[seat].fixed.set(stat, Some(value)).unwrap();
                    roll
                }));
            }
        }
    }
    rolls
}

fn assert_is_the_average_of_its_rolls(drafts: &[Draft; 2]) {
    let rolls = all_rolls(drafts);
    let mut cases = BTreeMap::new();
    for roll in &rolls {
        let odds = Forecast::new(roll).odds;
        for outcome in Outcome::ALL
            .into_iter()
            .filter(|&o| odds.of(o) != Chance::Impossible)
        {
            *cases.entry(outcome.index()).or_default() +=
                odds.of(outcome).value() / rolls.len() as f64;
        }
    }
    let odds = Forecast::new(drafts).odds;
    for outcome in Outcome::ALL {
        assert_chance(odds.of(outcome), &cases, |&case| case == outcome.index());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn odds_during_a_battle_match_the_plain_calculation(bout in any_bout(), at in 0..60_usize) {
        let battle = bout.play();
        let timeline = Timeline::new(&battle);
        let count = battle.attacks.len();
        prop_assert_eq!(timeline.odds[count].of(battle.outcome), Chance::Certain);
        prop_assume!(count > 1);
        let made = 1 + at % (count - 1);
        let endings = plain_endings(&battle, made);
        for outcome in Outcome::ALL {
            assert_chance(timeline.odds[made].of(outcome), &endings, |case| case.0 == outcome.index());
        }
    }

    #[test]
    fn lengths_match_the_plain_calculation(bout in any_bout()) {
        let battle = bout.play();
        prop_assume!(battle.opening.reason != battle::Reason::CoinToss);
        let endings = plain_endings(&battle, 0);
        let bars = Forecast::new(&bout.rematch(0).drafts).lengths.bars();
        for bar in &bars {
            assert_chance(bar.chance, &endings, |&(_, length)| {
                length == bar.attacks || bar.or_more && length > bar.attacks
            });
        }
        let total: f64 = bars.iter().map(|bar| bar.chance.value()).sum();
        prop_assert!((total - 1.0).abs() < 1e-12);
    }

    #[test]
    fn rolled_odds_are_the_average_of_every_roll(drafts in prop::array::uniform2(any_draft(0.8))) {
        let counts = drafts.iter().flat_map(|d| Stat::ALL.map(|stat| u64::from(d.span(stat).count())));
        prop_assume!(counts.product::<u64>() < 300);
        assert_is_the_average_of_its_rolls(&drafts);
    }
}

#[test]
fn rolls_that_share_a_search_still_get_their_own_odds() {
    // Attack, defence and health are all rolled, and a double blow is fatal for only some rolls.
    let link = Link::parse(
        "p1=ninja&p2=samurai&p1_health=60&p1_defence=30&p1_speed=90&p1_evade=0.4\
         &p2_attack=50&p2_speed=70&p2_evade=0.8",
    );
    assert_is_the_average_of_its_rolls(link.unwrap().drafts());
}

#[test]
fn a_chance_never_rounds_to_certainty() {
    for (chance, text) in [
        (Chance::Impossible, "0%"),
        (Chance::Open(1e-30), "<0.1%"),
        (Chance::Open(0.00099), "<0.1%"),
        (Chance::Open(0.001), "0.1%"),
        (Chance::Open(0.64966), "65.0%"),
        (Chance::Open(0.999), "99.9%"),
        (Chance::Open(0.9998), ">99.9%"),
        (Chance::Certain, "100%"),
    ] {
        assert_eq!(chance.to_string(), text);
    }
}

#[test]
fn a_chance_too_small_for_a_float_to_notice_is_still_open() {
    // Player 2 survives only by 30 evades in a row: 1 in 10^60.
    let query = "p1=samurai&p2=ninja&p1_defence=100&p2_attack=0&p2_health=1&p2_evade=";
    let texts = |evade| {
        let odds = forecast(&format!("{query}{evade}")).odds;
        Outcome::ALL.map(|outcome| odds.of(outcome).to_string())
    };
    assert_eq!(texts("0.01"), [">99.9%", "0%", "<0.1%"]);
    assert_eq!(texts("0"), ["100%", "0%", "0%"]);
    assert_eq!(texts("1"), ["0%", "0%", "100%"]);
}

#[test]
fn the_class_table_holds_each_pair_s_forecast() {
    let table = Forecast::class_table();
    for (row, p1) in Class::ALL.into_iter().enumerate() {
        for (column, p2) in Class::ALL.into_iter().enumerate() {
            assert_eq!(table[row][column], Forecast::new(&[p1, p2].map(Draft::new)));
            assert_eq!(
                table[row][column].odds.of(Outcome::Draw).to_string(),
                "<0.1%"
            );
        }
    }
}

/// One hit wins, and half of all attacks miss: whoever is to attack wins 2 times in 3.
fn sudden_death(speeds: [u8; 2], faces: &[u32]) -> (Battle, Timeline) {
    let warriors = speeds.map(|speed| warrior(Class::Brawler, [1, 50, 0, speed, 50]));
    let battle = forced(warriors, faces);
    let timeline = Timeline::new(&battle);
    (battle, timeline)
}

#[test]
fn an_upset_and_its_turning_point_are_named() {
    let (battle, timeline) = sudden_death([2, 1], &[EVADE, HIT].concat());
    let names = ["Otto", "Olga"].map(String::from);
    assert_eq!(
        timeline.verdict(battle.outcome),
        "An upset: 33.3% to win at the start."
    );
    assert_eq!(
        timeline.turning_point_text(battle.outcome, &names).unwrap(),
        "The turning point was attack 1: the chance that Olga would win went from 33.3% to 66.7%."
    );
}

#[test]
fn the_first_odds_come_before_the_toss_but_no_attack_gets_credit_for_it() {
    let (_, timeline) = sudden_death([1, 1], &[&[0], &EVADE[..], &HIT[..]].concat());
    assert_eq!(timeline.odds[0].win(Seat::P1).to_string(), "50.0%");
    assert_eq!(timeline.turning_point.unwrap().before.to_string(), "33.3%");
}

#[test]
fn the_last_blow_is_no_turning_point() {
    assert_eq!(sudden_death([2, 1], &HIT).1.turning_point, None);
    let (_, timeline) = sudden_death([2, 1], &[EVADE, EVADE, HIT].concat());
    assert_eq!(timeline.turning_point.unwrap().attack, 2);
}

#[test]
fn a_verdict_weighs_the_winner_against_the_loser_not_the_draw() {
    // One hit wins, but it hardly ever lands.
    for (p2_attack, verdict) in [
        (
            0,
            "Never in danger: 26.0% to win at the start, 0% to lose and 74.0% to draw.",
        ),
        (
            50,
            "A close match: 22.8% to win at the start, 22.5% to lose and 54.7% to draw.",
        ),
    ] {
        let stats = [[1, 50, 0, 2, 99], [1, p2_attack, 0, 1, 99]];
        let battle = forced(stats.map(|stats| warrior(Class::Brawler, stats)), &HIT);
        assert_eq!(Timeline::new(&battle).verdict(battle.outcome), verdict);
    }
}

#[test]
fn a_foregone_battle_has_no_turning_point() {
    let bout = bout("p1=ninja&p2=ninja&seed=1&p1_attack=0&p2_attack=0");
    assert_eq!(Timeline::new(&bout.play()).turning_point, None);
    let lengths = Forecast::new(&bout.drafts).lengths;
    assert_eq!(lengths.summary(), "Every battle lasts 60 attacks.");
}

#[test]
fn a_change_too_small_to_show_is_no_turning_point() {
    let bout = bout("p1=samurai&p2=ninja&seed=3&p1_attack=20&p1_defence=90&p2_attack=50");
    let timeline = Timeline::new(&bout.play());
    assert_eq!(timeline.odds[0].of(Outcome::Draw).to_string(), ">99.9%");
    assert_eq!(timeline.turning_point, None);
}

#[test]
fn lengths_are_summed_up_in_words() {
    let (battle, _) = sudden_death([2, 1], &HIT);
    let lengths = Forecast::new(&battle.warriors.each_ref().map(Warrior::draft)).lengths;
    assert_eq!(
        lengths.summary(),
        "Most battles last 1 to 4 attacks. The likeliest length is 1 (50.0%)."
    );
    let bars = lengths.bars();
    assert_eq!(bars[0].label(), "1 attack");
    assert_eq!(bars.last().unwrap().label(), "9 attacks or more");
}
