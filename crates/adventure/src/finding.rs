//! "Where is the cat?" The answer comes from what the player has seen, so it spoils nothing.

use std::cmp::Ordering::{Equal, Greater, Less};

use engine::View;
use engine::transcript::{Line, Tone};
use story::{Noun, Place, Verb};

pub fn find(view: View, sought: Noun) -> Line {
    let world = view.world;
    let seller = world.ware(sought).map(|ware| Noun::Fixture(ware.seller));
    let text = match view.last_seen(sought).or_else(|| view.last_seen(seller?)) {
        _ if sought.is_thing() && view.carries(sought) => "That is in your backpack.".to_owned(),
        _ if view.can_see(sought) => "That is right here.".to_owned(),
        Some(place) if world.is_gamebook => format!("That is {}.", whereabouts(view, place)),
        Some(place) => format!(
            "That is {}. `{}` takes you there.",
            whereabouts(view, place),
            Verb::Go.on(place).text(world)
        ),
        None if world.has_senses => "You have not seen that anywhere. `listen` and `smell` tell \
            you what is next door, and `hint` leads the way."
            .to_owned(),
        None => "You have not seen that anywhere. `hint` leads the way.".to_owned(),
    };
    Line::new(Tone::Note, text)
}

/// "right here", or "at the harbour, to the south-east"
pub fn whereabouts(view: View, place: Place) -> String {
    let (from, to) = (view.world[view.place].cell, view.world[place].cell);
    let heading = |order, less, greater| match order {
        Less => Some(less),
        Equal => None,
        Greater => Some(greater),
    };
    let headings = [
        heading(to.row.cmp(&from.row), "north", "south"),
        heading(to.column.cmp(&from.column), "west", "east"),
    ];
    let headings: Vec<&str> = headings.into_iter().flatten().collect();
    let name = view.world.the(place.into());
    match heading(to.level.cmp(&from.level), "further down", "further up") {
        _ if view.world.is_gamebook && place != view.place => format!("at {name}"),
        Some(level) => format!("at {name}, {level}"),
        None if headings.is_empty() => "right here".to_owned(),
        None => format!("at {name}, to the {}", headings.join("-")),
    }
}
