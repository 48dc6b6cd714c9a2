//! Whatever play can reach comes back the same.

use engine::transcript::KEPT_TURNS;

use super::*;
use crate::testing::random_play::random_states;

#[track_caller]
fn assert_survives(adventure: &Adventure) -> Adventure {
    let memory = Memory::default();
    keep(&mut memory.tab(), FOREST, adventure);
    let reloaded = Tab::open(&memory).game().clone();
    assert!(whole(&reloaded) == whole(adventure));
    reloaded
}

#[test]
fn every_reachable_state_survives() {
    for seed in (0..40).chain([u64::MAX]) {
        let mut states = random_states(seed, 600);
        states.dedup();
        for state in states {
            assert_eq!(restored(&stored(&state)), Ok(state));
        }
    }
}

#[test]
fn a_whole_adventure_survives_and_plays_on_the_same() {
    for (seed, turns) in (0..).zip([0, 1, 48, 49, 50, 51, 99, 100, 101, 250, 400, 700]) {
        let mut adventure = random_play(seed, turns);
        let mut resumed = assert_survives(&adventure);
        for line in ["look", "use sword", "flee", "north", "undo", "undo", "undo"] {
            adventure.answer(line);
            resumed.answer(line);
            assert_eq!(resumed.state, adventure.state, "seed {seed}: {line}");
        }
    }
}

#[test]
fn the_last_2000_turns_are_kept_and_older_pages_are_freed() {
    let memory = Memory::default();
    keep(&mut memory.tab(), FOREST, &random_play(5, 2020));
    let mut tab = Tab::open(&memory);
    for turn in 0..90 {
        tab.play(&[&format!("word{turn}")]);
    }
    tab.assert_saved(&memory);
    assert_eq!(pages(&memory).len(), 41);
    let (_, _, turns) = whole(Tab::open(&memory).game());
    assert_eq!(turns.len(), KEPT_TURNS);
    for tab in [tab, Tab::open(&memory)] {
        let transcript = &tab.game().transcript;
        assert_eq!(transcript.numbers(), 111..2111);
        assert_eq!(transcript.get(2021).unwrap().typed, "word0");
        assert_eq!((transcript.get(110), transcript.get(2111)), (None, None));
        assert!(
            transcript
                .to_text()
                .starts_with("(111 older turns are left out.)")
        );
    }
    assert_eq!(turns[KEPT_TURNS - 1].typed, "word89");
}

#[test]
fn any_typed_text_survives() {
    let mut adventure = Adventure::new(42);
    for line in ["\"\\", "<b>é</b> 森 🐉", "a\0\u{2028}\u{feff}b", "[`", ""] {
        adventure.answer(line);
    }
    assert_survives(&adventure);
}

#[test]
fn moves_leave_out_hints_and_whatever_follows_the_end_and_survive_a_reload() {
    let memory = Memory::default();
    let mut tab = Tab::after(
        &memory,
        &["hint", "frob the zork", "score", "inventory", "help"],
    );
    assert_eq!(tab.game().moves, 0);
    tab.play(crate::testing::tab::TO_DEATH);
    tab.play(&["look", "hint", "north", "end game"]);
    let fought = crate::testing::tab::TO_DEATH.len() as u32;
    assert_eq!(Tab::open(&memory).game().moves, fought);
    assert_eq!(Tab::after(&Memory::default(), &["n, s, e"]).game().moves, 3);
}
