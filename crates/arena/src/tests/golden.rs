//! Links that must play the same for ever. The browser tests read the same file.
//!
//! After a change of wording, `LYRICA_REWORD=1 cargo test golden` rewrites the text in it.
//! It never rewrites stats or events.

use serde::{Deserialize, Serialize};

use super::*;
use crate::attack::Strength;
use crate::battle::{Attack, Effect};

const PATH: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/data/arena-golden.json"
);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Golden {
    about: String,
    query: String,
    frozen: Frozen,
    wording: Wording,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Frozen {
    p1: Entrant,
    p2: Entrant,
    /// Attacker, what happened, and both healths afterwards.
    events: Vec<String>,
    result: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Entrant {
    name: String,
    health: u8,
    attack: u8,
    defence: u8,
    speed: u8,
    evade: f64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Wording {
    opening: String,
    attacks: Vec<String>,
    result: String,
    /// The log as it is saved.
    text: String,
}

fn entrant(Warrior { name, stats, .. }: &Warrior) -> Entrant {
    Entrant {
        name: name.to_string(),
        health: stats[Stat::Health],
        attack: stats[Stat::Attack],
        defence: stats[Stat::Defence],
        speed: stats[Stat::Speed],
        evade: f64::from(stats[Stat::Evade]) / 100.0,
    }
}

fn event(attack: &Attack) -> String {
    let strength = match attack.strength {
        Strength::Double => "double ",
        Strength::Normal => "",
    };
    let effect = match attack.effect {
        Effect::Evaded => "evaded".to_owned(),
        Effect::Regained { health } => format!("regained {health}"),
        Effect::Hit { damage, boosts, .. } => {
            format!("hit {damage}{}", if boosts { " boost" } else { "" })
        }
    };
    let [p1, p2] = attack.after.map(|condition| condition.health);
    format!("{} {strength}{effect} {p1}/{p2}", attack.attacker.id())
}

fn frozen(battle: &Battle) -> Frozen {
    Frozen {
        p1: entrant(&battle.warriors[0]),
        p2: entrant(&battle.warriors[1]),
        events: battle.attacks.iter().map(event).collect(),
        result: battle.outcome.id().to_owned(),
    }
}

fn wording(log: Log) -> Wording {
    Wording {
        text: log.text(),
        attacks: log.lines.iter().map(Line::text).collect(),
        opening: log.opening,
        result: log.result,
    }
}

#[test]
fn golden_links_play_as_they_always_have() {
    let file = std::fs::read_to_string(PATH).unwrap();
    let mut links: Vec<Golden> = serde_json::from_str(&file).unwrap();
    assert!(!links.is_empty());
    let reword = std::env::var_os("LYRICA_REWORD").is_some();
    for link in &mut links {
        let battle = bout(&link.query).play();
        assert_eq!(frozen(&battle), link.frozen, "{}", link.about);
        let wording = wording(Log::new(&battle));
        if reword {
            link.wording = wording;
        } else {
            assert_eq!(wording, link.wording, "{}", link.about);
        }
    }
    if reword {
        std::fs::write(PATH, serde_json::to_string_pretty(&links).unwrap() + "\n").unwrap();
    }
}
