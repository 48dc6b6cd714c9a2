//! The forms for a place and an exit.

use base::text::capitalised;
use story::{Direction, PlaceEntry};

use super::barriers::{Barrier, exit_of, set_exit};
use super::lists::{conditions, which_place};
use super::question::{Choice, Question, choice, picked, typed};
use super::{Asked, Written, all, find, leads_on, lines, needed};
use crate::Genre;
use crate::manuscript::{Manuscript, first_name};

const AS_IT_IS: &str = "(as it is)";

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
    let (name, text) = (capitalised(name), capitalised(text));
    let (mut way_back, mut signpost) = ("", None);
    if !from.is_empty() {
        let from = find(story, from)?;
        leads_on(story, from)?;
        let way = direction(story, from, way, None)?;
        // The way back is written, so that all the new lines stand together.
        way_back = way.opposite().name();
        // Nothing but a text tells a player that there is a way.
        let sentence = format!("A way leads {} to {}.", way.name(), first_name(&name));
        signpost = story.mention(from, way.name(), &sentence);
    }
    let lines = lines(&[("place", &name), ("text", &text), (way_back, from)]);
    Ok(signpost
        .into_iter()
        .chain([story.insert_apart(story.end_of_places(), &lines)])
        .collect())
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
        picked(
            "When is it open?",
            [
                vec![choice(AS_IT_IS, "As it is, or always")],
                conditions(story, &[]),
            ]
            .concat(),
        ),
    ])
}

pub fn write_exit(story: &Manuscript, answers: &[&str]) -> Written {
    let [from, to, way, condition] = all(answers)?;
    let (from, to) = (find(story, from)?, find(story, to)?);
    if from.line == to.line {
        return Err("Choose two different places.".to_owned());
    }
    let way = direction(story, from, way, Some(to))?;
    if condition == AS_IT_IS && exit_of(from, way).is_some() {
        return Err(
            "There is a way between those two already. To change it, choose when it is open."
                .to_owned(),
        );
    }
    let key = condition.strip_prefix("carrying ");
    let barrier = match condition {
        "" | AS_IT_IS => Barrier::default(),
        _ => Barrier {
            words: format!(" if {condition}"),
            key,
            need: key,
        },
    };
    Ok(set_exit(story, from, way, to, &barrier))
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
