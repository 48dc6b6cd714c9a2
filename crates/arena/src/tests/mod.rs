//! Tests that need the Arena's insides, and what they share.

mod golden;
mod input;
mod lab;
mod links;
mod odds;
mod passed_on;
mod roster;
mod rules;
mod seeded;
mod wording;

use base::testing::ForcedDice;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::battle::Condition;
use crate::name::NameError;
use crate::stats::{FixedStats, StatError};

/// The faces of an attack's two dice, for a defender whose evade is neither 0 nor 1.
const HIT: [u32; 2] = [99, 9999];
const DOUBLE: [u32; 2] = [0, 9999];
/// For a Samurai this needs an evade of 0.11 to 0.99.
const EVADE: [u32; 2] = [99, 1000];
const REGAIN: [u32; 2] = [99, 0];

/// Stats are health, attack, defence, speed and evade.
fn warrior(class: Class, stats: [u8; 5]) -> Warrior {
    Warrior {
        class,
        name: Name::new(class.name()).unwrap(),
        stats: Stats::new(stats).unwrap(),
    }
}

/// Plays a battle that must use up exactly these faces.
fn forced(warriors: [Warrior; 2], faces: &[u32]) -> Battle {
    let mut dice = ForcedDice::new(faces.iter().copied());
    let battle = Battle::play(warriors, &mut dice);
    assert!(dice.0.is_empty(), "the battle ended early");
    battle
}

/// Player 1 makes these attacks, and every other attack of all 60 is evaded.
fn onslaught(warriors: [Warrior; 2], attacks: &[[u32; 2]]) -> Battle {
    let faces = (0..30).flat_map(|turn| [*attacks.get(turn).unwrap_or(&EVADE), EVADE]);
    Battle::play(warriors, &mut ForcedDice::new(faces.flatten()))
}

fn bout(query: &str) -> Bout {
    match Link::parse(query) {
        Ok(Link::Battle(bout)) => bout,
        other => panic!("{query} is not a battle: {other:?}"),
    }
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Any legal draft, with each stat fixed at this rate. Extremes and near ties are common.
fn any_draft(fixed_rate: f64) -> impl Strategy<Value = Draft> {
    let value = prop_oneof![4 => 0..=100_u8, 2 => 35..=50_u8, 1 => Just(0), 1 => Just(100)];
    let values = prop::array::uniform5(prop::option::weighted(fixed_rate, value));
    (0..Class::ALL.len(), values).prop_map(|(class, values)| {
        let mut draft = Draft::new(Class::ALL[class]);
        for (stat, value) in Stat::ALL.into_iter().zip(values) {
            let value = value.map(|value| value.max(stat.legal().low));
            draft.fixed.set(stat, value).unwrap();
        }
        draft
    })
}

fn any_bout() -> impl Strategy<Value = Bout> {
    (prop::array::uniform2(any_draft(0.6)), any::<u64>())
        .prop_map(|(drafts, seed)| Bout::new(drafts, seed))
}
