//! What the log says (A1, A2, A10).

use super::*;
use Class::{Brawler, Ninja, Samurai};

fn ninja_attacks(attack: u8, class: Class, defence: u8, attacks: &[[u32; 2]]) -> Vec<Line> {
    let ninja = warrior(Ninja, [100, attack, 0, 100, 50]);
    let battle = onslaught([ninja, warrior(class, [100, 0, defence, 0, 50])], attacks);
    Log::new(&battle).lines.into_iter().step_by(2).collect()
}

#[test]
fn each_line_has_its_kind_and_its_arithmetic() {
    let lines = ninja_attacks(44, Samurai, 40, &[HIT, REGAIN, REGAIN, EVADE, DOUBLE]);
    for (line, (kind, sum, left)) in lines.iter().zip([
        (LineKind::Hit, "44 attack − 40 defence = 4 damage", 96),
        (LineKind::Regain, "Evaded: regains 4 health", 100),
        (
            LineKind::Regain,
            "Evaded: regains 0 health (already full)",
            100,
        ),
        (LineKind::Evade, "Evaded: no damage", 100),
        (
            LineKind::DoubleStrike,
            "2 × 44 attack − 40 defence = 48 damage",
            52,
        ),
    ]) {
        assert_eq!(line.kind, kind);
        assert_eq!(
            line.numbers,
            format!("{sum}. Samurai has {left} health left.")
        );
    }
}

#[test]
fn a_weak_blow_does_not_claim_a_false_sum() {
    let line = &ninja_attacks(10, Samurai, 40, &[HIT])[0];
    assert_eq!(line.kind, LineKind::Blocked);
    assert!(
        line.numbers
            .starts_with("10 attack − 40 defence leaves 0 damage.")
    );
}

#[test]
fn an_evaded_double_is_told() {
    let line = &ninja_attacks(70, Brawler, 40, &[[0, 0]])[0];
    assert_eq!(
        line.action,
        "Ninja attacks with double strength, but Brawler dodges."
    );
}

#[test]
fn a_last_stand_and_a_defeat_follow_their_hits() {
    for (attack, defence, change) in [
        (65, 45, "rises from 45 to 55"),
        (95, 100, "is already at its limit of 100"),
    ] {
        let lines = ninja_attacks(attack, Brawler, defence, &[DOUBLE, DOUBLE]);
        let stand = format!("Brawler makes a last stand: defence {change}!");
        assert_eq!(lines[0].aftermath, Some((LineKind::LastStand, stand)));
        let defeat = "Brawler is defeated!".to_owned();
        assert_eq!(lines[1].aftermath, Some((LineKind::Defeat, defeat)));
    }
}

#[test]
fn the_opening_says_which_rule_applied() {
    for (stats, words) in [
        ("p1_speed=5&p2_speed=6", "Bo is faster (speed 6 to 5)"),
        (
            "p1_speed=5&p2_speed=5&p1_defence=1&p2_defence=2",
            "Al has the lower defence (1 to 2)",
        ),
        (
            "p1_speed=5&p2_speed=5&p1_defence=1&p2_defence=1",
            "wins the coin toss",
        ),
    ] {
        let query = format!("p1=ninja&p2=ninja&seed=1&p1_name=Al&p2_name=Bo&{stats}");
        let opening = Log::new(&bout(&query).play()).opening;
        assert!(opening.contains(words), "{opening}");
    }
}

#[test]
fn a1_namesakes_are_told_apart() {
    let log = Log::new(&bout("p1=ninja&p2=ninja&seed=1&p1_name=Al&p2_name=AL").play());
    assert_eq!(log.names, ["Al (player 1)", "AL (player 2)"]);
    for line in &log.lines {
        assert!(line.action.starts_with(&log.names[line.attacker.index()]));
    }
}

#[test]
fn the_headline_says_whose_victory_it_is() {
    for (stats, headline) in [
        ("p1_attack=0", "Victory for Bo!"),
        ("p1_attack=0&p2_attack=0", "Honours even"),
    ] {
        let query = format!("p1=ninja&p2=ninja&seed=1&p2_name=Bo&{stats}");
        assert_eq!(Log::new(&bout(&query).play()).headline, headline);
    }
}

#[test]
fn the_form_s_odds_tell_the_sides_apart() {
    for (query, labels) in [
        ("p2_name=Bo", ["Ninja", "Bo"]),
        ("p2=ninja", ["P1 Ninja", "P2 Ninja"]),
        ("p2_name=ninja\u{3164}", ["P1 Ninja", "P2 ninja\u{3164}"]),
    ] {
        assert_eq!(odds_labels(Link::parse(query).unwrap().drafts()), labels);
    }
}

#[test]
fn only_a_right_to_left_name_is_isolated_in_the_saved_text() {
    let log = |name| Log::new(&bout(&format!("p1=ninja&p2=ninja&seed=1&p1_name={name}")).play());
    let plain = log("Zoë").text();
    assert!(!plain.contains('\u{2068}'));
    for name in ["דוד 2", "علي!"] {
        assert_eq!(
            log(name).text(),
            plain.replace("Zoë", &format!("\u{2068}{name}\u{2069}"))
        );
        assert_eq!(log(name).names[0], name);
    }
}
