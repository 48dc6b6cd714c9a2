//! Makes the names in an author's text tappable, and keeps the rest of it plain.

use std::ops::Range;

use base::order::{Map, Order, Set};
use story::words::{MOST_WORDS_IN_A_NAME, is_apostrophe, is_mark, typed_form};
use story::{Noun, Text, World};

use crate::transcript::escaped;
use crate::view::View;

/// The names and synonyms of the objects in sight.
pub struct Names<'a> {
    world: &'a World,
    nouns: Map<&'a str, Noun>,
    /// The first word of each, which rules most of a text out at once.
    openings: Set<&'a str>,
}

#[derive(Default)]
pub struct Marked {
    /// With the marks of a [`Line`](crate::transcript::Line).
    pub text: String,
    pub nouns: Vec<Noun>,
}

/// A part of a text to mark: a noun, or else a command.
type Mark = (Range<usize>, Option<Noun>);

impl<'a> Names<'a> {
    pub fn in_sight(view: View<'a>) -> Self {
        let world = view.world;
        let mut nouns = Vec::new();
        for noun in view
            .in_sight()
            .into_iter()
            .filter(|noun| !world.is_me(*noun))
        {
            for word in world.entry(noun).into_iter().flat_map(|entry| &entry.words) {
                nouns.push((word.as_str(), noun));
            }
        }
        let openings = nouns
            .iter()
            .filter_map(|(name, _)| name.split(' ').next())
            .collect();
        Names {
            world,
            nouns: nouns.into_iter().collect(),
            openings,
        }
    }

    /// Things that are everywhere, like the sky, are marked only in the description of a place.
    pub fn mark(&self, text: &Text, is_description: bool) -> Marked {
        let words = text.words.as_str();
        let mut marks: Vec<Mark> = self.find_names(words, is_description);
        for tap in &text.taps {
            if let Some(range) = find_whole(words, tap) {
                marks.retain(|(other, _)| other.end <= range.start || range.end <= other.start);
                marks.push((range, None));
            }
        }
        marks.order_by(|(range, _)| range.start);
        let (mut marked, mut done) = (Marked::default(), 0);
        for (range, noun) in marks {
            let (open, close) = if noun.is_some() {
                ("[", "]")
            } else {
                ("`", "`")
            };
            // The marks cannot be escaped inside a mark.
            if escaped(&words[range.clone()]).len() == range.len() {
                let before = escaped(&words[done..range.start]);
                marked
                    .text
                    .extend([&before, open, &words[range.clone()], close]);
                marked.nouns.extend(noun);
                done = range.end;
            }
        }
        marked.text += &escaped(&words[done..]);
        marked
    }

    /// The first use of each name.
    fn find_names(&self, text: &str, is_description: bool) -> Vec<Mark> {
        let words = words_of(text);
        let mut found: Vec<Mark> = Vec::new();
        let mut index = 0;
        while index < words.len() {
            let Some((length, mark)) = self.name_at(text, &words[index..]) else {
                index += 1;
                continue;
            };
            // In "a stone basin" and "a loaf of bread", it is the last name that counts.
            let leads_in = |earlier: &mut Mark| {
                matches!(&text[earlier.0.end..mark.0.start], " " | " of ")
                    && (earlier.1 == mark.1 || earlier.0.end + 1 == mark.0.start)
            };
            let earlier = found.pop_if(leads_in);
            // But a word for the sky or the weather never outranks something that is here.
            let is_vague = |mark: &Mark| mark.1.is_some_and(|it| self.world.is_everywhere(it));
            found.push(
                earlier
                    .filter(|it| is_vague(&mark) && !is_vague(it))
                    .unwrap_or(mark),
            );
            index += length;
        }
        let mut seen = Vec::new();
        found.retain(|(range, noun)| {
            let is_wanted = is_description || !noun.is_some_and(|it| self.world.is_everywhere(it));
            let name = typed_form(&text[range.clone()]);
            let is_first = is_wanted && !seen.contains(&name);
            seen.extend(is_first.then_some(name));
            is_first
        });
        found
    }

    /// The longest name that `words` begin with, and how many of them it takes.
    fn name_at(&self, text: &str, words: &[Range<usize>]) -> Option<(usize, Mark)> {
        let start = words[0].start;
        let first = &text[words[0].clone()];
        let owner = ["'s", "’s"]
            .iter()
            .find_map(|ending| first.strip_suffix(ending));
        let is_opening = |word| {
            self.openings
                .contains(&typed_form(word).split(' ').next().unwrap_or(""))
        };
        if !is_opening(first) && !owner.is_some_and(is_opening) {
            return None;
        }
        let ends = words
            .iter()
            .take(MOST_WORDS_IN_A_NAME)
            .map(|word| word.end)
            .enumerate();
        let mut ends = ends
            .rev()
            .chain(owner.map(|owner| (0, start + owner.len())));
        ends.find_map(|(last, end)| {
            let name = &text[start..end];
            let noun = self.nouns.get(typed_form(name).as_str())?;
            // A name does not run across the end of a clause.
            (!name.contains([',', ';', ':', '!', '?', '\n']) && !name.contains(". "))
                .then_some((last + 1, (start..end, Some(noun))))
        })
    }
}

/// Where each word lies. An apostrophe inside a word is part of it.
fn words_of(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (start, letter) in text
        .char_indices()
        .filter(|(_, it)| it.is_alphanumeric() || is_mark(*it))
    {
        let end = start + letter.len_utf8();
        match words.last_mut() {
            Some(word) if text[word.end..start].chars().all(is_apostrophe) => word.end = end,
            _ => words.push(start..end),
        }
    }
    words
}

/// The first place where `phrase` is not just part of a longer word.
fn find_whole(text: &str, phrase: &str) -> Option<Range<usize>> {
    let mut places = text
        .match_indices(phrase)
        .map(|(start, _)| start..start + phrase.len());
    places.find(|range| {
        !text[..range.start].ends_with(char::is_alphanumeric)
            && !text[range.end..].starts_with(char::is_alphanumeric)
    })
}

/// What can be examined by tapping a name in this place's text, then a name in that text, and so on.
pub fn nouns_in_reach_of_taps(view: View) -> Vec<Noun> {
    let names = Names::in_sight(view);
    let named_in = |prose, is_description| {
        let text = view.choose(prose);
        text.map(|text| names.mark(text, is_description).nouns)
            .unwrap_or_default()
    };
    let mut reached = named_in(&view.world[view.place].text, true);
    let mut next = 0;
    while let Some(&noun) = reached.get(next) {
        let entry = view.world.entry(noun);
        for named in entry.into_iter().flat_map(|it| named_in(&it.text, false)) {
            if !reached.contains(&named) {
                reached.push(named);
            }
        }
        next += 1;
    }
    reached
}
