//! The Gauntlet's save: reloads, two tabs, full storage, damage and backups.

use super::*;
use crate::arena::gauntlet::tests::{TODAY, begun, played};
use crate::arena::gauntlet::{Grade, Logbook, Pick, Run};

const KEY: &str = "lyrica:gauntlet";

fn finished(seed: u64) -> Run {
    let mut run = played(seed, TODAY, |_| Pick::Second);
    run.name = Name::new("Zoë").ok();
    run.set_grade(Grade::APlus);
    run
}

fn tab_with(memory: &Memory, runs: &[Run]) -> Store {
    let mut store = memory.open_bare();
    store.change_gauntlet(&|book| book.runs = runs.to_vec());
    store
}

fn runs(store: &Store) -> &[Run] {
    &store.contents().gauntlet.runs
}

fn choose(store: &mut Store, shown: &Run, pick: Pick) {
    store.change_gauntlet(&|book| book.change(shown, |run| run.choose(pick)));
}

#[test]
fn every_step_of_a_run_comes_back_after_a_reload() {
    let memory = Memory::default();
    let practice = Run {
        is_practice: true,
        ..begun(1, "3")
    };
    let kept = [finished(1), practice, begun(u64::MAX, "12"), Run::new(4)];
    tab_with(&memory, &kept);
    assert_eq!(runs(&memory.open_bare()), kept);
}

#[test]
fn a_second_tab_cannot_take_back_a_choice() {
    let (memory, shown) = (Memory::default(), begun(1, "1"));
    let mut first = tab_with(&memory, std::slice::from_ref(&shown));
    let mut second = memory.open_bare();
    choose(&mut first, &shown, Pick::Second);
    choose(&mut second, &shown, Pick::Third);
    assert_eq!(runs(&second), [begun(1, "12")]);
    assert_eq!(runs(&memory.open_bare()), [begun(1, "12")]);
}

#[test]
fn play_goes_on_in_full_storage_and_joins_the_other_tabs_when_there_is_room() {
    let (memory, shown) = (Memory::default(), begun(1, "1"));
    let mut first = tab_with(&memory, std::slice::from_ref(&shown));
    memory.leave_room(0);
    choose(&mut first, &shown, Pick::Second);
    assert_eq!(first.trouble(Slot::Gauntlet), Some(&FULL));
    assert!(first.has_unsaved_play());
    assert_eq!(runs(&memory.open_bare()), [shown]);

    memory.lift_quota();
    (memory.open_bare()).change_gauntlet(&|book| book.runs.push(finished(2)));
    assert!(first.refresh().contains(&Slot::Gauntlet));
    assert_eq!(first.trouble(Slot::Gauntlet), None);
    assert_eq!(runs(&memory.open_bare()), [finished(2), begun(1, "12")]);
}

#[test]
fn a_damaged_save_is_named_and_never_written_over() {
    let memory = Memory::default();
    tab_with(&memory, &[finished(1)]);
    let good: Value = serde_json::from_str(&memory.entries()[KEY]).unwrap();
    for (field, value, cause) in [
        ("seed", json!("-1"), "no seed called"),
        ("choices", json!("124"), "no list of choices"),
        ("choices", json!("22"), "cannot have happened"),
        ("choices", json!("2".repeat(11)), "cannot have happened"),
        ("step", json!("choosing"), "cannot have happened"),
        ("step", json!("resting"), "no step called"),
        ("day", json!(null), "has no day"),
        ("grade", json!("Z"), "no grade called"),
        ("name", json!(" "), "cannot be blank"),
    ] {
        let mut bad = good.clone();
        bad["runs"][0][field] = value;
        memory.put(KEY, &bad.to_string());
        let store = tab_with(&memory, &[begun(2, "11")]);
        let Some(Trouble::Unreadable(error)) = store.trouble(Slot::Gauntlet) else {
            panic!("{bad} was accepted");
        };
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(memory.entries()[KEY], bad.to_string());
    }
}

#[test]
fn an_import_adds_the_files_runs_once_and_keeps_ours() {
    let theirs = tab_with(&Memory::default(), &[finished(1), begun(2, "13")]);
    let file = backup::write(theirs.contents()).file;
    let memory = Memory::default();
    let mut store = tab_with(&memory, &[finished(3), begun(4, "2")]);
    for _ in 0..2 {
        store.import(read_backup(file.as_bytes()).unwrap()).unwrap();
    }
    let all = [finished(1), begun(2, "13"), finished(3), begun(4, "2")];
    assert_eq!(runs(&memory.open_bare()), all);
}

#[test]
fn an_import_sets_a_damaged_save_aside_only_if_it_brings_runs() {
    let memory = Memory::default();
    memory.put(KEY, "{oops");
    let mut store = memory.open_bare();
    store.import(Contents::default()).unwrap();
    assert_eq!(memory.entries()[KEY], "{oops");
    let gauntlet = Logbook {
        runs: vec![finished(1)],
    };
    let backup = Contents {
        gauntlet,
        ..Contents::default()
    };
    store.import(backup).unwrap();
    assert!(store.saves_set_aside().contains("{oops"));
    assert_eq!(runs(&memory.open_bare()), [finished(1)]);
}
