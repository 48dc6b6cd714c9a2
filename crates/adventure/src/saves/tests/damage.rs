//! Damage to one game or one page costs nothing else.

use super::*;

#[test]
fn a_damaged_adventure_spares_the_earlier_ones_and_is_never_written_over() {
    let memory = Memory::default();
    let mut tab = Tab::after(&memory, &["north"]);
    for seed in [1, 2, 3] {
        tab.begin(seed);
        tab.play(&["north"]);
    }
    let earlier = tab.earlier();
    memory.put("lyrica:game:forest:4", "{\"version\":3,\"us");

    let mut tab = Tab::open(&memory);
    assert_eq!(tab.store.errors().count(), 1);
    assert_eq!(whole(tab.game()), earlier[0]);
    assert_eq!(tab.earlier(), earlier[1..]);
    tab.play(&["restart", "yes", "north"]);
    assert!(tab.store.unsaved_work().is_empty());
    assert_eq!(
        memory.entries()["lyrica:game:forest:4"],
        "{\"version\":3,\"us"
    );
}

#[test]
fn damage_during_play_is_kept_and_so_is_the_game() {
    for is_noticed_first in [true, false] {
        let memory = Memory::default();
        let mut tab = Tab::after(&memory, &["north"]);
        memory.put(FIRST_GAME, "junk");
        if is_noticed_first {
            assert!(!tab.refresh());
        }
        tab.play(&["south"]);
        assert_eq!(memory.entries()[FIRST_GAME], "junk");
        assert_eq!(Tab::open(&memory).kept(), tab.kept());
    }
}

#[test]
fn a_missing_or_damaged_page_costs_only_its_own_turns() {
    let adventure = random_play(3, 160);
    let paged = Memory::default();
    paged_tab(&paged);
    let originals = [
        (as_version_1(&adventure), "lyrica:page:1".to_owned()),
        (
            paged.clone(),
            pages(&paged)
                .into_iter()
                .find(|it| it.ends_with("-50"))
                .unwrap(),
        ),
    ];
    for (original, key) in originals {
        for damage in [None, Some("junk"), Some("[]")] {
            let mut entries = original.entries();
            entries.remove(&key).unwrap();
            entries.extend(damage.map(|text| (key.clone(), text.to_owned())));
            let memory = Memory::with(entries);
            let mut tab = Tab::open(&memory);
            let (state, past, turns) = whole(tab.game());
            assert_eq!((&state, &past), (&adventure.state, &adventure.past));
            assert_eq!(tab.game().transcript.numbers(), 49..161);
            assert_eq!(turns[50].reply_text(), "Some turns are missing here.");
            assert_eq!(turns[..50], whole(&adventure).2[..50]);
            assert_eq!(turns[51..], whole(&adventure).2[100..]);
            tab.play(&["look"]);
            tab.assert_saved(&memory);
        }
    }
}

#[test]
fn an_old_save_that_names_another_sites_key_leaves_it_alone() {
    let entries = as_version_1(&random_play(3, 160)).entries();
    let memory = Memory::with(entries.clone());
    memory.put("other-site", &entries["lyrica:page:0"]);
    let head = entries["lyrica:adventure"].replace("lyrica:page:0", "other-site");
    memory.put("lyrica:adventure", &head);
    let tab = Tab::after(&memory, &["look"]);
    assert_eq!(tab.game().transcript.numbers(), 49..162);
    assert_eq!(memory.entries()["other-site"], entries["lyrica:page:0"]);
}

#[test]
fn an_old_save_that_is_damaged_or_too_new_is_left_as_it_is() {
    for text in ["junk", "{\"version\":2}", "{\"version\":4}"] {
        let memory = as_version_1(&random_play(3, 160));
        memory.put("lyrica:adventure", text);
        let before = memory.entries();
        let tab = Tab::after(&memory, &["north", "save"]);
        assert_eq!(tab.store.errors().count(), 1, "{text}");
        assert!(tab.store.unsaved_work().is_empty());
        let after = memory.entries();
        assert!(before.iter().all(|(key, text)| after[key] == *text));
    }
}
