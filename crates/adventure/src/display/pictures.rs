//! Which picture stands for what. A named one is the id of a drawing in the page.

use engine::View;
use engine::state::Phase;
use story::{Noun, Object, PALETTE, Picture, Prose};

/// `picture` as a drawing of one `kind`, or else the drawing that suits any.
pub fn of_kind(kind: &str, picture: Option<Picture>, otherwise: &str) -> Picture {
    match picture {
        Some(Picture::Named(name)) => Picture::Named(format!("{kind}-{name}")),
        Some(own) => own,
        None => Picture::Named(format!("{kind}-{otherwise}")),
    }
}

pub fn of_object(object: Object, view: View) -> Picture {
    of_kind("thing", view.picture(&view.world[object].picture), "parcel")
}

/// A place's first picture is also its tile on the map.
pub fn of_tile(picture: &Prose) -> Picture {
    of_kind("tile", picture.first().map(Picture::read), "signpost")
}

pub fn of_foe(foe: Object, view: View) -> Picture {
    match view.world[foe].picture.first().map(Picture::read) {
        Some(Picture::Named(name)) => Picture::Named(format!("{name}-face")),
        picture => of_kind("icon", picture, "swords"),
    }
}

/// The ending's picture, or else the place's.
pub fn of_scene(view: View) -> Picture {
    let world = view.world;
    let ending = match view.phase {
        Phase::Won => view.picture(&world.victory.picture),
        Phase::Lost => view.picture(&world.defeat.picture),
        _ => None,
    };
    match ending {
        Some(_) => of_kind("ending", ending, ""),
        None => of_kind(
            "place",
            view.picture(&world[view.place].picture),
            "storybook",
        ),
    }
}

/// The story's own pictures of whoever and whatever is here, but for what is carried.
pub fn in_scene(view: View) -> Vec<Picture> {
    let is_here =
        |it: &Noun| !view.carries(*it) && !view.world.is_everywhere(*it) && !view.is_over();
    let entries = view
        .in_sight()
        .into_iter()
        .filter(is_here)
        .filter_map(|it| view.world.entry(it));
    let pictures = entries.filter_map(|it| view.picture(&it.picture));
    pictures
        .filter(|it| !matches!(it, Picture::Named(_)))
        .collect()
}

/// The side of the square that holds a grid, and for each of its colours an SVG path.
pub fn paths(rows: &[String]) -> (usize, Vec<(&'static str, String)>) {
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let side = width.max(rows.len());
    let path_of = |letter: char| {
        let mut path = String::new();
        for (y, row) in ((side - rows.len()) / 2..).zip(rows) {
            for (x, _) in row.match_indices(letter) {
                path += &format!("M{} {y}h1v1h-1z", x + (side - width) / 2);
            }
        }
        path
    };
    let paths = PALETTE
        .iter()
        .map(|(letter, _, colour)| (*colour, path_of(*letter)));
    (side, paths.filter(|it| !it.1.is_empty()).collect())
}
