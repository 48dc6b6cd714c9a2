//! What a reckoning gives as the reason for a cost.

use super::*;
use crate::gauntlet::causes::Cause;
use crate::odds::Opponent;

/// Each choice's cost and reason, if it has one.
fn reasons(climb: &Climb) -> Vec<(f64, String)> {
    let judgements = reckon(climb).judgements.into_iter();
    (judgements.map(|it| (it.cost, it.reason.map(|it| it.text).unwrap_or_default()))).collect()
}

#[test]
fn a_reason_names_what_made_most_of_the_difference() {
    let reason = |seed, digits, choice: usize| {
        reasons(&Climb::new(seed, None, &picks(digits))).remove(choice)
    };
    // It would have struck first too, but two thirds of the gain is evade.
    let (_, text) = reason(20261230, "2123123", 3);
    assert!(
        text.contains("dodge 39 in 100") && !text.contains("strike"),
        "{text}"
    );

    let (cost, text) = reason(20261231, "21111131", 7);
    assert!(
        cost > 0.0 && text.ends_with("next to no difference in the end."),
        "{text}"
    );

    let (cost, text) = reason(20261235, "13332131", 5);
    assert_eq!(crate::points(cost), "4.3 points");
    assert!(
        text.ends_with("King Rumble need 3\u{a0}hits, not 2, in a rematch."),
        "{text}"
    );
}

#[test]
fn a_reason_names_a_tie_break_or_a_special_and_is_in_proportion_to_its_cost() {
    let all = |seed, digits| reasons(&Climb::new(seed, None, &picks(digits)));
    let says = |seed, digits, words| all(seed, digits).iter().any(|it| it.1.contains(words));
    assert!(says(502, "22132121", "at equal speed the lower defence"));
    assert!(says(509, "21222321", "when it came to your double strike"));
    // It cost 41.7 points, and no battle that was fought would have gained more than 12.3.
    let (_, text) = all(510, "2133133")
        .into_iter()
        .find(|it| crate::points(it.0) == "41.7 points")
        .unwrap();
    assert!(text.contains("with the best gifts after it"), "{text}");
}

#[test]
fn a_gift_at_a_limit_is_listed_at_what_it_gives() {
    let stats = |values| Some(crate::Stats::new(values).unwrap());
    let [sandals, armour] = [&gift::PLAIN[3], &gift::TRADES[1]];
    let effects = [
        sandals.effect(stats([50, 50, 50, 75, 50])),
        sandals.effect(stats([50, 50, 50, 94, 50])),
        sandals.effect(stats([50, 50, 50, 100, 50])),
        armour.effect(stats([50, 50, 50, 50, 5])),
    ];
    assert_eq!(
        effects.map(|it| it.replace('\u{a0}', " ")),
        [
            "+25 speed",
            "+6 speed to the limit",
            "+0 speed at the limit",
            "+8 defence, −0.05 evade to the limit"
        ]
    );

    let mut limited = 0;
    for seed in 1..=10 {
        let climb = played_at_random(seed).climb();
        for (battle, fought) in climb.battles.iter().enumerate() {
            let (before, after) = (
                climb.stats_before(battle).unwrap(),
                fought.warriors[0].stats,
            );
            let gift = climb.ladder.rival_in(battle).gifts[climb.picks[battle + 1].index()];
            let falls_short =
                |it: &Change| i16::from(after[it.stat]) - i16::from(before[it.stat]) != it.promised;
            let is_limited = gift.changes(None).iter().any(falls_short);
            assert_eq!(
                climb.choice_text(battle + 1).1.contains("limit"),
                is_limited
            );
            limited += usize::from(is_limited);
        }
    }
    assert!(limited > 0);
    let reasons = reasons(&played_at_random(2).climb());
    assert!(
        reasons
            .iter()
            .any(|it| it.1.contains("health to the limit"))
    );
}

#[test]
fn the_shares_of_the_causes_add_up_to_the_gain() {
    for seed in 1..=20 {
        let ladder = Ladder::new(seed);
        let warriors = ["1123", "3321"].map(|it| ladder.warrior_after(&picks(it)).unwrap());
        let rival = &ladder.rivals[2].warrior;
        let mut odds = Opponent::new(rival);
        let [before, after] = (warriors.each_ref()).map(|it| odds.chance_for(it.class, it.stats));
        let shared: f64 = Cause::shares(&warriors, rival, &mut odds).iter().sum();
        assert!((shared - (after - before)).abs() < 1e-12, "seed {seed}");
    }
}

#[test]
fn only_a_cost_too_small_to_show_is_called_next_to_none() {
    for seed in 1..=30 {
        for (cost, text) in reasons(&played_at_random(seed).climb()) {
            let is_played_down = text.contains("next to no difference");
            assert!(
                cost < 0.002 || !is_played_down,
                "seed {seed}: {cost}: {text}"
            );
            assert!(
                cost >= 0.001 || cost == 0.0 || is_played_down,
                "seed {seed}: {text}"
            );
            if let Some((start, before)) = text.split_once(" instead of ") {
                assert!(
                    !format!("{start}.").ends_with(&format!(" {before}")),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn nearly_every_costliest_choice_is_explained_by_what_the_player_could_see() {
    let mut plain = 0;
    for seed in 1..=30 {
        let reckoning = reckon(&played_at_random(seed).climb());
        let costliest = &reckoning.judgements[reckoning.costliest().unwrap()];
        assert!(
            reckoning
                .judgements
                .iter()
                .all(|it| it.cost <= costliest.cost)
        );
        let text = &costliest.reason.as_ref().unwrap().text;
        plain += usize::from(
            ["hit", "strike before", "dodge"]
                .iter()
                .any(|it| text.contains(it)),
        );
    }
    assert!(plain >= 29, "{plain} of 30");
}
