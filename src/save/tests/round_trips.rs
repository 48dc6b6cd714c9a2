//! Whatever play can reach comes back the same.

use super::*;
use crate::adventure::tests::random_play::random_states;
use crate::adventure::transcript::KEPT_TURNS;
use crate::arena::ROSTER_SIZE;
use crate::save::Choice;

/// Exports `contents`, imports them into a new browser, and reloads.
#[track_caller]
fn assert_survives(contents: &Contents) -> Store {
    let memory = Memory::default();
    let file = backup::write(contents).file;
    memory
        .open()
        .import(read_backup(file.as_bytes()).unwrap())
        .unwrap();
    let store = memory.open();
    assert!(kept(store.contents()) == kept(contents));
    store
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
        let store = assert_survives(&holding(adventure.clone()));
        let mut resumed = game(&store).clone();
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
    let mut store = memory.open();
    store.set_adventure(FOREST, random_play(5, 2020)).unwrap();
    for turn in 0..90 {
        play(&mut store, &[&format!("word{turn}")]);
    }
    assert_saved(&store, &memory);
    assert_survives(store.contents());
    assert_eq!(memory.keys_under(PAGE_PREFIX).len(), 40);
    let (_, _, turns) = kept(memory.open().contents()).adventure.unwrap();
    assert_eq!(turns.len(), KEPT_TURNS);
    for tab in [store, memory.open()] {
        let transcript = &game(&tab).transcript;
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
    assert_survives(&holding(adventure));
}

#[test]
fn a_full_roster_and_every_setting_survive() {
    let mut contents = Contents::default();
    for number in 0..ROSTER_SIZE {
        contents.roster.push(Warrior {
            class: Class::ALL[number % Class::ALL.len()],
            ..warrior(&format!("愛子 \"{number}\""))
        });
    }
    for (index, option) in TextSize::OPTIONS.iter().enumerate() {
        contents.settings = Settings {
            text_size: option.0,
            theme: Theme::OPTIONS[index % 3].0,
            motion: Motion::OPTIONS[index % 3].0,
        };
        assert_survives(&contents);
    }
}
