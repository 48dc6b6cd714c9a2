//! Drafts: typing, earlier versions, deleting, two tabs and full storage.

use store::News;
use store::memory::Memory;

use super::*;

const MINUTE: u64 = 60_000;
const STORY: &str = "story: The Attic\nplace: Attic\nIt is dusty, and there is a trunk here.\n";

fn tab(memory: &Memory) -> Store {
    let mut store = memory.tab();
    open(&mut store);
    store
}

fn draft(store: &Store, key: &Key) -> Draft {
    store.get::<Draft>(key).unwrap().clone()
}

/// Edits a draft as this tab has it.
fn edit(store: &mut Store, key: &Key, text: &str, now: u64) -> Key {
    let shown = draft(store, key).text;
    write(store, key, &shown, text.to_owned(), now)
}

fn texts(memory: &Memory) -> Vec<String> {
    let store = tab(memory);
    let mut texts = Vec::from_iter(list(&store).iter().map(|it| it.1.text.clone()));
    texts.sort();
    texts
}

/// The earlier versions that a reload would find.
fn versions(memory: &Memory, key: &Key) -> Vec<String> {
    let versions = draft(&tab(memory), key).versions.list();
    versions.into_iter().map(|version| version.text).collect()
}

fn tab_with(memory: &Memory, text: &str) -> (Store, Key) {
    let mut store = tab(memory);
    let key = add(&mut store, text.to_owned(), 1);
    (store, key)
}

#[test]
fn a_keystroke_writes_only_its_own_draft() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, "one");
    add(&mut store, "two".into(), 2);
    edit(&mut store, &key, "one!", 3);
    memory.take_written();
    assert_eq!(edit(&mut store, &key, "one!!", 4), key);
    assert_eq!(memory.take_written(), ["lyrica:draft:1"]);
    assert_eq!(list(&tab(&memory))[0].1.text, "one!!");
}

#[test]
fn a_draft_goes_by_its_title_until_it_is_renamed() {
    let mut draft = Draft::new("# Mine\n• Story:  The\u{a0}Attic\n".into(), 1);
    assert_eq!(draft.name(), "The Attic");
    draft.rename(" Second\u{202e} try ");
    draft.rewrite("place: Attic".into(), 2);
    assert_eq!(draft.name(), "Second try");
    draft.rename(" ");
    assert_eq!(draft.name(), "Untitled story");
}

#[test]
fn an_edit_outdates_a_download() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, "one");
    label(&mut store, &key, &|it| {
        it.downloaded = Downloaded::ThisVersion
    });
    let downloaded = || draft(&tab(&memory), &key).downloaded;
    assert_eq!(downloaded(), Downloaded::ThisVersion);
    edit(&mut store, &key, "two", 2);
    assert_eq!(downloaded(), Downloaded::AnEarlierVersion);
}

#[test]
fn typing_over_a_whole_story_keeps_it_as_a_version() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, "story:");
    for (time, text) in (2..).zip([STORY, "x", "xy", "", "z"]) {
        edit(&mut store, &key, text, time);
    }
    assert!(versions(&memory, &key).contains(&STORY.to_owned()));
}

#[test]
fn holding_backspace_keeps_what_was_written_before_it() {
    let memory = Memory::default();
    // The version before it is longer still.
    let (mut store, key) = tab_with(&memory, &"# note\n".repeat(100));
    let long = STORY.repeat(4);
    for (time, length) in (2..).zip((1..=long.len()).chain((0..long.len()).rev())) {
        edit(&mut store, &key, &long[..length], time);
    }
    assert!(versions(&memory, &key).contains(&long));
}

#[test]
fn steady_typing_keeps_a_version_every_few_minutes() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, "a");
    for minute in 1..10 {
        let text = "a".repeat(minute + 1);
        edit(&mut store, &key, &text, minute as u64 * MINUTE);
    }
    assert_eq!(versions(&memory, &key), ["aaaaaaa", "aaaa", "a"]);
}

#[test]
fn of_too_many_versions_the_one_with_lost_writing_stays() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, STORY);
    let mut text = String::new();
    for step in 1..100 {
        text += &format!("line {step}\n");
        edit(&mut store, &key, &text, step * 5 * MINUTE);
    }
    let versions = versions(&memory, &key);
    assert_eq!(versions.len(), MOST_VERSIONS);
    assert_eq!(versions.last().unwrap(), STORY);
    assert!(versions[0].ends_with("line 98\n"));
}

#[test]
fn old_versions_give_way_to_writing_and_the_draft_knows_it() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, STORY);
    edit(&mut store, &key, &STORY.repeat(2), 2);
    memory.leave_free(0);
    add(&mut store, "two".into(), 3);
    assert_eq!(texts(&memory).len(), 1);
    edit(&mut store, &key, &(STORY.repeat(2) + "!"), 4);
    assert_eq!(store.outcome(&key), Ok(()));
    assert_eq!(store.take_news(), [News::Evicted(key.clone())]);
    assert!(draft(&tab(&memory), &key).versions.has_lost_some);
}

#[test]
fn with_no_room_for_its_last_version_a_story_is_not_written_over() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, STORY);
    memory.leave_free(0);
    edit(&mut store, &key, "x", 2);
    assert_eq!(store.unsaved_work(), [&key]);
    assert_eq!(texts(&memory), [STORY]);
}

#[test]
fn a_deleted_draft_can_be_brought_back_after_a_reload_with_its_versions() {
    let memory = Memory::default();
    let (mut store, key) = tab_with(&memory, STORY);
    edit(&mut store, &key, "x", 2);
    delete(&mut store, &key, 3);
    assert!(texts(&memory).is_empty());
    let mut store = tab(&memory);
    assert_eq!(deleted(&store)[0].0, &key);
    make_latest(&mut store, &key, 4);
    assert_eq!(texts(&memory), ["x"]);
    assert_eq!(versions(&memory, &key), [STORY]);
}

#[test]
fn two_tabs_that_write_one_draft_keep_both_texts() {
    for has_heard in [true, false] {
        let memory = Memory::default();
        let ((mut first, key), mut second) = (tab_with(&memory, "one"), tab(&memory));
        edit(&mut first, &key, "first", 2);
        if has_heard {
            second.refresh();
        }
        let moved = write(&mut second, &key, "one", "second".into(), 3);
        assert_ne!(moved, key);
        assert_eq!(edit(&mut first, &key, "first!", 4), key);
        assert_eq!(edit(&mut second, &moved, "second!", 5), moved);
        assert_eq!(texts(&memory), ["first!", "second!"]);
    }
}

#[test]
fn renaming_in_one_tab_and_writing_in_another_make_one_draft() {
    let memory = Memory::default();
    let ((mut first, key), mut second) = (tab_with(&memory, "one"), tab(&memory));
    label(&mut first, &key, &|draft| draft.rename("Mine"));
    assert_eq!(edit(&mut second, &key, "two", 2), key);
    make_latest(&mut first, &key, 3);
    let draft = draft(&tab(&memory), &key);
    assert_eq!((&*draft.name(), &*draft.text), ("Mine", "two"));
}

#[test]
fn writing_in_a_draft_that_another_tab_deleted_keeps_it() {
    let deletions: [fn(&mut Store, &Key); 2] = [|store, key| delete(store, key, 2), Store::remove];
    for deletion in deletions {
        let memory = Memory::default();
        let ((mut first, key), mut second) = (tab_with(&memory, "one"), tab(&memory));
        deletion(&mut first, &key);
        edit(&mut second, &key, "two", 3);
        assert_eq!(texts(&memory), ["two"]);
    }
}

#[test]
fn a_text_that_is_here_already_opens_even_at_the_limit() {
    let mut store = tab(&Memory::default());
    let keys: Vec<Key> = (0..MOST_DRAFTS)
        .map(|number| open_text(&mut store, &number.to_string(), 1).unwrap())
        .collect();
    assert_eq!(open_text(&mut store, "new", 1), Err(TooManyDrafts));
    assert_eq!(open_text(&mut store, "30", 1).as_ref(), Ok(&keys[30]));
    assert_eq!(list(&store)[0].0, &keys[30]);
    delete(&mut store, &keys[0], 1);
    assert!(open_text(&mut store, "new", 1).is_ok());
}

#[test]
fn a_classs_files_keep_their_names_and_their_order() {
    let mut store = Store::new(Box::new(Memory::default()));
    let names = |store: &Store| Vec::from_iter(shelved(store).iter().map(|it| it.1.name()));
    let text = "story: Who? Me\nplace: Hall";
    let own = add(&mut store, text.to_owned(), 1);
    for file in ["Who Me.txt", "Who Me (1).txt"] {
        assert_eq!(
            open_file(&mut store, (file, text), false, 2),
            Ok(own.clone())
        );
    }
    for file in ["zoë.txt", "Ben 10", "ben 7.B.TXT", "Amira"] {
        open_file(&mut store, (file, text), true, 3).unwrap();
    }
    open_file(&mut store, ("zoë.txt", text), true, 4).unwrap();
    assert_eq!(*list(&store)[0].0, own);
    assert_eq!(
        names(&store),
        ["Amira", "ben 7.B", "Ben 10", "zoë", "Who? Me"]
    );
}

#[test]
fn long_file_names_keep_both_ends_and_never_merge() {
    let mut store = Store::new(Box::new(Memory::default()));
    for pupil in ["Amira", "Ben", "Ben"] {
        let file = format!("Year 7 {} - {pupil}.txt", "homework ".repeat(9));
        open_file(&mut store, (&file, "place: Hall"), true, 1).unwrap();
    }
    let names = Vec::from_iter(shelved(&store).iter().map(|it| it.1.name()));
    assert_eq!(names.len(), 3);
    assert!(
        names
            .iter()
            .any(|it| it.starts_with("Year 7") && it.ends_with("Amira"))
    );
}

#[test]
fn particulars_count_what_the_author_wrote() {
    let text = "# A note\nStory: Egg\n• Author : Zoë B\nplace: Hall\npicture:\n rr\n rr\ntext: One - two\nthree\nplace: Yard";
    let about = Particulars::of(text);
    assert_eq!(
        [about.byline(), about.size()],
        ["by Zoë B", "2\u{a0}places, 8\u{a0}words"]
    );
    assert_eq!(
        Particulars::of("author:\nplace: Hall").byline(),
        "(no author)"
    );
}

#[test]
fn a_marked_story_stays_with_its_class_after_a_reload() {
    let memory = Memory::default();
    let mut store = Store::new(Box::new(memory.clone()));
    let keys =
        ["A", "B"].map(|file| open_file(&mut store, (file, "place: Hall"), true, 1).unwrap());
    write(
        &mut store,
        &keys[1],
        "place: Hall",
        "place: Hall\n# 7/10".to_owned(),
        9,
    );
    let mut store = Store::new(Box::new(memory));
    open(&mut store);
    assert_eq!(
        Vec::from_iter(shelved(&store).iter().map(|it| it.0.clone())),
        keys
    );
}

#[test]
fn a_starter_is_known_again_by_its_title_or_its_first_version() {
    let mut store = Store::new(Box::new(Memory::default()));
    let starter = "story: ____\nauthor:";
    let key = open_text(&mut store, starter, 1).unwrap();
    assert_eq!(begun_from(&store, starter), []);
    write(
        &mut store,
        &key,
        starter,
        "story: Mine\nauthor: Bo".to_owned(),
        2,
    );
    assert_eq!(begun_from(&store, starter)[0].1.file_stem(), "Bo - Mine");
    assert!(
        begun_from(&store, "story: Mine").len() == 1
            && begun_from(&store, "story: Other").is_empty()
    );
}

#[test]
fn a_folder_opened_again_adds_only_the_late_one_and_to_the_same_class() {
    let mut store = Store::new(Box::new(Memory::default()));
    let text = "place: Hall\ntext: ____";
    let take = |store: &mut Store, files: &[&str], now| {
        let keys = Vec::from_iter(
            files
                .iter()
                .map(|it| open_file(store, (it, text), true, now).unwrap()),
        );
        gather(store, &keys);
        keys
    };
    let first = take(&mut store, &["Al", "Cy"], 1);
    let comment = crate::forms::Form::Comment
        .edit(text, &["8/10".to_owned()])
        .unwrap();
    assert_eq!(without_comments(&comment.applied_to(text)), text);
    write(&mut store, &first[1], text, comment.applied_to(text), 2);
    take(&mut store, &["Al", "Bo", "Cy"], 3);
    let rows = shelved(&store)
        .into_iter()
        .map(|(_, it)| (it.name(), it.collected, Particulars::of(&it.text).comment));
    let wanted = [("Al", None), ("Bo", None), ("Cy", Some("8/10"))];
    assert_eq!(
        Vec::from_iter(rows),
        wanted.map(|(name, mark)| (name.to_owned(), Some(1), mark.map(str::to_owned)))
    );
    let next_class = take(&mut store, &["Al", "Di", "Ed"], 4);
    let classes = next_class
        .iter()
        .map(|it| store.get::<Draft>(it).unwrap().collected);
    assert_eq!(Vec::from_iter(classes), [1, 4, 4].map(Some));
    assert!(Particulars::of(text).size().ends_with("1\u{a0}gap"));
    assert_eq!(crate::outline::Outline::of(text).notes[0].line, 2);
}
