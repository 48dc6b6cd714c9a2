//! Lines that are allowed, but that are unlikely to do what a beginner hopes.

mod misread;
mod overrides;
mod swallowed;

use std::collections::HashSet;

use base::text::excerpt;
use story::words::typed_form;
use story::{Direction, Keyword, Kind, Sketch, Start, Statement};

use crate::drafts::GAP;
use crate::manuscript::Manuscript;
use crate::note::Note;

pub use overrides::overrides;

/// A longer line with no colon is likely to be prose.
const MOST_WORDS_IN_A_SLIP: usize = 5;

pub fn lost_colons<'a>(manuscript: &'a Manuscript) -> impl Iterator<Item = Note> + 'a {
    (1..).zip(&manuscript.lines).filter_map(lost_colon)
}

pub fn slips(manuscript: &Manuscript) -> Vec<Note> {
    let sketch = &manuscript.sketch;
    let notes = swallowed::notes(manuscript)
        .into_iter()
        .chain(misread::notes(sketch));
    let lines = (1..).zip(&manuscript.lines);
    let gaps = lines.filter(|(_, it)| it.contains(GAP) && !it.trim_start().starts_with('#'));
    let gaps = gaps.map(|(line, _)| Note {
        line,
        words: "This gap is still to be filled in.".to_owned(),
    });
    notes
        .chain(unmentioned_scenery(sketch))
        .chain(gaps)
        .collect()
}

/// "north Cottage" is no mistake, since it carries on the line above, but is seldom meant so.
fn lost_colon((line, words): (usize, &&str)) -> Option<Note> {
    let words = words.trim();
    if let Some((way, rest)) = words.split_once(':')
        && way.contains([' ', '-'])
        && let Some(way) = Direction::called(&typed_form(way))
    {
        let words = format!(
            "This carries on the line above. Did you mean “{}:{}”?",
            way.name(),
            excerpt(rest)
        );
        return Some(Note { line, words });
    }
    let (first, rest) = words.split_once([' ', ';', '='])?;
    let is_short = words.split(' ').count() <= MOST_WORDS_IN_A_SLIP;
    let is_like_statement = words[first.len()..].starts_with([';', '='])
        || (is_short && !words.contains(['.', ',', '!', '?', '”']));
    // A line of a poem may well begin with one of these.
    let keyword = Keyword::ALL
        .iter()
        .find(|it| it.word() == first && !matches!(it, Keyword::In | Keyword::Out))?;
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
                excerpt(&it.name)
            ),
        })
}
