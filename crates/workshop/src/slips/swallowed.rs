//! Lines that look like part of the text above them, but are read as something else.

use base::text::excerpt;
use story::{Keyword, Statement};

use crate::manuscript::Manuscript;
use crate::note::Note;

pub fn notes(manuscript: &Manuscript) -> Vec<Note> {
    let statements = &manuscript.sketch.statements;
    let line_of = |it: &Statement| manuscript.lines.get(it.line - 1).map_or("", |it| it.trim());
    let is_capitalised = |it: &Statement| line_of(it).starts_with(char::is_uppercase);
    // Phones put a capital on every line, and then a capital means nothing.
    let capitals_stand_out =
        2 * statements.iter().filter(|it| is_capitalised(it)).count() <= statements.len();

    let (mut notes, mut is_in_text) = (Vec::new(), false);
    for (index, statement) in statements.iter().enumerate() {
        let above = index.checked_sub(1).map(|it| &statements[it]);
        let is_announced =
            above.is_some_and(|it| it.keyword.has_prose() && it.value.ends_with(':'));
        let is_sentence = statement.value.starts_with(char::is_lowercase)
            && statement.value.ends_with(['.', '!', '?']);
        let is_odd = is_capitalised(statement)
            && (capitals_stand_out || is_sentence)
            && (is_in_text || !statement.keyword.is_heading());
        let is_adjacent = statement.line > 1
            && manuscript
                .lines
                .get(statement.line - 2)
                .is_some_and(|it| !it.trim().is_empty());
        let follows_text = is_in_text || above.is_some_and(|it| it.keyword.has_prose());
        is_in_text = is_adjacent && follows_text && (is_announced || is_odd);
        if is_in_text {
            notes.push(Note {
                line: statement.line,
                words: format!(
                    "This is read as a “{}:” line. If it is part of the text above, put it in quotation marks.",
                    statement.keyword.word()
                ),
            });
        }
        if is_in_text || statement.keyword.has_prose() {
            let end = statements
                .get(index + 1)
                .map_or(manuscript.lines.len() + 1, |it| it.line);
            notes.extend(
                (statement.line + 1..end)
                    .filter_map(|line| lost_to_a_note(line, statement, manuscript)),
            );
        }
    }
    notes
}

/// "#1 rule is never to run", or a row of a picture. A true note has a space or a blank line before it.
fn lost_to_a_note(line: usize, above: &Statement, manuscript: &Manuscript) -> Option<Note> {
    let [before, words] =
        [line - 2, line - 1].map(|it| manuscript.lines.get(it).map_or("", |it| it.trim()));
    let rest = words.strip_prefix('#').filter(|_| !before.is_empty())?;
    let is_row = above.keyword == Keyword::Picture;
    let words = match rest.starts_with(char::is_alphanumeric) {
        _ if is_row && !rest.contains(' ') => "A line that starts with # is a note. Draw with the letters of colours, such as k for black.".to_owned(),
        true => format!("“{}” starts with #, so it is a note that players never see. If it is part of the text, put it in quotation marks.", excerpt(words)),
        false => return None,
    };
    Some(Note { line, words })
}
