//! The exact odds against the reference file, and against battles really played.

use lyrica::Duel;
use serde_json::Value;

fn query(case: &Value) -> String {
    let mut parameters = Vec::new();
    for seat in ["p1", "p2"] {
        for (field, value) in case[seat].as_object().unwrap() {
            parameters.push(match value.as_str() {
                Some(class) => format!("{seat}={class}"),
                None => format!("{seat}_{field}={value}"),
            });
        }
    }
    parameters.join("&")
}

fn reference() -> Vec<(String, Duel, [f64; 3])> {
    let cases: Vec<Value> = serde_json::from_str(include_str!("data/odds-reference.json")).unwrap();
    assert_eq!(cases.len(), 25);
    let read = |case: &Value| {
        let odds = ["p1_wins", "p2_wins", "draw"].map(|key| case[key].as_f64().unwrap());
        let duel = Duel::from_query(&query(case)).unwrap();
        (case["name"].to_string(), duel, odds)
    };
    cases.iter().map(read).collect()
}

#[test]
fn odds_match_the_reference() {
    for (name, duel, expected) in reference() {
        let odds = duel.odds();
        for (found, expected) in odds.iter().zip(expected) {
            assert!((found - expected).abs() < 1e-11, "{name}: {odds:?}");
        }
    }
}

fn assert_played_as_predicted(name: &str, duel: &Duel, seed: u64) {
    const BATTLES: u32 = 4000;
    let counts = duel.simulate(BATTLES, seed);
    for (count, chance) in counts.into_iter().zip(duel.odds()) {
        let expected = chance * f64::from(BATTLES);
        // Rare outcomes are not normally distributed; impossible and certain ones get no slack.
        let slack = if chance > 0.0 && chance < 1.0 {
            2.0
        } else {
            0.0
        };
        let allowed = 4.5 * (expected * (1.0 - chance)).sqrt() + slack;
        let error = (f64::from(count) - expected).abs();
        assert!(error <= allowed, "{name}: {counts:?}, expected {expected}");
    }
}

#[test]
fn the_reference_cases_play_as_predicted() {
    for (name, duel, _) in reference() {
        assert_played_as_predicted(&name, &duel, 1);
    }
}

#[test]
fn random_legal_warriors_play_as_predicted() {
    use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

    let mut random = ChaCha8Rng::seed_from_u64(4);
    let mut below = |limit: u32| random.next_u32() % limit;
    for seed in 0..60 {
        let mut query = String::new();
        for seat in ["p1", "p2"] {
            let class = ["ninja", "samurai", "brawler"][below(3) as usize];
            query += &format!("&{seat}={class}");
            for (stat, value) in [
                ("health", (1 + below(100)).to_string()),
                ("attack", below(101).to_string()),
                ("defence", below(101).to_string()),
                ("speed", below(101).to_string()),
                ("evade", format!("{}%25", below(101))),
            ] {
                if below(4) > 0 {
                    query += &format!("&{seat}_{stat}={value}");
                }
            }
        }
        assert_played_as_predicted(&query, &Duel::from_query(&query).unwrap(), seed);
    }
}
