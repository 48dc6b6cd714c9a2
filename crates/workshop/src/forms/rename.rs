//! The form for renaming.

use story::PlaceEntry;

use super::question::{Choice, choice, choices, picked, typed};
use super::{Asked, Written, all, needed};
use crate::Edit;
use crate::manuscript::Manuscript;
use crate::renaming::{Renaming, rename};

pub fn ask(story: &Manuscript, here: &PlaceEntry) -> Asked {
    let places = story.sketch.places.iter().map(|it| ("place", &it.name));
    let objects = story.sketch.objects.iter().map(|it| ("thing", &it.name));
    let mut names: Vec<Choice> = Vec::new();
    for (kind, name) in places.chain(objects) {
        let words = if kind == "place" {
            format!("{name} (a place)")
        } else {
            name.clone()
        };
        let choice = choice(format!("{kind} {name}"), words);
        names.extend((!names.contains(&choice)).then_some(choice));
    }
    let reach = [
        ("prose", "Yes, everywhere"),
        ("", "No, leave my sentences as they are"),
    ];
    Ok(vec![
        picked("What gets a new name?", names).starting_with(&format!("place {}", here.name)),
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
