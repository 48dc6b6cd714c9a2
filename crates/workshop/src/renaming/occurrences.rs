//! Finds a name among the words of one passage, and puts the new one in its place.

use std::collections::BTreeSet;
use std::ops::Range;

use base::text::capitalised;
use story::words::{
    MOST_WORDS_IN_A_NAME, is_apostrophe, is_article, is_mark, name_form, typed_form,
};

use story::{Kind, with_article};

use super::Renaming;
use super::passages::Sense;
use crate::manuscript::Manuscript;

/// Which single words of a longer name are taken for it, outside prose.
#[derive(Clone, Copy, PartialEq)]
pub enum Parts {
    None,
    LastWord,
    AnyWord,
}

pub struct Search<'a> {
    renaming: Renaming<'a>,
    /// The old name as it is typed.
    name: String,
    parts: Vec<String>,
    /// Every name in the story. "key" is left alone in "brass key".
    others: BTreeSet<String>,
    /// Whether there is both a place and an object of this name.
    is_shared: bool,
    /// Whether there is a number of this name too.
    is_number: bool,
    /// Whether "the goose" is becoming "Mr Honk", who needs no article.
    gains_own_name: bool,
}

impl<'a> Search<'a> {
    pub fn plain(renaming: Renaming<'a>) -> Self {
        Search {
            renaming,
            name: typed_form(renaming.old),
            parts: Vec::new(),
            others: BTreeSet::new(),
            is_shared: false,
            is_number: false,
            gains_own_name: false,
        }
    }

    pub fn in_story(story: &Manuscript, renaming: Renaming<'a>, parts: Parts) -> Self {
        let (sketch, name) = (&story.sketch, typed_form(renaming.old));
        let places = Vec::from_iter(sketch.places.iter().flat_map(|it| &it.words));
        let objects = Vec::from_iter(sketch.objects.iter().flat_map(|it| &it.words));
        let numbers = &sketch.numbers;
        let is_shared = places.contains(&&name) && objects.contains(&&name);
        let mut others =
            BTreeSet::from_iter(places.into_iter().chain(objects).chain(numbers).cloned());
        others.retain(|it| *it != name);
        let is_own = |word: &&str| {
            *word != name
                && !is_article(word)
                && !others.iter().any(|it| it.split(' ').any(|it| it == *word))
        };
        let words = name.rsplit(' ').take(match parts {
            Parts::None => 0,
            Parts::LastWord => 1,
            Parts::AnyWord => MOST_WORDS_IN_A_NAME,
        });
        Search {
            parts: words.filter(is_own).map(str::to_owned).collect(),
            is_shared,
            is_number: numbers.contains(&name),
            gains_own_name: !renaming.is_place
                && story
                    .object(renaming.old)
                    .is_some_and(|it| it.kind == Kind::Person)
                && renaming.new.starts_with(char::is_uppercase),
            others,
            ..Search::plain(renaming)
        }
    }

    pub fn changed(&self, passage: &str, sense: Sense) -> String {
        let is_wanted = match sense {
            Sense::Fixed => false,
            Sense::Prose => self.renaming.in_prose,
            Sense::Places => self.renaming.is_place,
            Sense::Objects => !self.renaming.is_place,
            Sense::Commands | Sense::Mixed | Sense::Topics => true,
        };
        let may_have_it = || {
            let typed = typed_form(passage);
            self.parts
                .iter()
                .chain([&self.name])
                .any(|it| typed.contains(it))
        };
        let words = if is_wanted && may_have_it() {
            words(passage)
        } else {
            Vec::new()
        };
        let (mut changed, mut done, mut at) = (String::new(), 0, 0);
        while at < words.len() {
            let span = |count: usize| words[at].start..words[at + count - 1].end;
            let counts = (1..=(words.len() - at).min(2 * MOST_WORDS_IN_A_NAME)).rev();
            let counts = counts.filter(|count| !passage[span(*count)].contains([',', '(', ')']));
            let longest = counts
                .map(|count| (count, typed_form(&passage[span(count)])))
                .find(|(_, it)| {
                    *it == self.name
                        || self.others.contains(it)
                        || (sense != Sense::Prose && self.parts.contains(it))
                });
            let Some((count, typed)) = longest else {
                at += 1;
                continue;
            };
            let span = self.with_signs(span(count), passage);
            let (before, after) = (&passage[..span.start], &passage[span.end..]);
            if span.start >= done
                && !self.others.contains(&typed)
                && self.is_meant(sense, before, &passage[span.clone()], after)
            {
                changed += &passage[done..span.start];
                // A topic stood for both the place and the object, and still must.
                if sense == Sense::Topics && self.is_shared {
                    changed += &format!("{}, ", &passage[span.clone()]);
                }
                self.put_name(&mut changed, &passage[span.clone()]);
                done = span.end;
            }
            at += count;
        }
        changed + &passage[done..]
    }

    /// Widens the span of a name's words to its signs, as in "£5 note" or "Help!".
    fn with_signs(&self, span: Range<usize>, passage: &str) -> Range<usize> {
        let (old, is_sign) = (self.renaming.old, |it: char| !is_in_word(it));
        let lead = &old[..old.len() - old.trim_start_matches(is_sign).len()];
        let tail = &old[old.trim_end_matches(is_sign).len()..];
        let width = |sign: &str, is_there: bool| if is_there { sign.len() } else { 0 };
        span.start - width(lead, passage[..span.start].ends_with(lead))
            ..span.end + width(tail, passage[span.end..].starts_with(tail))
    }

    /// Whether words that are the old name stand for it, and not for something else so called.
    fn is_meant(&self, sense: Sense, before: &str, found: &str, after: &str) -> bool {
        let clause = name_form(before.rsplit(',').next().unwrap_or_default());
        let last = clause
            .rsplit(' ')
            .find(|it| !is_article(it))
            .unwrap_or_default();
        let is_said = matches!(
            clause.split(' ').next(),
            Some("say" | "type" | "answer" | "whisper")
        );
        let next = typed_form(after);
        let is_compared = next.split(' ').take(4).any(|it| it.parse::<u32>().is_ok());
        match sense {
            _ if before.trim_end().ends_with('{') => false,
            Sense::Commands if clause.is_empty() => matches!(next.as_str(), "wakes" | "falls"),
            // A secret is only words, even if something has the same name.
            Sense::Commands if is_said && !matches!(last, "to" | "on" | "in" | "into") => false,
            Sense::Mixed if self.is_number && is_compared => false,
            Sense::Prose if self.is_shared => {
                found.starts_with(char::is_uppercase)
                    == self.renaming.old.starts_with(char::is_uppercase)
            }
            Sense::Mixed | Sense::Commands if self.is_shared => {
                let stands_alone = clause.is_empty()
                    && (next.is_empty()
                        || next.starts_with("if ")
                        || after.trim_start().starts_with('('));
                let is_place =
                    sense == Sense::Mixed && (stands_alone || matches!(last, "in" | "at"));
                is_place == self.renaming.is_place
            }
            _ => true,
        }
    }

    /// Adds the new name to `text`, in the case of what was `found`, and with the article that it needs.
    fn put_name(&self, text: &mut String, found: &str) {
        let Renaming { old, new, .. } = self.renaming;
        let (start, last) = text
            .trim_end()
            .rsplit_once(|it| !is_in_word(it))
            .map_or((0, text.trim_end()), |(_, last)| {
                (text.trim_end().len() - last.len(), last)
            });
        let has_article = is_article(&last.to_lowercase());
        let bare = new
            .split_once(' ')
            .filter(|it| is_article(&it.0.to_lowercase()))
            .map_or(new, |it| it.1);
        let new = if has_article { bare } else { new };
        if has_article && self.gains_own_name && new == self.renaming.new {
            text.truncate(start);
        } else if matches!(last, "a" | "an" | "A" | "An") {
            let article = with_article(bare);
            let article = article.split(' ').next().unwrap_or_default();
            let article = if last.starts_with('A') {
                capitalised(article)
            } else {
                article.to_owned()
            };
            text.replace_range(start..start + last.len(), &article);
        }
        let begins_a_sentence =
            found.starts_with(char::is_uppercase) && !old.starts_with(char::is_uppercase);
        *text += &if begins_a_sentence {
            capitalised(new)
        } else {
            new.to_owned()
        };
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || is_mark(character)
}

/// Where each word is. An apostrophe ends one, so that "goose" is found in "goose's".
fn words(passage: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (at, character) in passage
        .char_indices()
        .filter(|it| is_in_word(it.1) && !is_apostrophe(it.1))
    {
        match words.last_mut() {
            Some(word) if word.end == at => word.end += character.len_utf8(),
            _ => words.push(at..at + character.len_utf8()),
        }
    }
    words
}
