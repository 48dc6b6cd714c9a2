use store::Store;

use super::*;
use crate::Name;
use crate::gauntlet::{Grade, Logbook, Pick, Run};
use crate::saves::is_climbing;
use crate::testing::{TODAY, begun, played};

const KEY: &str = "lyrica:gauntlet";

fn finished(seed: u64) -> Run {
    let mut run = played(seed, TODAY, |_| Pick::Second);
    run.name = Name::new("Zoë").ok();
    run.set_grade(Grade::APlus);
    run
}

fn change(store: &mut Store, change: impl FnOnce(&mut Logbook)) {
    store.update(&Logbook::key(), change);
}

fn tab_with(memory: &Memory, runs: &[Run]) -> Store {
    let mut store = memory.tab();
    change(&mut store, |book| book.runs = runs.to_vec());
    store
}

fn runs(memory: &Memory) -> Vec<Run> {
    stored::<Logbook>(memory).runs
}

fn choose(store: &mut Store, shown: &Run, pick: Pick) {
    change(store, |book| book.change(shown, |run| run.choose(pick)));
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
    assert_eq!(runs(&memory), kept);
}

#[test]
fn a_second_tab_cannot_take_back_a_choice() {
    let (memory, shown) = (Memory::default(), begun(1, "1"));
    let mut first = tab_with(&memory, std::slice::from_ref(&shown));
    let mut second = memory.tab();
    second.catch_up::<Logbook>(&Logbook::key());
    choose(&mut first, &shown, Pick::Second);
    choose(&mut second, &shown, Pick::Third);
    let book = second.get::<Logbook>(&Logbook::key()).unwrap();
    assert_eq!(book.runs, [begun(1, "12")]);
    assert_eq!(runs(&memory), [begun(1, "12")]);
}

#[test]
fn play_goes_on_in_full_storage_and_joins_the_other_tabs_when_there_is_room() {
    let (memory, shown) = (Memory::default(), begun(1, "1"));
    let mut first = tab_with(&memory, std::slice::from_ref(&shown));
    memory.leave_free(0);
    choose(&mut first, &shown, Pick::Second);
    let full = Err(StorageError::Full.into());
    assert_eq!(first.outcome(&Logbook::key()), full);
    assert_eq!(first.unsaved_work(), [&Logbook::key()]);
    assert_eq!(runs(&memory), [shown]);

    memory.lift_quota();
    change(&mut memory.tab(), |book| book.runs.push(finished(2)));
    first.refresh();
    assert_eq!(first.outcome(&Logbook::key()), Ok(()));
    assert_eq!(runs(&memory), [finished(2), begun(1, "12")]);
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
        let Some(SaveError::Unreadable(error)) = store.error(&Logbook::key()) else {
            panic!("{bad} was accepted");
        };
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(memory.entries()[KEY], bad.to_string());
    }
}

#[test]
fn only_a_run_that_is_under_way_is_a_climb() {
    let is_climb = |run| is_climbing(&tab_with(&Memory::default(), &[run]));
    let runs = [Run::new(1), begun(1, "1"), finished(1)];
    assert_eq!(runs.map(is_climb), [false, true, false]);
}
