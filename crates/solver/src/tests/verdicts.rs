//! The verdicts on the shipped stories, on stories made by hand, and on big regular ones.

use engine::state::Phase;
use story::shipped::{self, FOREST, LIGHTHOUSE};

use super::{load, replay};
use crate::report;
use crate::verdict::{Seeds, USUAL_LIMIT, Verdict, judge};

/// Three acts, with a locked door, a dark place, a boat and a way that cannot be climbed again.
const ACTS: &str = include_str!("three_acts.txt");

/// A row of rooms. Each has a guard who wants a gift from some other room.
fn errands(count: usize) -> String {
    let mut story = String::new();
    for index in 0..count {
        story += &format!("place: Room{index}\n");
        if index + 1 < count {
            story += &format!("east: Room{}\n", index + 1);
        }
        let gift = count - 1 - index;
        story += &format!(
            "thing: gift{gift}\nperson: guard{index}\nwhen: give gift{index} to guard{index}\n\
            remove: gift{index}\nremember: done{index}\n"
        );
    }
    let all: Vec<String> = (0..count).map(|index| format!("done{index}")).collect();
    story + &format!("when: sing\nif: {}\nwin: Done.\n", all.join(" and "))
}

#[track_caller]
fn assert_report(story: &str, lines: &[&str]) {
    assert_eq!(report(story).lines().collect::<Vec<_>>(), lines);
}

#[track_caller]
fn assert_trap(story: &str, commands: &str) {
    let world = load(story);
    let Verdict::Trap { trap, .. } = judge(&world, USUAL_LIMIT).verdict else {
        panic!("{}", report(story));
    };
    let found: Vec<String> = trap.commands.iter().map(|it| it.text(&world)).collect();
    assert_eq!(found.join(", "), commands);
}

#[test]
fn the_forest_is_sound_on_every_seed_and_has_nothing_left_over() {
    let judgement = judge(shipped::forest(), USUAL_LIMIT);
    let Verdict::Sound { solution } = judgement.verdict else {
        panic!("{}", report(FOREST));
    };
    assert_eq!((judgement.seeds, &solution.luck), (Seeds::All, &None));
    let end = replay(shipped::forest(), &solution).pop().unwrap();
    assert_eq!(end.phase, Phase::Won);
    let leftovers = judgement.leftovers;
    assert!(
        leftovers.is_complete && leftovers.places.is_empty() && leftovers.rules.is_empty(),
        "{leftovers:?}"
    );
}

#[test]
fn the_forest_stays_sound_with_a_second_win_that_needs_every_puzzle() {
    let peace = "when: touch dragon\nif: stones woken and bell rung and wolf healed\nwin: Peace.";
    let report = report(&format!("{FOREST}\n{peace}"));
    assert!(
        report.starts_with("sound\n") && report.lines().count() == 2,
        "{report}"
    );
}

#[test]
fn the_forest_has_a_trap_once_both_sword_and_flute_can_be_lost() {
    let story = format!("{FOREST}\nwhen: throw sword at stream\nremove: sword");
    let story = story + "\nremove: flute";
    assert!(report(&story).starts_with("trap\nAfter “throw sword at stream”"));
}

#[test]
fn the_lighthouse_is_sound() {
    let moves = "take fish, north, give fish to cat, use key on hatch, up, light lamp";
    assert_report(
        LIGHTHOUSE,
        &["sound", &format!("It can be won in 6 moves: {moves}")],
    );
}

#[test]
fn a_trap_ends_with_the_step_that_does_the_harm() {
    let with = |more: &str| format!("{LIGHTHOUSE}\n{more}");
    assert_trap(
        &with("when: eat fish\nif: carrying fish\nremove: fish"),
        "take fish, eat fish",
    );
    assert_trap(
        &with("place: Pit\nwhen: jump\nif: in Cottage\nmove: Pit"),
        "north, jump",
    );
    assert_trap(
        &LIGHTHOUSE.replace("north: Cottage", "north: Cottage (one way)"),
        "north",
    );
    assert_trap(
        &LIGHTHOUSE.replace(
            "when: light lamp",
            "when: sing\nremember: hoarse\nwhen: light lamp\nif: not hoarse",
        ),
        "sing",
    );
}

#[test]
fn a_thing_that_is_dropped_before_a_one_way_exit_is_a_trap() {
    let story = "place: Top\ndown: Bottom (one way)\nthing: key\nstarts: carried\n\
        place: Bottom\nscenery: door\nwhen: use key on door\nwin: Out.";
    assert_trap(story, "drop key, down");
    assert!(report(&story.replace(" (one way)", "")).starts_with("sound"));
}

#[test]
fn a_prize_that_does_not_fit_can_be_left_behind() {
    let story = "place: Top\nthing: pebble\nthing: key\nstarts: nowhere\nplace: Bottom\nscenery: door\n\
        when: jump\nif: in Top\nget: key\nmove: Bottom\nwhen: use key on door\nwin: Out.";
    assert!(report(story).starts_with("sound"));
    assert_trap(&format!("backpack: 1\n{story}"), "take pebble, jump");
}

#[test]
fn losing_is_an_ending_and_not_a_trap() {
    assert!(report(&format!("{LIGHTHOUSE}\nwhen: swim\nlose: Glug.")).starts_with("sound"));
}

#[test]
fn an_unwinnable_story_says_what_is_lacking_and_what_is_left_over() {
    let story = LIGHTHOUSE.replace("get: key\n", "");
    let line_of = |text| 1 + story.lines().position(|line| line == text).unwrap();
    assert_report(
        &story,
        &[
            "unwinnable",
            "It cannot be won: nothing ever gives the key.",
            &format!(
                "Line {}: Nobody can reach “Lamp Room”.",
                line_of("place: Lamp Room")
            ),
            &format!(
                "Line {}: This rule can never be used.",
                line_of("when: use key on hatch")
            ),
            &format!(
                "Line {}: This rule can never be used.",
                line_of("when: light lamp")
            ),
        ],
    );
    assert_report(
        "place: Hall",
        &["unwinnable", "It cannot be won: no rule has a “win:” line."],
    );
}

#[test]
fn a_shadowed_rule_can_never_be_used() {
    let story = "place: Hall\nwhen: sing\nwin: Bravo.\nwhen: sing\nsay: Encore.";
    assert_report(
        story,
        &[
            "sound",
            "It can be won in 1 move: sing",
            "Line 4: This rule can never be used.",
        ],
    );
}

#[test]
fn a_story_in_three_acts_is_sound_until_its_last_door_lets_the_player_through_empty_handed() {
    let judged = report(ACTS);
    assert!(
        judged.starts_with("sound\n") && judged.lines().count() == 2,
        "{judged}"
    );
    let careless = ACTS.replace("(one way) if carrying crown", "(one way)");
    assert!(report(&careless).starts_with("trap\nAfter “down”"));
}

#[test]
fn mistakes_are_reported_instead_of_a_verdict() {
    assert!(report("place: Hall\nnorth: Atic").starts_with("mistakes\nLine 2: "));
}

#[test]
fn where_layouts_differ_the_verdict_names_its_seeds() {
    let story = "scatter: key\namong: Hall, Vault\nplace: Hall\nscenery: door\nthing: key\n\
        place: Vault\nwhen: use key on door\nwin: Out.";
    let judgement = judge(&load(story), USUAL_LIMIT);
    assert!(matches!(judgement.verdict, Verdict::Unwinnable { .. }));
    assert_eq!(judgement.seeds, Seeds::Below(16));

    let joined = load(&story.replace("place: Vault", "place: Vault\nup: Hall"));
    let judgement = judge(&joined, USUAL_LIMIT);
    assert!(matches!(judgement.verdict, Verdict::Sound { .. }));
    assert_eq!(judgement.seeds, Seeds::All);
}

#[test]
fn thirty_errands_in_any_order_are_sound_and_one_trap_among_them_is_found() {
    let story = errands(30);
    assert!(report(&story).starts_with("sound\n"));
    assert_trap(
        &format!("{story}when: burn gift29\nremove: gift29"),
        "burn gift29",
    );
    let pit = story.replace(
        "place: Room2\n",
        "place: Pit\nplace: Room2\ndown: Pit (one way)\n",
    );
    assert!(report(&pit).starts_with("trap\nAfter “down”"));
}

#[test]
fn a_low_limit_gives_unknown_and_never_a_wrong_verdict() {
    for (story, is_sound) in [
        (errands(4), true),
        (errands(4) + "when: burn gift2\nremove: gift2", false),
    ] {
        let world = load(&story);
        let limits = (0..120).map(|step| step * step * 5);
        let verdicts: Vec<Verdict> = limits.map(|limit| judge(&world, limit).verdict).collect();
        let is_unknown = |verdict: &Verdict| matches!(verdict, Verdict::Unknown { .. });
        assert!(is_unknown(&verdicts[0]) && !is_unknown(&verdicts[119]));
        for verdict in verdicts.iter().filter(|verdict| !is_unknown(verdict)) {
            match verdict {
                Verdict::Sound { .. } => assert!(is_sound),
                other => assert!(!is_sound && matches!(other, Verdict::Trap { .. })),
            }
        }
    }
}
