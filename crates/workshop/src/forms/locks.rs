//! The forms for a lock and a box. Either opens for a key or a code.

use base::text::capitalised;
use story::words::name_form;
use story::{Check, Direction, Keyword, PlaceEntry, Test, split_at_arrow, with_article};

use super::barriers::{Barrier, clue_to, exit_of, retire_code, set_exit};
use super::lists::{places, which_place};
use super::objects::object;
use super::question::{Question, choice, choices, picked, typed};
use super::{Asked, Written, all, find, lines, needed};
use crate::manuscript::{Manuscript, first_name};

/// Each code's clue is on a note, and no two things can share a name.
const NOTES: [&str; 8] = [
    "note", "card", "letter", "label", "ticket", "poster", "scrap", "receipt",
];
const OPENERS: [(&str, &str); 2] = [("key", "A key"), ("code", "A code or password")];

/// The questions that follow "What opens it?", which is at `opener`.
fn key_or_code(story: &Manuscript, opener: usize) -> Vec<Question> {
    let spots = [
        vec![choice("", "Beside the lock, or where it is now")],
        places(story),
    ]
    .concat();
    vec![
        typed("The key’s name", "brass key").only_if(opener, &["key"]),
        typed("The code", "3642").only_if(opener, &["code"]),
        picked("Where is it to be found?", spots).only_if(opener, &["key", "code"]),
    ]
}

pub fn ask_lock(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let all_places = &story.sketch.places;
    let ways = all_places
        .iter()
        .filter(|it| story.ending_of(it).is_none())
        .flat_map(|from| from.exits.iter().map(move |exit| (from, exit)));
    let ways = ways.map(|(from, exit)| {
        let (to, way) = (&all_places[exit.to.index()], exit.direction.name());
        let answer = format!("{way} from {}", story.name_at(from.line));
        let warning = if exit.condition.is_empty() {
            ""
        } else {
            " (replaces its lock)"
        };
        let words = format!(
            "{}, to {}{warning}",
            capitalised(&answer),
            story.name_at(to.line)
        );
        // A lock most likely guards the way on from here, or else the way in.
        let unlikeliness = (
            to.line < from.line,
            from.line != here.line,
            to.line != here.line,
        );
        (unlikeliness, choice(answer, words))
    });
    let ways = Vec::from_iter(ways);
    let likeliest = ways
        .iter()
        .min_by_key(|it| it.0)
        .map(|it| it.1.answer.clone());
    let likeliest = likeliest.ok_or("A lock goes on an exit. Add another place first.")?;
    let ways = picked(
        "Which way is locked?",
        ways.into_iter().map(|it| it.1).collect(),
    );
    let opener = picked("What opens it?", choices(&OPENERS));
    Ok([
        vec![ways.starting_with(&likeliest), opener],
        key_or_code(story, 1),
    ]
    .concat())
}

pub fn write_lock(story: &Manuscript, answers: &[&str]) -> Written {
    let [way, opener, key, code, spot] = all(answers)?;
    let (way, from) = way.split_once(" from ").unwrap_or_default();
    let from = find(story, from)?;
    let exit = Direction::called(way).and_then(|way| exit_of(from, way));
    let exit = exit.ok_or("That way is not there any more.")?;
    let is_a_lock = |test: &Test| match test.check {
        Check::Carrying(_) => test.wanted,
        Check::Remembered(fact) => exit.lock.is_some_and(|it| it.1 == fact),
        _ => false,
    };
    if !exit.condition.iter().all(is_a_lock) && retire_code(story, from, exit.direction).is_none() {
        return Err(
            "This way has an “if” of its own, which a lock would replace. If that is what you \
            want, first use Exit to make the way always open."
                .to_owned(),
        );
    }
    let to = &story.sketch.places[exit.to.index()];
    let (barrier, more) = match opener {
        "key" => {
            let barrier = Barrier {
                words: format!(" (locked with {})", first_name(key)),
                key: Some(first_name(key)),
                need: None,
            };
            (barrier, leave_key(story, key, from, spot)?)
        }
        _ => {
            let phrase = format!("{} {way} unlocked", from.name);
            let news = format!("Click! The way {way} is open.");
            let barrier = Barrier {
                words: format!(" if {phrase}"),
                key: None,
                need: Some("code"),
            };
            (
                barrier,
                set_code(story, code, from, spot, [&news, &phrase])?,
            )
        }
    };
    Ok([set_exit(story, from, exit.direction, to, &barrier), more].concat())
}

pub fn ask_box(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let openers = [&[("", "Nothing: it is not locked")], &OPENERS[..]].concat();
    let first = vec![
        typed("Name", "chest"),
        typed("What is it like?", "It has iron corners."),
        which_place("Where is it?", story, here, &[]),
        typed("What is inside?", "gold ring"),
        picked("What opens it?", choices(&openers)),
    ];
    Ok([first, key_or_code(story, 4)].concat())
}

pub fn write_box(story: &Manuscript, answers: &[&str]) -> Written {
    let [names, text, place_name, inside, opener, key, code, spot] = all(answers)?;
    let (place, name) = (find(story, place_name)?, first_name(names));
    let heading = [
        ("scenery", names),
        ("text", &capitalised(text)),
        ("is", "closed"),
    ];
    // Scenery is found only through a text.
    let sentence = format!("There is {} here.", with_article(&name_form(name)));
    let mut edits = Vec::from_iter(story.mention(place, name, &sentence));
    let starts = format!("in {name}");
    edits.extend(
        story
            .object(inside)
            .map(|it| story.set(it.line, Keyword::Starts, &starts)),
    );
    let the = format!("the {}", name_form(name));
    let (news, phrase) = (
        format!("Click! {} opens.", capitalised(&the)),
        format!("{name} open"),
    );
    match opener {
        "key" => edits.extend(leave_key(story, key, place, spot)?),
        "code" => edits.extend(set_code(story, code, place, spot, [&news, &phrase])?),
        _ => {}
    }
    edits.extend(object(story, place_name, &heading)?);
    if !inside.is_empty() && story.object(inside).is_none() {
        edits.extend(object(
            story,
            place_name,
            &[("thing", inside), ("starts", &starts)],
        )?);
    }
    if opener == "key" {
        let when = format!("unlock {name} with {}", first_name(key));
        let rule = lines(&[("when", &when), ("say", &news), ("remember", &phrase)]);
        edits.push(story.insert_apart(story.last_line(), &rule));
    }
    Ok(edits)
}

/// The name of `spot`, which is the lock's own `place` unless it says.
fn spot_or<'a>(spot: &'a str, story: &'a Manuscript, place: &PlaceEntry) -> &'a str {
    if spot.is_empty() {
        story.name_at(place.line)
    } else {
        spot
    }
}

/// A key that the story has already stays where it is, unless a `spot` has been chosen.
fn leave_key(story: &Manuscript, key: &str, place: &PlaceEntry, spot: &str) -> Written {
    needed(key, "Give the key a name first.")?;
    match story.object(first_name(key)) {
        Some(_) if spot.is_empty() => Ok(Vec::new()),
        Some(old) => Ok(vec![story.set(old.line, Keyword::Starts, spot)]),
        None => object(
            story,
            spot_or(spot, story, place),
            &[("thing", key), ("picture", "🔑")],
        ),
    }
}

/// The answers for a code in `place`, and a note that gives it away.
fn set_code(
    story: &Manuscript,
    code: &str,
    place: &PlaceEntry,
    spot: &str,
    [news, phrase]: [&str; 2],
) -> Written {
    needed(code, "Make up a code first.")?;
    let mut answers = lines(&[("answer", code), ("say", news), ("remember", phrase)]);
    let old = story
        .under(place)
        .filter(|it| it.keyword == Keyword::Answer);
    let old = Vec::from_iter(
        old.flat_map(|it| split_at_arrow(&it.value).0.split(','))
            .map(name_form),
    );
    if old.contains(&name_form(code)) {
        return Err(format!(
            "“{code}” is an answer in “{}” already. Make up another code.",
            place.title
        ));
    } else if !old.iter().any(|it| it == "anything else") {
        answers += "\nanswer: anything else\nrefuse: That is not the code.";
    }
    let note = NOTES.into_iter().find(|it| story.object(it).is_none());
    let note = note.map_or(
        format!("note {}", story.sketch.objects.len()),
        str::to_owned,
    );
    let clue = clue_to(code);
    let clue = object(
        story,
        spot_or(spot, story, place),
        &[("thing", &note), ("picture", "📜"), ("text", &clue)],
    )?;
    Ok([
        vec![story.insert_apart(story.end_before_people(place), &answers)],
        clue,
    ]
    .concat())
}
