//! The forms for a gamebook's choice and a quiz's question. Each can make a new page.

use base::text::capitalised;
use story::words::name_form;
use story::{Keyword, PlaceEntry, Statement, split_at_arrow};

use super::lists::{conditions, effects, numbers, places, which_place};
use super::question::{choice, choices, picked, typed};
use super::{Asked, Written, all, find, lines, needed};
use crate::manuscript::Manuscript;

const NEW: &str = "(new)";
const STAY: &str = "(stay)";

/// The `win:` or `lose:` that makes `place` a last page.
fn ending_of<'a>(story: &'a Manuscript, place: &PlaceEntry) -> Option<&'a Statement> {
    (story.about(place.line)).find(|it| matches!(it.keyword, Keyword::Win | Keyword::Lose))
}

pub fn ask_choice(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let mut pages = story.sketch.places.iter().rev();
    let page = pages.find(|it| it.line <= here.line && ending_of(story, it).is_none());
    let targets = [
        choices(&[(NEW, "A new page"), (STAY, "Nowhere: it stays on its page")]),
        places(story),
    ];
    let endings = [
        ("", "No, it goes on"),
        ("win", "Yes, they win"),
        ("lose", "Yes, they lose"),
    ];
    Ok(vec![
        typed("The choice says", "Open the hatch"),
        which_place("Which page is it on?", story, page.unwrap_or(here), &[]),
        picked("Where does it lead?", targets.concat()),
        typed("The new page’s name", "Engine Room").only_if(2, &[NEW]),
        typed("What happens then?", "Steam hisses all around you.").only_if(2, &[NEW, STAY]),
        picked("Does the story end there?", choices(&endings)).only_if(2, &[NEW]),
        picked("What else happens?", effects(story, &[], &[])),
        picked("When is it offered?", conditions(story, &[])),
    ])
}

pub fn write_choice(story: &Manuscript, answers: &[&str]) -> Written {
    let [words, page, target, name, text, ending, effect, condition] = all(answers)?;
    needed(words, "Write what the choice says, such as “Run away”.")?;
    let page = find(story, page)?;
    if let Some(ending) = ending_of(story, page) {
        return Err(format!(
            "The story ends on “{}”, so nobody would see a choice there. To go on from it, first \
             change “{}:” to “text:” on line {}.",
            page.title,
            ending.keyword.word(),
            ending.line
        ));
    }
    let (words, name, text) = (capitalised(words), capitalised(name), capitalised(text));
    let mut new_page = None;
    let (heading, says) = match target {
        STAY => {
            needed(&text, "Write what happens then, so that the player knows.")?;
            (words, text.as_str())
        }
        NEW => {
            needed(&name, "Give the new page a name first.")?;
            needed(&text, "Write what happens on the new page.")?;
            if story.place(&name).is_some() {
                return Err(format!(
                    "There is a page called “{name}” already. Pick it under “Where does it lead?”, \
                     or think of another name."
                ));
            }
            let told_by = if ending.is_empty() { "text" } else { ending };
            new_page = Some(lines(&[("place", &name), (told_by, &text)]));
            (format!("{words} -> {name}"), "")
        }
        _ => (format!("{words} -> {target}"), ""),
    };
    let effect = effect.split_once(": ").unwrap_or_default();
    let choice = lines(&[
        ("choice", &heading),
        ("if", condition),
        ("say", says),
        effect,
    ]);
    let choice = story.insert_after(story.end_before_people(page), &choice);
    let new_page = new_page.map(|it| story.insert_apart(story.end_of_places(), &it));
    Ok([choice].into_iter().chain(new_page).collect())
}

/// Each answer or choice of `place` that leads on, with its words and where it leads.
fn arrows<'a>(story: &'a Manuscript, place: &PlaceEntry) -> Vec<(&'a Statement, &'a str, &'a str)> {
    let rules = story
        .under(place)
        .filter(|it| matches!(it.keyword, Keyword::Answer | Keyword::Choice));
    let arrow = |it: &'a Statement| {
        let (words, target) = split_at_arrow(&it.value);
        Some((it, words, target?.trim()))
    };
    rules.filter_map(arrow).collect()
}

pub fn ask_question(story: &Manuscript, _: &PlaceEntry) -> Asked {
    let asking = story
        .sketch
        .places
        .iter()
        .filter(|it| !arrows(story, it).is_empty());
    let asking = Vec::from_iter(asking.map(|it| story.name_at(it.line)));
    let last = asking
        .last()
        .ok_or("A question follows another. Press New, and choose a quiz.")?;
    let after = picked(
        "It comes after",
        asking.iter().map(|it| choice(*it, *it)).collect(),
    );
    Ok(vec![
        typed("The question", "How many legs has a spider?"),
        typed("The right answers, with commas between", "8, eight"),
        after.starting_with(last),
    ])
}

/// The new page goes between the chosen one and the page that this led to.
pub fn write_question(story: &Manuscript, answers: &[&str]) -> Written {
    let [question, right, after] = all(answers)?;
    needed(question, "Write the question first.")?;
    needed(right, "Write the right answer too.")?;
    let after = find(story, after)?;
    let arrows = arrows(story, after);
    let next = arrows.first().ok_or("That page leads nowhere any more.")?.2;
    let mut names = (1..).map(|number| format!("Question {number}"));
    let name = names
        .find(|it| story.place(it).is_none())
        .unwrap_or_default();

    let onward = arrows
        .iter()
        .filter(|it| name_form(it.2) == name_form(next));
    let mut edits = Vec::from_iter(onward.map(|(old, words, _)| {
        story.replace(old, format!("{}: {words} -> {name}", old.keyword.word()))
    }));
    let is_scored = numbers(story).iter().any(|it| it == "score");
    let page = lines(&[
        ("place", &name),
        ("text", &capitalised(question)),
        ("answer", &format!("{right} -> {next}")),
        ("say", "Right!"),
        ("add", if is_scored { "1 to score" } else { "" }),
        ("answer", &format!("anything else -> {next}")),
        (
            "say",
            &format!("No, it is {}.", right.split(", ").next().unwrap_or(right)),
        ),
    ]);
    edits.push(story.insert_apart(story.end_of_place(after), &page));
    Ok(edits)
}
