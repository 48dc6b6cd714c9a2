//! The forms for a place and an exit.

use base::text::capitalised;
use story::words::{name_form, typed_form};
use story::{Check, Direction, Exit, Keyword, PlaceEntry, Statement};

use super::lists::{conditions, which_place};
use super::question::{Choice, Question, choice, picked, typed};
use super::{Asked, Written, all, find, lines, needed};
use crate::manuscript::Manuscript;
use crate::renaming::with_name_changed;
use crate::{Edit, Genre};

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

pub fn name_and_text() -> Vec<Question> {
    vec![
        typed("Name", "Attic"),
        typed("What is it like?", "Dust dances in the light."),
    ]
}

fn which_way(left_open: &str) -> Question {
    let ways = (Direction::ALL.iter()).map(|way| choice(way.name(), capitalised(way.name())));
    let ways: Vec<Choice> = [choice("", left_open)].into_iter().chain(ways).collect();
    picked("Which way?", ways)
}

pub fn ask_place(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let mut from = which_place("You get there from", story, here, &[("", "Nowhere yet")]);
    if matches!(
        Genre::of(&story.sketch.statements),
        Genre::Gamebook | Genre::Quiz
    ) {
        from = from.starting_with("");
    }
    Ok([
        name_and_text(),
        vec![from, which_way("The first that is free")],
    ]
    .concat())
}

pub fn write_place(story: &Manuscript, answers: &[&str]) -> Written {
    let [name, text, from, way] = all(answers).or_else(|_| all(&[answers, &["", ""]].concat()))?;
    needed(name, "Give it a name first.")?;
    // The way back is written, so that all the new lines stand together.
    let way_back = match from {
        "" => "",
        _ => direction(story, find(story, from)?, way, None)?
            .opposite()
            .name(),
    };
    let (name, text) = (capitalised(name), capitalised(text));
    let lines = lines(&[("place", &name), ("text", &text), (way_back, from)]);
    Ok(vec![story.insert_apart(story.end_of_places(), &lines)])
}

pub fn ask_exit(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let places = &story.sketch.places;
    let neighbour = here.exits.first().map(|it| &places[it.to.index()]);
    let other = neighbour.or(places.iter().rfind(|it| it.line != here.line));
    let other = other.ok_or("An exit joins two places. Add another place first.")?;
    Ok(vec![
        which_place("From", story, here, &[]),
        which_place("To", story, other, &[]),
        which_way("As it is, or the first that is free"),
        picked("When is it open?", conditions(story, &[])),
    ])
}

pub fn write_exit(story: &Manuscript, answers: &[&str]) -> Written {
    let [from, to, way, condition] = all(answers)?;
    let (from, to) = (find(story, from)?, find(story, to)?);
    if from.line == to.line {
        return Err("Choose two different places.".to_owned());
    }
    let key = condition.strip_prefix("carrying ");
    let barrier = match condition {
        "" => Barrier::default(),
        _ => Barrier {
            words: format!(" if {condition}"),
            key,
            need: key,
        },
    };
    Ok(set_exit(
        story,
        from,
        direction(story, from, way, Some(to))?,
        to,
        &barrier,
    ))
}

pub fn exit_of(place: &PlaceEntry, way: Direction) -> Option<&Exit> {
    place.exits.iter().find(|it| it.direction == way)
}

/// The direction called `way`, unless it leads somewhere other than `to`. With no name, it is the
/// one that leads there already, or else the first that is free at both ends.
fn direction(
    story: &Manuscript,
    from: &PlaceEntry,
    way: &str,
    to: Option<&PlaceEntry>,
) -> Result<Direction, String> {
    let end = |way: Direction| exit_of(from, way).map(|it| &story.sketch.places[it.to.index()]);
    let leads_there = |way: &Direction| end(*way).zip(to).is_some_and(|(a, b)| a.line == b.line);
    let is_free = |way: &Direction| {
        end(*way).is_none() && to.is_none_or(|to| exit_of(to, way.opposite()).is_none())
    };
    let ways = || Direction::ALL.iter().copied();
    let found = Direction::called(way)
        .or(ways().find(leads_there))
        .or(ways().find(is_free));
    let found = found.ok_or("Every way from there is taken.")?;
    match end(found).filter(|_| !leads_there(&found)) {
        Some(other) => Err(format!(
            "Going {way} from “{}” already leads to “{}”. Choose another way.",
            from.title, other.title
        )),
        None => Ok(found),
    }
}

/// Writes an exit, in place of any that is there. Nothing is left that speaks of its old key.
pub fn set_exit(
    story: &Manuscript,
    from: &PlaceEntry,
    way: Direction,
    to: &PlaceEntry,
    barrier: &Barrier,
) -> Vec<Edit> {
    let mut edits = set_end(story, from, way, to, barrier);
    let back = way.opposite();
    let condition = |place, way| exit_of(place, way).map(|it| &it.condition);
    let is_barred =
        |line: &Statement| name_form(&line.value) != name_form(story.name_at(from.line));
    if condition(from, way).is_some_and(|it| !it.is_empty() && condition(to, back) == Some(it)) {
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
        .find(|it| it.keyword.word() == way.name())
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
    let is_named = |name: &&str| {
        format!(" {} ", typed_form(words)).contains(&format!(" {} ", typed_form(name)))
    };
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
