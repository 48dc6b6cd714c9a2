//! Lists and summaries: inventory, score, exits, map, help and the ending.

use crate::forest::event::Report;
use crate::forest::messages::Message;
use crate::forest::state::{BACKPACK_SIZE, State};
use crate::forest::transcript::{Line, Tone};
use crate::forest::verbs::{HelpLine, Verb};
use crate::forest::world::{Deed, Noun, Place, SIDE, Thing, rank};

pub fn report(report: Report, state: &State) -> Vec<Line> {
    match report {
        Report::Inventory => inventory(state),
        Report::Score => score(state),
        Report::Exits => exits(state),
        Report::Map => map(state),
        Report::Help => help(),
    }
}

fn inventory(state: &State) -> Vec<Line> {
    let backpack = match state.backpack.len() {
        0 => Message::BackpackEmpty.text().to_owned(),
        count => format!(
            "Your backpack ({count} of {BACKPACK_SIZE}) holds {}.",
            labels(&state.backpack)
        ),
    };
    let pouch = match state.coins {
        0 => "Your pouch holds no coins.".to_owned(),
        1 => "Your pouch holds 1 coin.".to_owned(),
        coins => format!("Your pouch holds {coins} coins."),
    };
    vec![
        Line::new(Tone::Story, backpack),
        Line::new(Tone::Story, pouch),
    ]
}

/// "a sword, a flute and 2 potions"
fn labels(things: &[Thing]) -> String {
    let label = |&thing: &Thing| match (
        thing,
        things.iter().filter(|other| **other == thing).count(),
    ) {
        (_, 0) => None,
        (_, 1) => Some(thing.entry().label.to_owned()),
        (Thing::Bread, count) => Some(format!("{count} loaves of bread")),
        (_, count) => Some(format!("{count} {}s", Noun::from(thing).name())),
    };
    let labels: Vec<String> = Thing::ALL.iter().filter_map(label).collect();
    match labels.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => labels.concat(),
    }
}

fn score(state: &State) -> Vec<Line> {
    let mut lines = vec![standing(state)];
    for deed in Deed::ALL.iter().filter(|deed| state.has_done(**deed)) {
        let deed = deed.entry();
        lines.push(Line::new(
            Tone::Note,
            format!("{}: {} points", deed.title, deed.points),
        ));
    }
    lines
}

fn standing(state: &State) -> Line {
    let (score, most) = (state.score(), Deed::full_score());
    Line::new(
        Tone::Story,
        format!(
            "Your score is {score} of {most}. Your rank is {}.",
            rank(score)
        ),
    )
}

fn exits(state: &State) -> Vec<Line> {
    let exit = |(direction, place): (_, Place)| {
        let title = if state.has_visited(place) {
            place.entry().title
        } else {
            "not explored yet"
        };
        Line::new(
            Tone::Story,
            format!("`{}`: {title}", Noun::Direction(direction).name()),
        )
    };
    state.place.neighbours().map(exit).collect()
}

fn map(state: &State) -> Vec<Line> {
    let label = |place: Place| match Noun::from(place).name() {
        name if place == state.place => format!("*{name}"),
        name if state.has_visited(place) => name.to_owned(),
        _ => "?".to_owned(),
    };
    let mut rows = vec![String::new(); SIDE];
    for column in 0..SIDE {
        let labels: Vec<String> = Place::ALL[column..]
            .iter()
            .step_by(SIDE)
            .copied()
            .map(label)
            .collect();
        let width = labels.iter().map(String::len).max().unwrap_or(0) + 2;
        for (row, label) in rows.iter_mut().zip(&labels) {
            *row += &format!("{label:width$}");
        }
    }
    let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();

    let here = state.place.entry().title;
    let mut lines = vec![
        Line::new(Tone::Grid, rows.join("\n")),
        Line::new(Tone::Note, format!("North is up. You are at *, {here}.")),
    ];
    for &place in &state.visited {
        let things = state.things_at(place);
        if !things.is_empty() {
            let name = Noun::from(place).name();
            lines.push(Line::new(
                Tone::Note,
                format!("Lying at the {name}: {}.", labels(&things)),
            ));
        }
    }
    lines
}

fn help() -> Vec<Line> {
    let line = |&heading: &HelpLine| {
        let listed = Verb::ALL.iter().filter_map(|verb| verb.entry().help);
        let examples: Vec<&str> = listed
            .filter(|help| help.0 == heading)
            .map(|help| help.1)
            .collect();
        Line::new(
            Tone::Note,
            format!("{}: {}", heading.entry(), examples.join(", ")),
        )
    };
    HelpLine::ALL.iter().map(line).collect()
}

/// The ending tells of the deeds done, and teases those missed.
pub fn epilogue(state: &State) -> Vec<Line> {
    let (done, missed): (Vec<Deed>, Vec<Deed>) =
        Deed::ALL.iter().partition(|deed| state.has_done(**deed));
    let told: Vec<&str> = done.iter().map(|deed| deed.entry().epilogue).collect();
    let teased: Vec<&str> = missed.iter().map(|deed| deed.entry().tease).collect();

    let paragraph = |sentences: &[&str]| Line::new(Tone::Story, sentences.join(" "));
    let mut lines: Vec<Line> = told.chunks(2).map(paragraph).collect();
    lines.push(standing(state));
    if !teased.is_empty() {
        lines.push(Line::new(
            Tone::Note,
            format!("And yet... {}", teased.join(" ")),
        ));
    }
    lines
}
