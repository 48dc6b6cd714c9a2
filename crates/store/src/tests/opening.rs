//! What is read and written, and when.

use super::*;

#[test]
fn nothing_is_read_until_it_is_opened_and_opening_writes_nothing() {
    let memory = Memory::default();
    let mut first = tab(&memory);
    add(&mut first, "one");
    tag(&mut first, "red");
    memory.take_read();
    memory.take_written();

    let mut store = memory.tab();
    store.refresh();
    assert_eq!(memory.take_read(), [""; 0]);
    store.open(Kind::of::<Tags>(), &key("tags"));
    assert_eq!(memory.take_read(), ["lyrica:tags"]);
    assert_eq!((tags(&store), texts(&store)), (vec!["red".into()], vec![]));
    assert_eq!(memory.take_written(), [""; 0]);
}

#[test]
fn a_change_writes_its_own_key_and_the_new_parts_of_its_history() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    add(&mut store, "one");
    let second = store.add(&key("note"), note_with_history("two", 0, &[1, 2]));
    memory.take_written();
    store.put(&second, note_with_history("two!", 0, &[2, 3]));
    let written = memory.take_written();
    assert_eq!(written[..2], ["lyrica:note:2#0-3-0", "lyrica:note:2"]);
    assert!(written.iter().all(|it| it.starts_with("lyrica:note:2")));
    assert_eq!(times_stored(&memory, &second), [2, 3]);
}

#[test]
fn a_list_can_peek_at_saves_that_are_not_opened_or_not_yet_written() {
    #[derive(Deserialize)]
    struct Heading {
        text: String,
    }
    let memory = Memory::default();
    add(&mut tab(&memory), "stored");
    let mut store = memory.tab();
    memory.refuse_writes();
    add(&mut store, "unsaved");
    let headings = store.peek::<Heading>(&key("note")).into_iter();
    let headings: Vec<String> = headings.map(|(_, heading)| heading.text).collect();
    assert_eq!(headings, ["stored", "unsaved"]);
}

#[test]
fn a_prefix_covers_whole_words_only() {
    assert!(key("game:forest:1").is_under(&key("game:forest")));
    assert!(!key("game:forest-2:1").is_under(&key("game:forest")));
    assert_eq!(key("game:forest:1").series(), Some(key("game:forest")));
    assert_eq!(key("game:forest").series(), None);
}

#[test]
fn removing_a_save_takes_its_history_and_frees_its_number() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    let first = store.add(&key("note"), note_with_history("one", 0, &[1, 2]));
    store.remove(&first);
    assert_eq!(memory.entries().len(), 1);
    assert_eq!(add(&mut store, "two"), first);
    assert_eq!(times_stored(&memory, &first), [0; 0]);
}

#[test]
fn usage_counts_our_keys_and_no_other_sites() {
    let memory = Memory::default();
    let mut store = tab(&memory);
    let first = store.add(&key("note"), note_with_history("one", 0, &[1, 2]));
    let ours = memory.size();
    memory.put("other-site", "theirs");
    let usage = store.usage();
    assert_eq!(usage.len(), 1);
    assert_eq!(
        usage[&first].history,
        2 * (100 + "lyrica:note:1#0-1-0".len())
    );
    assert_eq!(usage[&first].saves + usage[&first].history, ours);
}
