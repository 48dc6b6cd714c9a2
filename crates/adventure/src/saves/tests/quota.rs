//! When storage is full, old text gives way and no game does.

use super::*;

/// An adventure with one move, and then `lines` lines of twenty `help` commands.
fn wordy(seed: u64, lines: usize) -> Adventure {
    let mut adventure = Adventure::new(seed);
    adventure.answer("north");
    adventure.answer(&["help"; 20].join(", "));
    let mut turn = adventure.transcript.last().unwrap().clone();
    for number in 1..lines {
        turn.typed = format!("{seed} {number}");
        adventure.transcript.push(turn.clone());
    }
    adventure
}

/// Checks that a reload has the game, and its latest turns under their own numbers. Returns how many
/// are left out.
#[track_caller]
fn assert_state_saved(tab: &Tab, memory: &Memory) -> usize {
    assert_eq!(tab.store.errors().next(), None);
    let reloaded = Tab::open(&Memory::with(memory.entries()));
    let (ours, stored) = (tab.game(), reloaded.game());
    assert_eq!((&stored.state, &stored.past), (&ours.state, &ours.past));
    assert_eq!(stored.summary(), ours.summary());
    for number in stored.transcript.numbers() {
        assert!(stored.transcript.get(number) == ours.transcript.get(number));
    }
    stored.transcript.numbers().start
}

#[test]
fn a_turn_rewrites_only_its_game_and_its_last_page() {
    let memory = Memory::default();
    keep(&mut memory.tab(), FOREST, &wordy(1, 48));
    let mut tab = Tab::open(&memory);
    memory.take_written();
    tab.play(&["look"]);
    let (written, entries) = (memory.take_written(), memory.entries());
    assert_eq!(written.len(), 2);
    assert!(written.iter().all(|key| entries[key].len() < 50_000));
}

#[test]
fn a_full_version_1_storage_opens_whole_and_saves_again() {
    let adventure = wordy(42, 700);
    let memory = as_version_1(&adventure);
    memory.leave_free(0);
    let mut tab = Tab::open(&memory);
    assert!(whole(tab.game()) == whole(&adventure));
    tab.play(&["south"]);
    assert!(assert_state_saved(&tab, &memory) < 10);
}

#[test]
fn full_storage_gives_up_the_oldest_text_says_so_and_goes_on_saving() {
    let memory = Memory::default();
    let replaced = paged_tab(&memory).game().state.clone();
    keep(&mut memory.tab(), FOREST, &wordy(1, 30));
    let mut tab = Tab::open(&memory);
    memory.leave_free(0);
    tab.play(&["south"]);
    assert_eq!(assert_state_saved(&tab, &memory), 0);
    assert_eq!(Tab::open(&memory).earlier()[0].2.len(), 111);
    let earlier = tab.shelf.earlier(&tab.store)[0].0.clone();
    assert_eq!(tab.store.take_news(), [News::Evicted(earlier)]);

    tab.play(&["north", "south"].repeat(100));
    assert!(assert_state_saved(&tab, &memory) > 0);
    let mut tab = Tab::open(&memory);
    assert!(tab.bring_back(0));
    assert_eq!(tab.game().state, replaced);
    assert_state_saved(&tab, &memory);
}

#[test]
fn old_text_makes_way_for_a_checkpoint() {
    let memory = Memory::default();
    let mut tab = paged_tab(&memory);
    memory.leave_free(0);
    assert!(tab.say("save").starts_with("Checkpoint saved."));
    assert!(assert_state_saved(&tab, &memory) > 0);
    assert_eq!(Tab::open(&memory).checkpoint().unwrap(), tab.game().state);
}

#[test]
fn a_game_whose_text_has_all_gone_says_so_and_where_the_player_is() {
    let memory = Memory::default();
    let state = Tab::after(&memory, &["north"]).game().state.clone();
    let mut entries = memory.entries();
    entries.retain(|key, _| !key.contains('#'));
    let tab = Tab::open(&Memory::with(entries));
    assert_eq!(tab.game().state, state);
    let text = tab.game().transcript.to_text();
    assert!(text.contains("missing") || text.contains("no longer kept"));
    assert!(text.contains(&world()[state.place].title), "{text}");
}

#[test]
fn with_any_amount_of_room_a_restart_keeps_the_old_game() {
    let old = Memory::default();
    let (state, past, _) = whole(paged_tab(&old).game());
    for room in (0..4000).step_by(200) {
        let memory = Memory::with(old.entries());
        let mut tab = Tab::open(&memory);
        memory.leave_free(room);
        tab.begin(1);
        tab.play(&["north"]);
        assert_state_saved(&tab, &memory);
        let earlier = Tab::open(&memory).earlier().remove(0);
        assert_eq!((&earlier.0, &earlier.1), (&state, &past));
    }
}

#[test]
fn with_no_text_left_to_give_play_goes_on_and_is_saved_later() {
    let memory = Memory::default();
    let mut tab = Tab::after(&memory, &["north"]);
    memory.leave_free(0);
    memory.put("other-site", &"x".repeat(10_000));
    let before = memory.entries();
    tab.play(&["south", "restart", "yes", "west"]);
    assert!(tab.store.errors().all(|(_, error)| *error == FULL));
    assert_eq!(tab.store.unsaved_work().len(), 2);
    assert_eq!(memory.entries(), before);

    memory.lift_quota();
    tab.refresh();
    tab.assert_saved(&memory);
}
