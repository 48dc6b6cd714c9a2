//! The starters and the guide do what they say.

use super::*;
use crate::Genre;
use crate::outline::Outline;

const GUIDE: &str = include_str!("../../../../docs/workshop-guide.md");

fn blocks(kind: &str) -> impl Iterator<Item = &'static str> {
    let blocks = GUIDE.split("```").skip(1).step_by(2);
    blocks.filter_map(move |block| block.strip_prefix(kind))
}

fn guides_story() -> String {
    blocks("story").chain(blocks("more")).collect()
}

#[test]
fn every_starter_is_sound_and_its_solution_wins() {
    let door = include_str!("../../../../stories/starter-door.txt");
    let market = include_str!("../../../../stories/starter-market.txt");
    for story in [
        STARTER,
        GAMEBOOK,
        ESCAPE_ROOM,
        QUIZ,
        door,
        market,
        &guides_story(),
    ] {
        let finding = finding(story);
        assert_eq!(
            (finding.value.as_str(), &finding.notes[..]),
            ("sound", &[][..]),
            "{story}"
        );
        assert_eq!(Outline::of(story).notes, []);
        let trial = watched(story, &finding.solution.unwrap());
        assert_eq!(trial.adventure().state.phase, Phase::Won);
    }
    let blank = finding(include_str!("../../../../stories/starter-blank.txt"));
    assert!(blank.notes[0].words.contains("needs a way to win"));
}

#[test]
fn each_kind_has_its_starter_and_a_path_whose_lines_fit_that() {
    for (genre, starter) in Genre::ALL
        .iter()
        .zip([STARTER, GAMEBOOK, ESCAPE_ROOM, QUIZ])
    {
        assert_eq!(Outline::of(starter).genre, *genre);
        assert!(GUIDE.contains(&format!("## {}", genre.entry().name)));
        if *genre != Genre::Adventure {
            let lines = blocks(genre.entry().starter).next().unwrap();
            let first_event = starter.find("\nevent:").unwrap_or(starter.len());
            let story = [&starter[..first_event], lines, &starter[first_event..]].concat();
            assert_eq!(
                (finding(&story).value, Outline::of(&story).notes),
                ("sound".to_owned(), vec![])
            );
        }
    }
    assert_won(
        ESCAPE_ROOM,
        "open jar; read note; read poster; 1212; 1236; take key; north",
    );
    assert_won(QUIZ, "Bo; towels; red; 4 goats");
    assert_won(QUIZ, "Bo; examine the troll; towel; 2; 5");
}

#[test]
fn no_step_of_the_guide_leaves_a_mistake() {
    let mut story = String::new();
    for block in blocks("story").chain(blocks("more")) {
        story += block;
        assert_eq!(Outline::of(&story).notes, [], "{block}");
    }
    assert!(story.contains("win:"));
}

#[test]
fn the_guides_story_plays_as_shown() {
    let mut trial = Trial::begin(world(&guides_story()), 0);
    for turn in blocks("play").flat_map(|block| block.split("> ").skip(1)) {
        let (typed, shown) = turn.split_once('\n').unwrap();
        trial.play(typed);
        assert!(
            last_reply(&trial).contains(shown.trim()),
            "{}",
            last_reply(&trial)
        );
    }
    assert_eq!(trial.adventure().state.phase, Phase::Won);
}

#[test]
fn each_of_the_guides_ideas_fits_its_story() {
    let ideas = GUIDE
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split_once('`'));
    let loaded = ideas.map(|(line, _)| world(&format!("{}when: sing\n{line}", guides_story())));
    assert_eq!(loaded.count(), 6);
}

#[test]
fn a_rule_may_name_its_tool_last() {
    let mut failures = Vec::new();
    for verb in [
        "unlock", "open", "pry", "break", "smash", "cut", "hit", "light", "clean", "fix", "dig",
        "push", "touch", "paint", "water", "feed", "burn", "wake", "tickle", "attack",
    ] {
        for kind in ["scenery", "person"] {
            let story = format!(
                "place: Hall / thing: stick / {kind}: lump / when: {verb} lump with stick / win: Done it."
            );
            assert!(!last_reply(&played(&story, &format!("{verb} lump"))).contains("Done it."));
            for line in [
                &format!("{verb} the lump with the stick"),
                "use stick on lump",
            ] {
                let reply = last_reply(&played(&story, &format!("take stick; {line}")));
                if !reply.contains("Done it.") {
                    failures.push(format!("{kind}: {line}: {reply}"));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn a_thing_may_be_named_like_a_verb() {
    let mut failures = Vec::new();
    let verbs = story::Verb::ALL.iter().flat_map(|verb| verb.words());
    let verbs = verbs.filter(|name| !name.contains(' '));
    for name in verbs.chain([
        "rain drop",
        "pick axe",
        "skipping rope",
        "light",
        "out",
        "off",
    ]) {
        let story = format!(
            "place: Hall / thing: {name} / person: cat / when: give {name} to cat / win: Done it."
        );
        if World::load(&text(&story)).is_err() {
            continue;
        }
        let mut trial = played(&story, &format!("take {name}"));
        let took = trial.adventure().state.backpack.len() == 1;
        trial.play(&format!("drop {name}"));
        let dropped = trial.adventure().state.backpack.is_empty();
        trial.play(&format!("take {name}"));
        trial.play(&format!("give {name} to cat"));
        let won = trial.adventure().state.phase == Phase::Won;
        if !(took && dropped && won) {
            failures.push(format!(
                "{name}:{}{}{}",
                took as u8, dropped as u8, won as u8
            ));
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn the_teachers_lesson_has_a_trap_and_its_mend() {
    let lesson = include_str!("../../../../docs/teaching.md");
    let mut story = guides_story();
    for (lines, verdict) in [
        ("when: eat key\nremove: key\n", "trap"),
        ("if: door open\n", "sound"),
    ] {
        assert!(lines.lines().all(|line| lesson.contains(line)));
        story += lines;
        assert_eq!(finding(&story).value, verdict);
    }
}
