//! What each released format wrote. These files must open for ever: never edit or remake one.

use adventure::saves::{shared_bookmarks, upgrade_shared};
use adventure::testing::fixtures::storage;
use adventure::testing::forest::*;
use adventure::{Played, Progress, Summary};
use engine::state::{Phase, Rest};
use engine::transcript::{Line, Tone};
use workshop::drafts::Downloaded;

use super::*;

/// A browser in which version 2 was used for a little of everything.
pub fn in_use() -> Memory {
    Memory::with(serde_json::from_str(&fixture("v2-in-use/storage.json")).unwrap())
}

/// Version 1's storage and backup hold the same game.
fn assert_version_1(memory: &Memory) {
    let ((state, undo, turns), _, checkpoint) = Tab::open(memory).kept();
    let mut expected = State {
        seed: 42,
        dice_position: 1,
        phase: fighting(2),
        place: place("lair"),
        came_from: Some(place("tower")),
        health: 2,
        coins: 0,
        backpack: things(&["sword", "potion"]),
        lying: start(42).lying,
        offer: None,
        visited: ["bridge", "stones", "tower", "pines", "lair"]
            .map(place)
            .into(),
        facts: vec![fact("dragon-woken")],
        ..start(42)
    };
    expected
        .lying
        .retain(|lying| lying.rest == Rest::OutOfReach);
    #[rustfmt::skip]
    let lying = [
        ("flute", "gorge"), ("potion", "oak"), ("crook", "stones"), ("dragon", "lair"),
        ("coin", "slope"), ("coin", "meadow"), ("coin", "orchard"),
    ];
    lying
        .into_iter()
        .for_each(|(id, at)| expected.lay(unfound(id, at)));
    assert_eq!(state, expected);
    assert_eq!((undo.len(), turns.len()), (8, 57));
    assert_eq!(undo[0], start(42));
    assert_eq!(turns[5].typed, "héllo 森 🐉");
    let blow = Line::new(Tone::Good, "You hit the dragon.");
    assert_eq!(turns[56].reply[0], blow);

    assert_eq!(checkpoint.as_ref(), Some(&undo[1]));
    assert_eq!(undo[1].place, place("stones"));
    let [ninja, samurai, brawler] = &the::<Roster>(memory).warriors[..] else {
        panic!("the roster has three warriors");
    };
    assert_eq!(*ninja, warrior("Zoë"));
    assert_eq!(samurai.name.as_str(), "愛子");
    assert_eq!(
        [samurai.class, brawler.class],
        [Class::Samurai, Class::Brawler]
    );
    assert_eq!(Ok(brawler.stats), Stats::new([1, 0, 0, 0, 0]));
    assert_eq!(the::<Settings>(memory), DARK);
}

#[test]
fn version_1_storage_opens_and_plays_on() {
    let memory = storage("v1");
    assert_version_1(&memory);
    let tab = Tab::after(&memory, &["use sword", "drink potion", "use sword"]);
    assert_eq!(tab.game().state.phase, Phase::Won);
    tab.assert_saved(&memory);
}

#[test]
fn a_version_1_backup_opens() {
    assert_version_1(&imported(fixture("v1/backup.json")));
}

/// Version 2's storage and backup hold a game that has replaced the one of version 1.
fn assert_version_2(memory: &Memory) {
    let mut tab = Tab::open(memory);
    let adventure = tab.game();
    assert_eq!((adventure.state.seed, adventure.tips_given), (7, 1));
    assert_eq!(adventure.past, [start(7)]);
    assert_eq!(adventure.transcript.numbers(), 0..3);
    let summary = Summary {
        seed: 42,
        turns: 56,
        score: 0,
        progress: Progress::Playing,
    };
    assert_eq!(tab.shelf.earlier(&tab.store)[0].1.summary(), summary);
    let version_1 = Tab::open(&imported(fixture("v1/backup.json")));
    assert_eq!(tab.earlier(), [whole(version_1.game())]);
    let mut expected = Draft::new("story: The Attic\nplace: Attic\n".into(), 1_798_215_000_000);
    expected.rename("Zoë’s");
    (expected.used, expected.downloaded) = (1_798_215_060_000, Downloaded::AnEarlierVersion);
    assert_eq!(all_drafts(memory), [expected]);
    let logbook = the::<Logbook>(memory);
    let record = logbook.record(20_812);
    assert_eq!((record.runs, record.wins, record.streak), (1, 1, 1));
    assert_eq!(record.best_grade.map(|grade| grade.letter()), Some("A+"));
    assert_eq!(logbook.runs[0].name, Name::new("Zoë").ok());
    assert_eq!(logbook.current(), Some(&begun(7, "213")));
    assert!(tab.say("yes").starts_with("(south)"));
    tab.assert_saved(memory);
}

#[test]
fn version_2_storage_opens_and_plays_on() {
    assert_version_2(&storage("v2"));
}

#[test]
fn a_version_2_backup_opens() {
    let memory = imported(fixture("v2/backup.json"));
    assert_eq!(the::<Roster>(&memory).warriors.len(), 3);
    assert_eq!(the::<Settings>(&memory), DARK);
    assert_version_2(&memory);
}

const SHARED_FINGERPRINT: &str = "43c74d716b2c42580889129201c219be";
const SHARED_STORY: &str = "story: Played\nplace: Attic\nnorth: Roof\nthing: key\nplace: Roof\nwhen: take key\nwin: It fits.\n";

/// All of [`in_use`] but its shared story, which version 2 left out of its backups.
fn assert_in_use(memory: &Memory) {
    let mut tab = Tab::open(memory);
    assert_eq!(
        (tab.game().state.seed, tab.earlier_seeds()),
        (3, vec![2, 1, 42])
    );
    assert_eq!(tab.checkpoint().as_ref(), tab.game().past.last());
    let (state, _, turns) = tab.earlier().remove(2);
    assert_eq!((state.phase, view(&state).score()), (Phase::Won, 30));
    assert_eq!(turns.iter().filter(|turn| turn.typed == "i").count(), 55);
    assert_eq!(tab.turn("yes"), Played::BeganAgain);

    let lighthouse = (StoryId::new("lighthouse").unwrap(), None);
    let tab = Tab::of(memory, lighthouse, shipped::lighthouse().clone());
    assert!(tab.game().is_played() && tab.checkpoint().is_some());
    assert_eq!(all_drafts(memory)[0].name(), "Mine");
    assert_eq!(the::<Roster>(memory).warriors[0].name.as_str(), "Ayame");
    assert_eq!(the::<Settings>(memory).theme, Theme::Dark);
    let logbook = the::<Logbook>(memory);
    assert!(logbook.result(42).unwrap().finish().unwrap().is_won);
    assert!(logbook.run(42).is_practice && logbook.run(42).is_in_progress());
}

fn assert_shared_story(memory: &Memory) {
    let tab = Tab::shared(memory, SHARED_FINGERPRINT, SHARED_STORY);
    assert!(tab.game().is_played() && tab.checkpoint().is_some());
    assert_eq!(tab.earlier().len(), 1);
}

#[test]
fn version_2_in_everyday_use_opens_whole_and_leaves_nothing_behind() {
    let memory = in_use();
    assert_in_use(&memory);
    assert_in_use(&imported(fixture("v2-in-use/backup.json")));
    assert_in_use(&imported(exported(&in_use())));
    assert_shared_story(&memory);
    assert_shared_story(&imported(exported(&in_use())));
    assert_eq!(opened(&memory).leftovers(), []);
}

#[test]
fn a_shared_story_of_version_2_is_listed_and_gains_its_text_from_its_link() {
    let memory = in_use();
    upgrade_shared(&mut memory.tab());
    let has_text = || {
        let bookmarks = shared_bookmarks(&memory.tab());
        Vec::from_iter(bookmarks.iter().map(|it| (it.title.is_some(), it.games)))
    };
    assert_eq!(has_text(), [(false, 3)]);
    assert_shared_story(&memory);
    assert_eq!(has_text(), [(true, 3)]);
}

#[test]
fn a_damaged_adventure_of_version_2_spares_its_three_earlier_ones() {
    let states = |memory: &Memory| {
        let tab = Tab::open(memory);
        let games = tab.earlier().into_iter().chain([whole(tab.game())]);
        Vec::from_iter(games.map(|(state, past, _)| (state, past)))
    };
    let mut earlier = states(&in_use());
    earlier.pop();
    let head = &in_use().entries()["lyrica:adventure"];
    for damaged in [&head[..100], &head.replacen("\"seed\"", "\"sead\"", 1)] {
        let memory = in_use();
        memory.put("lyrica:adventure", damaged);
        let other = imported(exported(&memory));
        for kept in [states(&memory), states(&other)] {
            assert!(kept.len() == 3 && earlier.iter().all(|game| kept.contains(game)));
        }
        assert!(opened(&other).leftovers().iter().any(|it| it.1 == damaged));
    }
}

/// An older release writes nothing under a key whose version is above its own.
#[test]
fn a_tab_of_an_older_release_would_call_what_has_been_converted_newer() {
    let memory = storage("v1");
    Tab::open(&memory);
    for key in ["lyrica:adventure", "lyrica:checkpoint"] {
        assert_eq!(store::version_of(&memory.entries()[key]), Ok(3));
    }
}

#[test]
fn a_version_1_backup_cannot_name_too_many_pages() {
    let mut file: Value = serde_json::from_str(&fixture("v1/backup.json")).unwrap();
    file["adventure"]["pages"] = json!(vec!["a"; 2001]);
    assert!(refusal(file.to_string()).contains("far too long"));
}
