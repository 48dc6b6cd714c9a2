//! The verdicts on the shipped stories, on stories made by hand, and on big regular ones.

use engine::state::Phase;
use story::shipped::{self, FOREST, LIGHTHOUSE};

use super::realistic::{PUPILS, realistic_story};
use super::{load, replay, story};
use crate::report;
use crate::verdict::{Odds, USUAL_LIMIT, Verdict, judge};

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
    assert_eq!((solution.odds, &solution.play.luck), (Odds::Certain, &None));
    let end = replay(shipped::forest(), &solution.play).pop().unwrap();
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
    let report = report(&story);
    assert!(
        report.starts_with("trap\nIf you type “throw sword at stream” in The Troll's Bridge"),
        "{report}"
    );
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
    let judged = report(&story("three-acts"));
    assert!(
        judged.starts_with("sound\n") && judged.lines().count() == 2,
        "{judged}"
    );
    let careless = story("three-acts").replace("(one way) if carrying crown", "(one way)");
    assert!(report(&careless).starts_with("trap\nIf you go down from the Cave"));
}

#[test]
fn mistakes_are_reported_instead_of_a_verdict() {
    assert!(report("place: Hall\nnorth: Atic").starts_with("mistakes\nLine 2: "));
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
    assert!(
        report(&pit)
            .starts_with("trap\nIf you go down from the Room2, nobody can get back from the Pit.")
    );
}

#[test]
fn a_low_limit_gives_unknown_and_never_a_wrong_verdict() {
    for (story, is_sound) in [
        (errands(4), true),
        (errands(4) + "when: burn gift2\nremove: gift2", false),
    ] {
        let world = load(&story);
        let limits = (0..120).map(|step| step * step * 20);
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

#[test]
fn stories_whose_keys_can_be_left_anywhere_are_sound() {
    for name in ["four-gems", "zoo"] {
        assert!(report(&story(name)).starts_with("sound\n"), "{name}");
    }
}

#[test]
fn a_cave_has_a_trap_until_its_slide_asks_for_the_lamp() {
    let cave = story("cave");
    assert!(
        report(&cave).starts_with("trap\nIf you leave the lamp in"),
        "{}",
        report(&cave)
    );
    let mended = cave.replace("down: Mists if carrying lamp", "down: Mists");
    assert!(
        report(&mended).starts_with("sound\n"),
        "{}",
        report(&mended)
    );
}

#[test]
fn nearly_every_story_such_as_pupils_write_gets_a_verdict() {
    let count = if cfg!(debug_assertions) { 100 } else { 2000 };
    let verdict = |seed| {
        judge(&load(&realistic_story(seed, &PUPILS)), USUAL_LIMIT)
            .verdict
            .name()
    };
    let verdicts: Vec<&str> = (0..count).map(verdict).collect();
    let share = |name| verdicts.iter().filter(|it| **it == name).count() as f64 / count as f64;
    assert!(
        share("unknown") <= 0.01 && share("sound") > 0.3 && share("trap") > 0.3,
        "{verdicts:?}"
    );
}

#[test]
fn a_lamp_that_switches_off_does_not_slow_the_errands_down() {
    let lamp = "place: Cellar\nup: Room0\ndark: not lit\nscenery: bell\nthing: lamp\nstarts: Room1\n\
        when: light lamp\nremember: lit\nwhen: douse lamp\nforget: lit\nwhen: ring bell\nremember: rung\n";
    let story = errands(30).replace(
        "when: sing\nif: ",
        &format!("{lamp}when: sing\nif: rung and "),
    );
    assert_eq!(
        judge(&load(&story), USUAL_LIMIT / 4).verdict.name(),
        "sound"
    );
}

#[test]
fn the_work_of_judging_a_line_of_rooms_grows_with_the_line() {
    for rooms in [1000, 10_000] {
        let room = |number| format!("place: Room{number}\nwest: Room{}\n", number - 1);
        let line: String = (1..rooms).map(room).collect();
        let story = format!("place: Room0\n{line}scenery: flag\nwhen: touch flag\nwin: There.");
        let judgement = judge(&load(&story), 1500 * rooms);
        assert_eq!(judgement.verdict.name(), "sound");
        assert_eq!(
            judgement.verdict.solution().unwrap().play.commands.len(),
            rooms
        );
        assert!(judgement.leftovers.is_complete);
    }
}

#[test]
fn a_teleport_is_used_where_it_saves_moves_and_nowhere_else() {
    let verdict = judge(&load(&story("teleports")), USUAL_LIMIT).verdict;
    assert_eq!(verdict.solution().unwrap().play.commands.len(), 14);
}
