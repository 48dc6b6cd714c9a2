//! The forms for a gamebook's choice and a quiz's question. Each can make a new page.

use base::text::capitalised;
use story::words::{name_form, without_thousands};
use story::{Keyword, PlaceEntry, Statement, split_at_arrow};

use super::lists::{conditions, effects, places, which_place};
use super::question::{choice, choices, picked, typed};
use super::{Asked, Written, all, find, leads_on, lines, needed};
use crate::manuscript::{Manuscript, first_name};

const NEW: &str = "(new)";
const STAY: &str = "(stay)";

pub fn ask_choice(story: &Manuscript, here: &PlaceEntry) -> Asked {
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
        which_place("Which page is it on?", story, here, &[]),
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
    leads_on(story, page)?;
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
    let is_later = |name: &&str| story.place(name).is_some_and(|it| it.line > after.line);
    let goes_on = |name: &&str| {
        let is_a_loss = |page| {
            story
                .ending_of(page)
                .is_some_and(|it| it.keyword == Keyword::Lose)
        };
        story
            .place(name)
            .is_some_and(|it| it.line != after.line && !is_a_loss(it))
    };
    let mut targets = Vec::from_iter(arrows.iter().map(|it| it.2).filter(goes_on));
    // Where a wrong answer goes back to an earlier page, the right one is the way on.
    if targets.iter().any(is_later) {
        targets.retain(is_later);
    }
    let mut targets = targets.into_iter();
    let next = targets
        .next()
        .filter(|next| targets.all(|it| name_form(it) == name_form(next)));
    let next = next.ok_or("A question needs one page to go on to, and that page does not have just one. Put it after another.")?;
    // One in the middle is lettered, so that the numbers stay in order.
    let is_last = story
        .place(next)
        .is_none_or(|it| self::arrows(story, it).is_empty());
    let lettered = ('b'..='z').map(|letter| format!("{}{letter}", after.name));
    let lettered = lettered.filter(|_| !is_last && after.name.ends_with(char::is_numeric));
    let mut names = lettered.chain((1..).map(|number| format!("Question {number}")));
    let name = names
        .find(|it| story.place(it).is_none())
        .unwrap_or_default();

    let onward = arrows
        .iter()
        .filter(|it| name_form(it.2) == name_form(next));
    let mut edits = Vec::from_iter(onward.map(|(old, words, _)| {
        story.replace(old, format!("{}: {words} -> {name}", old.keyword.word()))
    }));
    let is_scored = story.sketch.numbers.iter().any(|it| it == "score");
    let page = lines(&[
        ("place", &name),
        ("text", &capitalised(question)),
        ("answer", &format!("{right} -> {next}")),
        ("say", "Right!"),
        ("add", if is_scored { "1 to score" } else { "" }),
        ("answer", &format!("anything else -> {next}")),
        (
            "say",
            &format!("No, it is {}.", first_name(&without_thousands(right))),
        ),
    ]);
    edits.push(story.insert_apart(story.end_of_place(after), &page));
    Ok(edits)
}
