//! Writes what shuts an exit, and clears away what shut it before.

use story::words::{name_form, without_thousands};
use story::{Check, Direction, Exit, Keyword, PlaceEntry, Statement};

use crate::Edit;
use crate::manuscript::{Manuscript, first_name, mentions};
use crate::renaming::with_name_changed;

/// The two halves of the reply that is written for a shut way.
const NEED: [&str; 2] = ["You need the ", " to go that way."];

/// What shuts an exit.
#[derive(Default)]
pub struct Barrier<'a> {
    /// What follows the place's name on the exit's line.
    pub words: String,
    pub key: Option<&'a str>,
    /// What to tell the player is needed, where the engine would not.
    pub need: Option<&'a str>,
}

pub fn exit_of(place: &PlaceEntry, way: Direction) -> Option<&Exit> {
    place.exits.iter().find(|it| it.direction == way)
}

/// Writes an exit, in place of any that is there. Nothing is left of its old key or code.
pub fn set_exit(
    story: &Manuscript,
    from: &PlaceEntry,
    way: Direction,
    to: &PlaceEntry,
    barrier: &Barrier,
) -> Vec<Edit> {
    let mut edits = set_end(story, from, way, to, barrier);
    // An author who picks the code's own phrase from the list keeps the code.
    let is_kept = exit_line(story, from, way).is_some_and(|it| {
        barrier.need.is_none()
            && !barrier.words.is_empty()
            && name_form(&it.value).ends_with(&name_form(&barrier.words))
    });
    edits.extend(
        retire_code(story, from, way)
            .filter(|_| !is_kept)
            .unwrap_or_default(),
    );
    let back = way.opposite();
    let condition = |place, way| exit_of(place, way).map(|it| &it.condition);
    let is_barred =
        |line: &Statement| name_form(&line.value) != name_form(story.name_at(from.line));
    let leads_back =
        exit_of(to, back).is_some_and(|it| story.sketch.places[it.to.index()].line == from.line);
    let is_alike =
        condition(from, way).is_some_and(|it| !it.is_empty() && condition(to, back) == Some(it));
    if leads_back && is_alike {
        edits.extend(match exit_line(story, to, back).is_some_and(is_barred) {
            true => set_end(story, to, back, from, barrier),
            false => renew_reply(story, to, back, barrier.key).0,
        });
    }
    edits
}

fn exit_line<'a>(
    story: &'a Manuscript,
    place: &PlaceEntry,
    way: Direction,
) -> Option<&'a Statement> {
    story
        .under(place)
        .find(|it| it.keyword.direction() == Some(way))
}

fn set_end(
    story: &Manuscript,
    from: &PlaceEntry,
    way: Direction,
    to: &PlaceEntry,
    barrier: &Barrier,
) -> Vec<Edit> {
    let (old, name) = (exit_line(story, from, way), way.name());
    let is_one_way = old.is_some_and(|it| {
        it.value
            .to_lowercase()
            .replace('-', " ")
            .contains("(one way")
    });
    let remark = if is_one_way { " (one way)" } else { "" };
    let line = format!(
        "{name}: {}{remark}{}",
        story.name_at(to.line),
        barrier.words
    );
    let end = story.end_of(from.line, Keyword::is_heading);
    let (mut edits, has_reply) = renew_reply(story, from, way, barrier.key);
    edits.push(match old {
        Some(old) => story.replace(old, line),
        None => story.insert_after(end, &line),
    });
    // Without a word on what is wanted, a player would take a locked way for a wall.
    if let Some(need) = barrier.need.filter(|_| !has_reply) {
        let reply = format!("reply: ({name}) {}{need}{}", NEED[0], NEED[1]);
        edits.push(story.insert_after(end, &reply));
    }
    edits
}

/// Brings the reply for a shut way up to date with its new `key`, and says whether one is left.
fn renew_reply(
    story: &Manuscript,
    place: &PlaceEntry,
    way: Direction,
    key: Option<&str>,
) -> (Vec<Edit>, bool) {
    let cue = format!("({})", way.name());
    let mut replies = story.under(place).filter(|it| it.keyword == Keyword::Reply);
    let Some(reply) = replies.find(|it| it.value.to_lowercase().starts_with(&cue)) else {
        return (Vec::new(), false);
    };
    let words = reply.value.split_once(')').map_or("", |it| it.1.trim());
    if words.starts_with(NEED[0]) && words.ends_with(NEED[1]) && reply.riders.is_empty() {
        return (vec![story.remove(reply)], false);
    }
    let old_key = exit_of(place, way).and_then(|exit| {
        let mut carried = exit.condition.iter().filter_map(|test| match test.check {
            Check::Carrying(key) if test.wanted => Some(key),
            _ => None,
        });
        story
            .sketch
            .objects
            .get(exit.lock.map(|it| it.0).or(carried.next())?.index())
    });
    let is_named = |name: &&str| mentions(words, name);
    let (edit, is_left) = match (old_key.map(|it| it.name.as_str()).filter(is_named), key) {
        (None, _) => return (Vec::new(), true),
        (Some(old), Some(new)) => (
            format!("reply: {cue} {}", with_name_changed(words, old, new)),
            true,
        ),
        // They are the author's own words, so they are kept as a note.
        (Some(_), None) => (
            format!("# reply: {cue} {}", words.replace('\n', " ")),
            false,
        ),
    };
    (vec![story.replace(reply, edit)], is_left)
}

/// What a note that gives `code` away says.
pub fn clue_to(code: &str) -> String {
    format!(
        "It says: “The code is {}.”",
        first_name(&without_thousands(code))
    )
}

/// Turns into notes the `answer:` that opens an exit, and its clue, if it does nothing else.
pub fn retire_code(story: &Manuscript, from: &PlaceEntry, way: Direction) -> Option<Vec<Edit>> {
    let (exit, statements) = (exit_line(story, from, way)?, &story.sketch.statements);
    let phrase = name_form(exit.value.rsplit_once(" if ")?.1);
    let is_this_way =
        |it: &Statement| it.line == exit.line || it.keyword.direction() == Some(way.opposite());
    let mut uses = statements
        .iter()
        .filter(|it| !is_this_way(it) && mentions(&it.value, &phrase));
    let remembering = uses
        .next()
        .filter(|it| it.keyword == Keyword::Remember && uses.next().is_none())?;
    let heading_of = |line| {
        statements
            .iter()
            .rfind(|it| it.line < line && it.keyword.is_heading())
    };
    let answer = heading_of(remembering.line).filter(|it| it.keyword == Keyword::Answer)?;
    let is_idle = |it: &Statement| {
        it.line == remembering.line || it.keyword.has_prose() || it.keyword == Keyword::If
    };
    let is_only_for_this = story
        .about(answer.line)
        .all(|it| is_idle(it) && !matches!(it.keyword, Keyword::Win | Keyword::Lose));
    let clue = statements
        .iter()
        .find(|it| it.value == clue_to(&answer.value));
    let clue = clue
        .and_then(|it| heading_of(it.line))
        .filter(|it| it.keyword == Keyword::Thing);
    let headings = [answer].into_iter().chain(clue);
    is_only_for_this.then(|| {
        headings
            .map(|it| {
                story.comment_out(
                    it.line,
                    "These lines were for the old lock. You can delete them.",
                )
            })
            .collect()
    })
}
