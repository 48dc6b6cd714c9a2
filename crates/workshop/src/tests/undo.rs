//! The editor's undo and redo.

use base::dice::{Dice, SeededDice, Stream};

use crate::UndoStack;

/// The texts that undoing goes back through, after these edits.
fn way_back(texts: &[&str]) -> Vec<String> {
    let mut stack = UndoStack::new(texts[0].to_owned());
    texts.iter().for_each(|text| stack.record(text));
    let mut text = texts[texts.len() - 1].to_owned();
    let undo = || {
        text = stack.undo()?.applied_to(&text);
        Some(text.clone())
    };
    std::iter::from_fn(undo).collect()
}

#[test]
fn a_word_or_a_run_of_deletions_is_one_step() {
    let typed = ["", "a", "an", "an ", "an o", "an ow", "an owl"];
    assert_eq!(way_back(&typed), ["an ", ""]);
    assert_eq!(way_back(&["an owl", "an ow", "an o", "an "]), ["an owl"]);
    assert_eq!(way_back(&["owl", "wl", "l"]), ["owl"]);
}

#[test]
fn a_paste_or_a_replacement_is_a_step_of_its_own() {
    assert_eq!(way_back(&["a", "a cat", "a cats"]), ["a cat", "a"]);
    assert_eq!(way_back(&["a cat", "x", "xy"]), ["x", "a cat"]);
}

#[test]
fn an_edit_after_undoing_leaves_nothing_to_redo() {
    let mut stack = UndoStack::new("one".to_owned());
    stack.record("two");
    stack.undo();
    stack.record("three");
    assert_eq!(stack.redo(), None);
}

#[test]
fn any_edits_are_undone_to_the_start_and_redone_to_the_end() {
    for seed in 0..200 {
        let mut dice = SeededDice::new(seed, Stream::ArenaNames);
        let (first, mut letters) = ("é🐉 a", Vec::from_iter("é🐉 a".chars()));
        let mut stack = UndoStack::new(first.to_owned());
        for _ in 0..30 {
            let start = dice.index(letters.len() + 1);
            let end = letters.len().min(start + dice.index(3));
            let new = (0..dice.index(3)).map(|_| ['a', 'é', 'è', '🐉', '🐲', ' '][dice.index(6)]);
            letters.splice(start..end, Vec::from_iter(new));
            stack.record(&String::from_iter(&letters));
        }
        let mut text = String::from_iter(&letters);
        while let Some(edit) = stack.undo() {
            text = edit.applied_to(&text);
        }
        assert_eq!(text, first);
        while let Some(edit) = stack.redo() {
            text = edit.applied_to(&text);
        }
        assert_eq!(text, String::from_iter(&letters));
    }
}
