//! Common English words. They tell a word that the game lacks from one that was mistyped.

use std::sync::LazyLock;

use super::table;

static VERBS: LazyLock<Vec<String>> =
    LazyLock::new(|| table!("verbs.txt").flat_map(decoded).collect());
static OTHERS: LazyLock<Vec<String>> =
    LazyLock::new(|| table!("other-words.txt").flat_map(decoded).collect());

/// The words of a list that `build.rs` has front-coded.
fn decoded(coded: &str) -> Vec<String> {
    let (mut words, mut word) = (Vec::new(), String::new());
    let counts = coded.bytes().filter(u8::is_ascii_digit);
    for (shared, rest) in counts.zip(coded.split(|it: char| it.is_ascii_digit()).skip(1)) {
        word.truncate(usize::from(shared - b'0'));
        word += rest;
        words.push(word.clone());
    }
    words
}

fn is_in(sorted: &[String], word: &str) -> bool {
    sorted.binary_search_by(|it| it.as_str().cmp(word)).is_ok()
}

pub fn is_verb(word: &str) -> bool {
    is_in(&VERBS, word) || !super::kin::Kin::of(word).is_empty()
}

pub fn is_word(word: &str) -> bool {
    is_verb(word) || is_in(&OTHERS, word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_come_through_the_build_whole_and_sorted() {
        for (list, source) in [
            (&*VERBS, include_str!("verbs.txt")),
            (&*OTHERS, include_str!("other-words.txt")),
        ] {
            assert_eq!(*list, Vec::from_iter(source.split_whitespace()));
            assert!(list.is_sorted());
        }
    }
}
