//! The form for renaming.

use base::order::drop_repeats;
use base::text::in_a_list;
use story::PlaceEntry;
use story::words::name_form;

use super::question::{choice, choices, picked, typed};
use super::{Asked, Written, all, needed};
use crate::Edit;
use crate::manuscript::{Manuscript, mentions};
use crate::renaming::{Renaming, rename};

const MOST_LINES_NAMED: usize = 6;

pub fn ask(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let places = story.sketch.places.iter().map(|it| ("place", &it.name));
    let objects = story.sketch.objects.iter().map(|it| ("thing", &it.name));
    let mut names = Vec::from_iter(places.chain(objects));
    drop_repeats(&mut names);
    let names = names.into_iter().map(|(kind, name)| {
        let remark = if kind == "place" { " (a place)" } else { "" };
        choice(format!("{kind} {name}"), format!("{name}{remark}"))
    });
    let reach = [("prose", "Yes"), ("", "No, leave my sentences as they are")];
    Ok(vec![
        picked("What gets a new name?", names.collect())
            .starting_with(&format!("place {}", here.name)),
        typed("Its new name", ""),
        picked("In what the player reads too?", choices(&reach)),
    ])
}

pub fn write(story: &Manuscript, answers: &[&str]) -> Written {
    let [old, new, reach] = all(answers)?;
    needed(new, "Type its new name first.")?;
    let (kind, old) = old.split_once(' ').unwrap_or_default();
    let renaming = Renaming {
        old,
        new,
        is_place: kind == "place",
        in_prose: !reach.is_empty(),
    };
    Ok(vec![Edit::between(story.text, &rename(story, renaming)?)])
}

/// Where the renamed `text` still has the old name's last word, which only its author can judge:
/// in a plural, a riddle's answer or another name.
pub fn leftovers(text: &str, answers: &[String]) -> Option<String> {
    let old = name_form(answers.first()?.split_once(' ')?.1);
    let word = old
        .rsplit(' ')
        .next()
        .filter(|it| !it.starts_with(char::is_numeric) && !mentions(&answers[1], it))?;
    let has_word = |line: &str| {
        let (keyword, value) = line.split_once(':').unwrap_or(("", line));
        keyword.trim() != "picture"
            && (mentions(value, word) || mentions(value, &format!("{word}s")))
    };
    let lines = (1..).zip(text.lines()).filter(|it| has_word(it.1));
    let lines = Vec::from_iter(
        lines
            .take(MOST_LINES_NAMED)
            .map(|(number, _): (usize, _)| number.to_string()),
    );
    let plural = if lines.len() == 1 { "" } else { "s" };
    (!lines.is_empty()).then(|| {
        format!(
            "Have a look at line{plural} {}, where “{word}” is still used.",
            in_a_list(&lines, "and")
        )
    })
}
