//! Lines that are allowed, but that are unlikely to do what a beginner hopes.

use super::manuscript::Manuscript;
use super::outline::Note;
use crate::sorting::set_of;
use crate::story::words::typed_form;
use crate::story::{Keyword, Kind, Sketch, Start, Statement};
use crate::text::excerpt;

/// A longer line with no colon is likely to be prose.
const MOST_WORDS_IN_A_SLIP: usize = 5;

pub fn slips<'a>(manuscript: &'a Manuscript) -> impl Iterator<Item = Note> + 'a {
    let lost_colons = (1..).zip(&manuscript.lines).filter_map(lost_colon);
    lost_colons.chain(unmentioned_scenery(&manuscript.sketch))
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
        set_of(text.split(' ').map(str::to_owned))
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
