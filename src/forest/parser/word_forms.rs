//! Puts words into the form that the lexicon knows, where no guess is needed.

use super::lexicon::{self, Kind};
use super::small_words::SHORTHAND;
use super::spelling::is_familiar;

/// Joins `words` with spaces, writing out shorthand and mending what a stray space broke: "nor th".
pub fn mend(words: &[&str]) -> String {
    let is_known = |word: &str| lexicon::look_up(word).is_some();
    // Emphasis can land inside a phrase, as in "where *even* am I", so it goes before any is looked up.
    let mut words = words.to_vec();
    words.retain(|word| !matches!(*word, "even" | "exactly" | "actually" | "currently"));
    let mut mended = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let is_broken_word = |count: &usize| {
            let parts = &rest[..*count];
            let is_spelt_out = *count > 2 && parts.iter().all(|part| part.len() == 1);
            (is_spelt_out || (*count == 2 && !parts.iter().all(|part| is_known(part))))
                && is_known(&parts.concat())
        };
        let count = (2..=rest.len().min(9)).rfind(is_broken_word).unwrap_or(1);
        mended.push(plain_form(&rest[..count].concat(), &mended));
        rest = &rest[count..];
    }
    mended.join(" ")
}

/// A word without its shorthand, or the ending of "she *tries*" and "he *goes*".
fn plain_form(word: &str, earlier: &[String]) -> String {
    let is_short_for = |short: &str| short.split(' ').any(|short| short == word);
    if let Some((_, long)) = SHORTHAND.iter().find(|(short, _)| is_short_for(short)) {
        return (*long).to_owned();
    }
    // In "go *eats*", the verb has been given already.
    let is_verb =
        |word: &String| matches!(lexicon::look_up(word), Some(Kind::Verb(_))) && word != "i";
    if word.len() > 3 && word.ends_with('s') && !earlier.iter().any(is_verb) && !is_familiar(word) {
        for (ending, plain) in [("s", ""), ("es", ""), ("ies", "y")] {
            let stem = word.strip_suffix(ending).map(|stem| [stem, plain].concat());
            if let Some(stem) = stem.filter(|stem| lexicon::look_up(stem).is_some()) {
                return stem;
            }
        }
    }
    // "I'm *dropping* it", "I am *taking* it"
    if let Some(stem) = word
        .strip_suffix("ing")
        .filter(|_| word.is_ascii() && word.len() > 5)
        && earlier
            .last()
            .is_some_and(|last| last == "im" || last == "am")
        && !is_familiar(word)
    {
        let stems = [
            stem.to_owned(),
            format!("{stem}e"),
            stem[..stem.len() - 1].to_owned(),
        ];
        if let Some(verb) = stems.into_iter().find(is_verb) {
            return verb;
        }
    }
    word.to_owned()
}
