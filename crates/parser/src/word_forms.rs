//! Puts words into the form that the lexicon knows, where no guess is needed.

use story::World;

use crate::lexicon::{self, Kind};
use crate::small_words::SHORTHAND;
use crate::spelling::is_familiar;

/// Joins `words` with spaces, writing out shorthand and mending what a stray space broke: "nor th".
pub fn mend(words: &[&str], world: &World) -> String {
    match words {
        ["u"] | ["go", "u"] => return "up".to_owned(),
        ["d"] | ["go", "d"] => return "down".to_owned(),
        _ => {}
    }
    let is_known = |word: &str| lexicon::look_up(word, world).is_some();
    // Emphasis can land inside a phrase, as in "where *even* am I", so it goes before any is looked up.
    let mut words = words.to_vec();
    let is_emphasis = |word| matches!(word, "even" | "exactly" | "actually" | "currently");
    words.retain(|word| !is_emphasis(*word) || is_familiar(word, world));
    let mut mended = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let is_broken_word = |count: &usize| {
            let parts = &rest[..*count];
            let is_spelt_out = *count > 2 && parts.iter().all(|part| part.len() == 1);
            (is_spelt_out || (*count == 2 && !parts.iter().all(|part| is_known(part))))
                && is_known(&parts.concat())
        };
        let broken = (2..=rest.len().min(9)).rfind(is_broken_word);
        // The story's own phrases stay as they are, whatever their words look like: "room 2".
        let count = match (lexicon::fixed_phrase_length(rest, world), broken) {
            (count @ 2.., _) | (count @ 1, None) => {
                mended.push(rest[..count].join(" "));
                count
            }
            (_, broken) => {
                let count = broken.unwrap_or(1);
                mended.push(plain_form(&rest[..count].concat(), &mended, world));
                count
            }
        };
        rest = &rest[count..];
    }
    mended.join(" ")
}

/// A word without its shorthand, or the ending of "she *tries*" and "he *goes*".
fn plain_form(word: &str, earlier: &[String], world: &World) -> String {
    let is_short_for = |short: &str| short.split(' ').any(|short| short == word);
    if let Some((_, long)) = SHORTHAND.iter().find(|(short, _)| is_short_for(short)) {
        return (*long).to_owned();
    }
    // In "go *eats*", the verb has been given already.
    let is_verb =
        |word: &String| matches!(lexicon::look_up(word, world), Some(Kind::Verb(_))) && word != "i";
    if word.len() > 3
        && word.ends_with('s')
        && !earlier.iter().any(is_verb)
        && !is_familiar(word, world)
        && lexicon::nouns_called(word, world).next().is_none()
    {
        for (ending, plain) in [("s", ""), ("es", ""), ("ies", "y")] {
            let stem = word.strip_suffix(ending).map(|stem| [stem, plain].concat());
            if let Some(stem) = stem.filter(|stem| lexicon::look_up(stem, world).is_some()) {
                return stem;
            }
        }
    }
    word.to_owned()
}
