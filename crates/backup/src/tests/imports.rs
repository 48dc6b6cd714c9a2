//! What a backup holds, and what it does to what is already here.

use adventure::saves::shared_bookmarks;
use adventure::{Progress, Summary};
use arena::gauntlet::Run;

use super::*;

/// Storage with a played adventure of each seed. The last is the latest.
fn played(seeds: &[u64]) -> Memory {
    let memory = Memory::default();
    for &seed in seeds {
        keep(&mut memory.tab(), FOREST, &random_play(seed, 60));
    }
    memory
}

fn preview(memory: &Memory, file: &str) -> Preview {
    read(file).unwrap().preview(&opened(memory))
}

#[test]
fn a_backup_has_everything_and_a_second_import_changes_nothing() {
    let (memory, titles) = (busy(), KINDS.map(|kind| kind.title));
    let file = exported(&memory);
    let rows = preview(&Memory::default(), &file).rows;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.title)),
        titles[..5]
    );
    let other = imported(&file);
    assert_same(&other, &memory);

    let again = preview(&other, &file);
    assert!(again.rows.iter().all(|row| row.new == 0));
    assert_eq!((again.handovers, again.settings), (vec![], None));
    import_into(&other, &file);
    assert_same(&other, &memory);
}

#[test]
fn a_shared_story_is_carried_on_from_a_backup_without_its_link() {
    let memory = imported(exported(&busy()));
    let [bookmark] = &shared_bookmarks(&memory.tab())[..] else {
        panic!("there is one shared story");
    };
    let mut store = memory.tab();
    let kept = store.catch_up::<SharedText>(&SharedText::key(bookmark.story));
    let tab = Tab::shared(&memory, "a", &kept.unwrap().text);
    assert_eq!(tab.game().past.len(), 1);
}

#[test]
fn choosing_a_theme_in_full_storage_costs_no_game() {
    let memory = Memory::default();
    let before = Tab::shared(&memory, "a", shipped::LIGHTHOUSE).say("north");
    memory.leave_free(0);
    let mut store = memory.tab();
    store.put(&Settings::key(), DARK);
    assert_eq!(the::<Settings>(&memory), DARK);
    let tab = Tab::shared(&memory, "a", shipped::LIGHTHOUSE);
    assert_eq!(tab.game().past.len(), 1, "{before}");
}

#[test]
fn with_three_earlier_adventures_on_each_side_all_eight_are_kept() {
    let (memory, theirs) = (played(&[1, 2, 3, 4]), played(&[5, 6, 7, 8]));
    let (ours, other) = (Tab::open(&memory), Tab::open(&theirs));
    let file = exported(&theirs);
    let preview = preview(&memory, &file);
    assert_eq!((preview.rows[0].here, preview.rows[0].new), (4, 4));
    let seeds = |it: &Summary| it.seed;
    let handover = preview.handovers[0];
    assert_eq!(
        (handover.theirs.seed, handover.ours.as_ref().map(seeds)),
        (8, Some(4))
    );

    import_into(&memory, &file);
    let after = Tab::open(&memory);
    assert!(whole(after.game()) == whole(other.game()));
    let mut expected = [ours.earlier(), other.earlier(), vec![whole(ours.game())]].concat();
    expected.retain(|game| !after.earlier().contains(game));
    assert!(expected.is_empty() && after.earlier().len() == 7);
    assert_eq!(after.earlier_seeds()[0], 4);
}

#[test]
fn both_checkpoints_are_kept() {
    let (memory, theirs) = (Memory::default(), Memory::default());
    let ours = Tab::after(&memory, &["west", "save", "east"]).checkpoint();
    let other = Tab::after(&theirs, &["north", "save", "south"]).checkpoint();
    import_into(&memory, &exported(&theirs));
    let mut after = Tab::open(&memory);
    assert_eq!(after.checkpoint(), other);
    let position = |tab: &Tab| {
        let earlier = tab.shelf.earlier(&tab.store);
        earlier.iter().position(|(_, game)| game.is_checkpoint)
    };
    assert!(after.bring_back(position(&after).unwrap()));
    assert_eq!(Some(&after.game().state), ours.as_ref());
    after.play(&["east"]);
    assert_eq!(
        Some(after.earlier().remove(position(&after).unwrap()).0),
        ours
    );
}

#[test]
fn an_unplayed_game_replaces_nothing_and_is_replaced_without_a_trace() {
    let (unplayed, memory) = (Memory::default(), played(&[1]));
    Tab::after(&unplayed, &["look"]);
    let before = memory.entries();
    assert_eq!(preview(&memory, &exported(&unplayed)).handovers, []);
    import_into(&memory, &exported(&unplayed));
    assert_eq!(memory.entries(), before);
    import_into(&unplayed, &exported(&memory));
    assert_same(&unplayed, &memory);
}

#[test]
fn a_game_from_another_text_is_kept_behind_one_that_can_be_played() {
    let (theirs, memory) = (Memory::default(), Memory::default());
    let other_text = shipped::lighthouse().clone();
    Tab::of(&theirs, (FOREST, None), other_text).play(&["north"]);
    let ours = whole(Tab::after(&memory, &["west"]).game());
    import_into(&memory, &exported(&theirs));
    let after = Tab::open(&memory);
    assert_eq!(whole(after.game()), ours);
    let earlier = after.shelf.earlier(&after.store);
    assert_eq!(earlier[0].1.summary().progress, Progress::Playing);
}

#[test]
fn an_open_question_comes_with_its_adventure() {
    let memory = Memory::default();
    Tab::after(&memory, &["north", "restart"]);
    let mut tab = Tab::open(&imported(exported(&memory)));
    assert_eq!(tab.turn("yes"), adventure::Played::BeganAgain);
}

#[test]
fn a_backup_brings_back_text_that_was_damaged_or_gave_way() {
    let memory = played(&[1]);
    let (file, before) = (exported(&memory), Tab::open(&memory).kept());
    let page = memory.entries().into_keys().find(|key| key.contains('#'));
    memory.put(&page.unwrap(), "junk");
    import_into(&memory, &file);
    assert!(Tab::open(&memory).kept() == before);
}

#[test]
fn settings_are_replaced_only_on_request() {
    let (file, memory) = (exported(&busy()), Memory::default());
    assert!(!preview(&memory, &file).has_own_settings);
    let light = Settings {
        theme: Theme::Light,
        ..DARK
    };
    memory.tab().put(&Settings::key(), light);
    let preview = preview(&memory, &file);
    assert_eq!(
        (preview.settings, preview.has_own_settings),
        (Some(DARK), true)
    );
    import_into(&memory, &file);
    assert_eq!(the::<Settings>(&memory), light);
    read(&file).unwrap().apply(&mut memory.tab(), true).unwrap();
    assert_eq!(the::<Settings>(&memory), DARK);
}

#[test]
fn a_drafts_new_name_is_taken_and_two_given_names_are_both_kept() {
    let named = |name: &str| {
        let (memory, mut draft) = (Memory::default(), Draft::new("story: Attic".into(), now()));
        draft.rename(name);
        memory.tab().add(&Key::new("draft"), draft);
        memory
    };
    let memory = named("");
    for (name, expected) in [
        ("New", &["New"][..]),
        ("", &["New"]),
        ("Newer", &["Newer", "New"]),
    ] {
        import_into(&memory, &exported(&named(name)));
        assert_eq!(
            Vec::from_iter(all_drafts(&memory).iter().map(Draft::name)),
            expected
        );
    }
}

#[test]
fn drafts_are_added_even_past_the_limit() {
    const MOST: usize = drafts::MOST_DRAFTS;
    let filled = |numbers: std::ops::Range<usize>| {
        let memory = Memory::default();
        let mut store = opened(&memory);
        for number in numbers {
            drafts::add(&mut store, number.to_string(), now());
        }
        memory
    };
    let (memory, file) = (filled(0..MOST - 1), exported(&filled(MOST - 10..MOST + 10)));
    assert_eq!(preview(&memory, &file).rows[0].new, 11);
    import_into(&memory, &file);
    assert_eq!(all_drafts(&memory).len(), MOST + 10);
}

#[test]
fn two_runs_on_one_ladder_can_both_be_opened() {
    let with_run = |run: Run| {
        let memory = Memory::default();
        memory
            .tab()
            .put(&Logbook::key(), Logbook { runs: vec![run] });
        memory
    };
    let memory = with_run(begun(1, "12"));
    import_into(&memory, &exported(&with_run(begun(1, "13"))));
    let book = the::<Logbook>(&memory);
    assert_eq!(
        (book.run(1), book.others(1)),
        (begun(1, "12"), vec![begun(1, "13")])
    );
}

#[test]
fn a_damaged_adventure_is_exported_beside_the_earlier_ones() {
    for damage in ["junk", "\"moon\""] {
        let memory = played(&[1, 2, 3, 4]);
        let key = "lyrica:game:forest:4";
        let damaged = memory.entries()[key].replace("\"bridge\"", damage);
        memory.put(key, &damaged);
        let other = imported(exported(&memory));
        let tab = Tab::open(&other);
        assert_eq!(
            (tab.game().state.seed, tab.earlier_seeds()),
            (3, vec![2, 1])
        );
        assert!(opened(&other).leftovers()[0].1.starts_with(&damaged));
    }
}

#[test]
fn the_inventory_counts_each_kind_and_all_of_the_room() {
    let memory = busy();
    let inventory = inventory(&opened(&memory));
    let counts = inventory.holdings.iter().map(|holding| holding.count);
    assert_eq!(Vec::from_iter(counts), [3, 1, 1, 1, 1]);
    assert_eq!(inventory.total, memory.size());
    let parts = memory.entries().into_iter().filter(|it| it.0.contains('#'));
    let history: usize = parts.map(|(key, text)| key.len() + text.len()).sum();
    assert_eq!(inventory.history, history);
}
