//! What can be told of a text without playing it: its mistakes, and its map.

use serde::{Deserialize, Serialize};

use super::manuscript::Manuscript;
use crate::story::{Direction, Keyword, Kind, PlaceEntry, Start};
use crate::text::excerpt;

/// More would not be read, and would be slow to draw.
const MOST_NOTES: usize = 50;
const MOST_PLACES: usize = 400;
/// A longer line with no colon is likely to be prose.
const MOST_WORDS_IN_A_SLIP: usize = 5;

/// Something for the author to look at.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Note {
    pub line: usize,
    pub words: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub mistake_count: usize,
    /// The first mistakes, and lines that are allowed but look like slips.
    pub notes: Vec<Note>,
    /// From the top level down, and then as a page is read.
    pub places: Vec<Spot>,
    pub places_left_out: usize,
}

/// A place on the author's map.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub name: String,
    pub line: usize,
    pub picture: Option<String>,
    /// Counted from the first place's.
    pub level: i32,
    pub row: i32,
    pub column: i32,
    pub is_start: bool,
    /// The things and people that start here.
    pub contents: Vec<String>,
    pub ways: Vec<Way>,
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
        // A line that has lost its colon is often the cause of the mistake above it.
        let slips = (1..).zip(&manuscript.lines).filter_map(lost_colon);
        let mut places: Vec<Spot> = (sketch.places.iter().take(MOST_PLACES).enumerate())
            .map(|(index, place)| spot(index, place, &manuscript))
            .collect();
        crate::sorting::sort_by_key(&mut places, |it| (-it.level, it.row, it.column));
        Outline {
            mistake_count: sketch.mistakes.len(),
            notes: mistakes.chain(slips).take(MOST_NOTES).collect(),
            places_left_out: sketch.places.len() - places.len(),
            places,
        }
    }
}

/// "north Cottage" is no mistake, since it carries on the line above, but is seldom meant so.
fn lost_colon((line, words): (usize, &&str)) -> Option<Note> {
    let words = words.trim();
    let (first, rest) = words.split_once([' ', ';', '='])?;
    let is_short = words.split(' ').count() <= MOST_WORDS_IN_A_SLIP;
    let is_like_statement = words[first.len()..].starts_with([';', '='])
        || (is_short && !words.contains(['.', ',', '!', '?', '”']));
    let keyword = Keyword::ALL.iter().find(|it| it.word() == first)?;
    let rest = excerpt(rest.trim_start_matches([' ', '=', '-']));
    (is_like_statement && !words.contains(':')).then(|| Note {
        line,
        words: format!(
            "This carries on the line above. Did you mean “{}: {rest}”?",
            keyword.word()
        ),
    })
}

fn spot(index: usize, place: &PlaceEntry, manuscript: &Manuscript) -> Spot {
    let sketch = &manuscript.sketch;
    let is_here =
        |start| matches!(start, Start::In(at) | Start::OutOfReach(at) if at.index() == index);
    let contents = (sketch.objects.iter())
        .filter(|it| it.kind != Kind::Scenery && is_here(it.start))
        .map(|it| excerpt(&it.words[0]));
    let way = |direction: Direction, to: &PlaceEntry, has_condition| Way {
        direction: direction.name().to_owned(),
        to: excerpt(&to.title),
        has_condition,
    };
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
