//! Export and import.

use super::*;

fn exported(store: &Store) -> Backup {
    Backup::read(&store.export(&KINDS).file, &KINDS).unwrap()
}

#[test]
fn a_backup_rebuilds_storage_exactly() {
    let (memory, other) = (Memory::default(), Memory::default());
    memory.put("lyrica:aside:1", "junk");
    let mut store = tab(&memory);
    store.add(&key("note"), note_with_history("one", 0, &[1, 2]));
    tag(&mut store, "red");
    tab(&other).import(exported(&store)).unwrap();
    assert_eq!(other.entries(), memory.entries());
}

#[test]
fn an_import_adds_what_is_new_once_and_removes_nothing() {
    let mut theirs = tab(&Memory::default());
    add(&mut theirs, "theirs");
    add(&mut theirs, "both");
    tag(&mut theirs, "red");
    let memory = Memory::default();
    let mut store = tab(&memory);
    add(&mut store, "both");
    add(&mut store, "ours");
    tag(&mut store, "blue");
    for expected in [2, 0] {
        let backup = exported(&theirs);
        let saves = backup.saves.iter();
        let new: usize = saves.map(|it| store.count_new(&it.0, &*it.1)).sum();
        assert_eq!(new, expected);
        store.import(backup).unwrap();
        assert_eq!(texts(&store), ["both", "ours", "theirs"]);
        assert_eq!(tags(&store), ["blue", "red"]);
        assert_saved(&store, &memory);
    }
}

#[test]
fn an_export_has_what_could_not_be_written_and_what_cannot_be_read() {
    let memory = Memory::default();
    memory.put("lyrica:note:1", "junk");
    memory.refuse_writes();
    let mut store = tab(&memory);
    add(&mut store, "unsaved");
    let other = Memory::default();
    tab(&other).import(exported(&store)).unwrap();
    assert_eq!(texts(&tab(&other)), ["unsaved"]);
    assert_eq!(other.entries()["lyrica:aside:1"], "junk");
}

#[test]
fn an_import_that_does_not_fit_says_so_and_holds_for_now() {
    let mut theirs = tab(&Memory::default());
    add(&mut theirs, "theirs");
    let memory = Memory::default();
    let mut store = tab(&memory);
    add(&mut store, "ours");
    memory.leave_free(0);
    assert_eq!(store.import(exported(&theirs)), Err(FULL));
    assert_eq!(texts(&store), ["ours", "theirs"]);
    assert_eq!(texts(&tab(&memory)), ["ours"]);
}

#[test]
fn an_import_sets_a_damaged_save_aside_only_if_it_brings_another() {
    let memory = Memory::default();
    memory.put("lyrica:tags", "junk");
    let (mut store, mut theirs) = (tab(&memory), tab(&Memory::default()));
    theirs.put(&key("tags"), Tags::default());
    store.import(exported(&theirs)).unwrap();
    assert_eq!(memory.entries()["lyrica:tags"], "junk");
    tag(&mut theirs, "red");
    store.import(exported(&theirs)).unwrap();
    assert_eq!(memory.entries()["lyrica:aside:1"], "junk");
    assert_eq!(tags(&tab(&memory)), ["red"]);
}

#[test]
fn the_oldest_history_is_left_out_of_a_file_that_would_be_too_large() {
    let mut long = note_with_history("one", 0, &[1, 2, 3, 4]);
    let part = json::write(&"x".repeat(Backup::MAX_BYTES / 3));
    (long.old.values_mut()).for_each(|text| *text = part.as_str().into());
    let mut store = tab(&Memory::default());
    store.add(&key("note"), long);
    let export = store.export(&KINDS);
    assert!(export.is_cut && export.file.len() <= Backup::MAX_BYTES);
    let other = Memory::default();
    tab(&other).import(exported(&store)).unwrap();
    assert_eq!(times_stored(&other, &key("note:1")), [3, 4]);
}

#[test]
fn a_backup_can_name_only_the_keys_of_saves() {
    for name in [
        "other-site",
        "aside:1",
        "notes:1",
        "note:1#0-1-0",
        "note:1#",
    ] {
        let entry = json!({"key": name, "save": note("one"), "history": {}});
        let file = json!({"format": "", "version": 3, "saves": [entry], "unreadable": []});
        let error = Backup::read(&file.to_string(), &KINDS).err().expect(name);
        assert!(error.to_string().contains("no kind of save"), "{error}");
    }
}
