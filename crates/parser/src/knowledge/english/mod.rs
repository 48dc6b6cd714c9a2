//! Common English words. They tell a word that the game lacks from one that was mistyped.

use std::sync::LazyLock;

type Sorted = LazyLock<Vec<&'static str>>;

static VERBS: Sorted = LazyLock::new(|| include_str!("verbs.txt").split_whitespace().collect());
static OTHERS: Sorted =
    LazyLock::new(|| include_str!("other-words.txt").split_whitespace().collect());

pub fn is_verb(word: &str) -> bool {
    VERBS.binary_search(&word).is_ok() || !super::kin::Kin::of(word).is_empty()
}

pub fn is_word(word: &str) -> bool {
    is_verb(word) || OTHERS.binary_search(&word).is_ok()
}
