//! What a story has, as lists to pick from.

use base::order::drop_repeats;
use story::words::name_form;
use story::{Keyword, Kind, PlaceEntry};

use super::question::{Choice, Question, choice, choices, picked};
use crate::manuscript::Manuscript;

pub fn places(story: &Manuscript) -> Vec<Choice> {
    let names = story.sketch.places.iter().map(|it| story.name_at(it.line));
    names.map(|name| choice(name, name)).collect()
}

/// Which place, or which of the `others`. It begins with the one that the caret is in.
pub fn which_place(
    label: &'static str,
    story: &Manuscript,
    here: &PlaceEntry,
    others: &[(&str, &str)],
) -> Question {
    picked(label, [places(story), choices(others)].concat()).starting_with(story.name_at(here.line))
}

fn things<'a>(story: &'a Manuscript) -> impl Iterator<Item = &'a String> {
    let objects = story.sketch.objects.iter();
    let portable = objects.filter(|it| matches!(it.kind, Kind::Thing | Kind::Money));
    portable.map(|it| &it.name)
}

fn phrases(story: &Manuscript) -> impl Iterator<Item = String> {
    let statements = story.sketch.statements.iter();
    let remembering = statements.filter(|it| it.keyword == Keyword::Remember);
    remembering.map(|it| name_form(&it.value))
}

/// Each answer is what follows "if". `places` are for "Only if in Hall".
pub fn conditions(story: &Manuscript, places: &[Choice]) -> Vec<Choice> {
    let mut tests = Vec::new();
    for not in ["", "not "] {
        tests.extend(things(story).map(|name| format!("{not}carrying {name}")));
        tests.extend(phrases(story).map(|phrase| format!("{not}{phrase}")));
    }
    for name in &story.sketch.numbers {
        tests.push(format!("{name} is 0"));
        tests.extend((1..=10).map(|value| format!("{name} at least {value}")));
    }
    tests.extend(places.iter().map(|it| format!("in {}", it.answer)));
    drop_repeats(&mut tests);
    let choices = tests
        .into_iter()
        .map(|test| choice(&test, format!("Only if {test}")));
    [choice("", "Always")].into_iter().chain(choices).collect()
}

/// After "Nothing" and the `first` ones, each answer is a whole line.
pub fn effects(story: &Manuscript, first: &[(&str, &str)], places: &[Choice]) -> Vec<Choice> {
    let mut effects = choices(&[&[("", "Nothing")], first].concat());
    let mut offer = |word: &str, value: &str, before: &str| {
        effects.push(choice(
            format!("{word}: {value}"),
            format!("{before} {value}"),
        ));
    };
    things(story).for_each(|name| offer("get", name, "They get the"));
    let movers = || {
        story
            .sketch
            .objects
            .iter()
            .filter(|it| it.kind != Kind::Scenery)
    };
    // These have no "the", which would not suit a name.
    movers().for_each(|it| offer("remove", &it.name, "Take away:"));
    (movers().filter(|it| it.kind != Kind::Money))
        .for_each(|it| offer("put", &it.name, "Bring in:"));
    for name in &story.sketch.numbers {
        offer("add", &format!("1 to {name}"), "Add");
        offer("subtract", &format!("1 from {name}"), "Subtract");
    }
    places
        .iter()
        .for_each(|it| offer("move", &it.answer, "They land in"));
    effects
}
