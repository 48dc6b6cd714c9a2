//! Lines that are allowed, but that are unlikely to do what a beginner hopes.

use std::collections::HashSet;

use base::text::excerpt;
use story::words::{name_form, typed_form};
use story::{Keyword, Kind, Sketch, Start, Statement};

use crate::manuscript::Manuscript;
use crate::note::Note;

/// A longer line with no colon is likely to be prose.
const MOST_WORDS_IN_A_SLIP: usize = 5;

pub fn lost_colons<'a>(manuscript: &'a Manuscript) -> impl Iterator<Item = Note> + 'a {
    (1..).zip(&manuscript.lines).filter_map(lost_colon)
}

pub fn slips(sketch: &Sketch) -> impl Iterator<Item = Note> {
    unlabelled_names(sketch).chain(unmentioned_scenery(sketch))
}

/// Letter case means nothing in a name, so `person: Max` is "the max" until it has a label.
fn unlabelled_names(sketch: &Sketch) -> impl Iterator<Item = Note> {
    let people = sketch
        .statements
        .iter()
        .filter(|it| it.keyword == Keyword::Person);
    people.filter_map(|person| {
        let name = person.value.split(',').next()?.trim();
        let mut own = sketch
            .below(person.line)
            .take_while(|it| !it.keyword.is_heading());
        let is_proper = name.starts_with(char::is_uppercase) && name_form(name) == typed_form(name);
        (is_proper && !own.any(|it| it.keyword == Keyword::Label)).then(|| Note {
            line: person.line,
            words: format!(
                "If this is a name, add “label: {}” below it, so that it has no “the”.",
                excerpt(name)
            ),
        })
    })
}

/// "north Cottage" is no mistake, since it carries on the line above, but is seldom meant so.
fn lost_colon((line, words): (usize, &&str)) -> Option<Note> {
    let words = words.trim();
    let (first, rest) = words.split_once([' ', ';', '='])?;
    let is_short = words.split(' ').count() <= MOST_WORDS_IN_A_SLIP;
    let is_like_statement = words[first.len()..].starts_with([';', '='])
        || (is_short && !words.contains(['.', ',', '!', '?', '”']));
    let keyword = Keyword::ALL.iter().find(|it| it.word() == first)?;
    let rest = excerpt(rest.trim_start_matches([' ', '=', '-']));
    (is_like_statement && !words.contains(':')).then(|| Note {
        line,
        words: format!(
            "This carries on the line above. Did you mean “{}: {rest}”?",
            keyword.word()
        ),
    })
}

/// The game lists things and people, but scenery that a rule needs is found only through a text.
fn unmentioned_scenery(sketch: &Sketch) -> impl Iterator<Item = Note> {
    let words_of = |is_wanted: fn(&&Statement) -> bool| {
        let statements = sketch.statements.iter().filter(is_wanted);
        let values = statements.flat_map(|it| it.riders.iter().chain([it]));
        let text: String = values.map(|it| typed_form(&it.value) + " ").collect();
        text.split(' ').map(str::to_owned).collect::<HashSet<_>>()
    };
    let told = words_of(|it| it.keyword.has_prose() && it.keyword != Keyword::Picture);
    let needed = words_of(|it| it.keyword == Keyword::When);
    let last_word = |name: &str| name.rsplit(' ').next().unwrap_or_default().to_owned();
    let is_hidden = move |names: &[String]| {
        needed.contains(&last_word(&names[0]))
            && !names.iter().any(|name| told.contains(&last_word(name)))
    };
    (sketch.objects.iter())
        .filter(|it| it.kind == Kind::Scenery && matches!(it.start, Start::In(_)))
        .filter(move |it| is_hidden(&it.words))
        .map(|it| Note {
            line: it.line,
            words: format!(
                "Players may miss the {}. Name it in its place's text.",
                excerpt(&it.words[0])
            ),
        })
}
