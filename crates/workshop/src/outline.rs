//! What can be told of a text without playing it: its mistakes, and its map.

use base::text::excerpt;
use serde::{Deserialize, Serialize};
use story::{Direction, Keyword, Kind, Picture, PlaceEntry, Sketch, Start};

use crate::Genre;
use crate::manuscript::Manuscript;
use crate::note::Note;
use crate::slips::{lost_colons, slips};

/// More would not be read, and would be slow to draw.
const MOST_NOTES: usize = 50;
const MOST_PLACES: usize = 400;
const MOST_FIGURES: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The line of each picture, and the id of its drawing. Only the page knows which it has.
    pub pictures: Vec<(usize, String)>,
    /// The first mistakes, and lines that are allowed but look like slips.
    pub notes: Vec<Note>,
    /// From the top level down, and then as a page is read.
    pub places: Vec<Spot>,
    pub places_left_out: usize,
    /// The line of a place that the story can begin in.
    pub start: usize,
    pub genre: Genre,
}

/// A place on the author's map.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub name: String,
    pub line: usize,
    /// The words of its `picture:` line.
    pub picture: Option<String>,
    /// Counted from the first place's.
    pub level: i32,
    pub row: i32,
    pub column: i32,
    pub is_start: bool,
    /// The things and people that start here.
    pub contents: Vec<String>,
    /// The words of each picture of the author's own that starts here.
    pub figures: Vec<String>,
    pub ways: Vec<Way>,
    /// The rows and columns from here to each place that a line leads to.
    pub links: Vec<(i32, i32)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Way {
    pub direction: String,
    pub to: String,
    pub has_condition: bool,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let manuscript = Manuscript::new(text);
        let sketch = &manuscript.sketch;
        let mistakes = sketch.mistakes.iter().map(|mistake| Note {
            line: mistake.line,
            words: format!("{} {}", mistake.problem, mistake.mend),
        });
        let mut places: Vec<Spot> = (sketch.places.iter().take(MOST_PLACES).enumerate())
            .map(|(index, place)| spot(index, place, sketch))
            .collect();
        places.sort_by_cached_key(|it| (-it.level, it.row, it.column));
        Outline {
            pictures: pictures(sketch),
            // A lost colon is often the cause of the mistakes around it.
            notes: lost_colons(&manuscript)
                .chain(mistakes)
                .chain(slips(&manuscript))
                .take(MOST_NOTES)
                .collect(),
            places_left_out: sketch.places.len() - places.len(),
            places,
            start: match &sketch.world {
                Some(world) => world[world.beginnings[0]].line,
                None => sketch.places.first().map_or(0, |it| it.line),
            },
            genre: Genre::of(&sketch.statements),
        }
    }
}

fn pictures(sketch: &Sketch) -> Vec<(usize, String)> {
    let places = sketch
        .places
        .iter()
        .map(|it| (it.line, "place", &it.picture));
    let things = sketch.objects.iter().filter(|it| it.kind == Kind::Thing);
    let sitters = places.chain(things.map(|it| (it.line, "thing", &it.picture)));
    let pictures = sitters.filter_map(|(heading, kind, picture)| {
        let mut below = sketch.below(heading);
        let Picture::Named(name) = Picture::read(picture.first()?) else {
            return None;
        };
        let line = below.find(|it| it.keyword == Keyword::Picture)?.line;
        Some((line, format!("{kind}-{name}")))
    });
    pictures.take(MOST_PLACES).collect()
}

fn spot(index: usize, place: &PlaceEntry, sketch: &Sketch) -> Spot {
    let is_here =
        |start| matches!(start, Start::In(at) | Start::OutOfReach(at) if at.index() == index);
    let objects = || sketch.objects.iter().filter(|it| is_here(it.start));
    let contents = objects()
        .filter(|it| it.kind != Kind::Scenery)
        .map(|it| excerpt(&it.name));
    let figures = objects().filter_map(|it| it.picture.first());
    let figures = figures.filter(|it| !matches!(Picture::read(it), Picture::Named(_)));
    let way = |direction: Direction, to: &PlaceEntry, has_condition| Way {
        direction: direction.name().to_owned(),
        to: excerpt(&to.title),
        has_condition,
    };
    let slanting = place
        .exits
        .iter()
        .filter(|it| !it.direction.is_reserved())
        .map(|it| it.to);
    let ends = slanting
        .chain(place.branches.iter().copied())
        .map(|to| sketch.places[to.index()].cell);
    let links = ends.filter(|to| to.level == place.cell.level);
    let has_beginnings = || (sketch.statements.iter()).any(|it| it.keyword == Keyword::Begin);
    Spot {
        name: excerpt(&place.title),
        line: place.line,
        picture: place.picture.first().map(str::to_owned),
        level: place.cell.level - sketch.places[0].cell.level,
        row: place.cell.row,
        column: place.cell.column,
        is_start: index == 0 && !has_beginnings(),
        contents: contents.collect(),
        figures: figures.take(MOST_FIGURES).map(str::to_owned).collect(),
        links: links
            .map(|to| (to.row - place.cell.row, to.column - place.cell.column))
            .collect(),
        ways: (place.exits.iter())
            .map(|it| {
                way(
                    it.direction,
                    &sketch.places[it.to.index()],
                    !it.condition.is_empty(),
                )
            })
            .collect(),
    }
}

impl Spot {
    /// All that its tile shows, in words.
    pub fn label(&self) -> String {
        let mut parts = vec![self.name.clone()];
        parts.extend(self.is_start.then(|| "the start".to_owned()));
        if !self.contents.is_empty() {
            parts.push(format!("with {}", self.contents.join(" and ")));
        }
        parts.extend(self.ways.iter().map(|way| {
            let lock = if way.has_condition { " (locked)" } else { "" };
            format!("{} to {}{lock}", way.direction, way.to)
        }));
        parts.join(", ")
    }
}
