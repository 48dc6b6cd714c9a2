//! Gives a place or a thing one of the page's drawings.

use base::text::excerpt;
use story::{Keyword, Kind, Sketch};

use crate::Edit;
use crate::manuscript::Manuscript;

/// Something that can have a picture.
#[derive(Debug, Clone, PartialEq)]
pub struct Sitter {
    /// The line of its heading.
    pub line: usize,
    pub name: String,
    pub is_place: bool,
}

/// The places, and then the things.
pub fn sitters(text: &str) -> Vec<Sitter> {
    let sketch = Sketch::of(text);
    let sitter = |line, name, is_place| Sitter {
        line,
        name: excerpt(name),
        is_place,
    };
    let places = (sketch.places.iter()).map(|it| sitter(it.line, &it.title, true));
    let things = (sketch.objects.iter())
        .filter(|it| matches!(it.kind, Kind::Thing | Kind::Money))
        .map(|it| sitter(it.line, &it.name, false));
    places.chain(things).collect()
}

/// Which of them the author is likely to mean: the nearest above `line`, or else the first.
pub fn likeliest(sitters: &[Sitter], line: usize) -> usize {
    let above = (0..sitters.len()).filter(|index| sitters[*index].line <= line);
    above.max_by_key(|index| sitters[*index].line).unwrap_or(0)
}

pub fn set_picture(text: &str, sitter: &Sitter, picture: &str) -> Edit {
    let manuscript = Manuscript::new(text);
    let line = format!("picture: {picture}");
    let mut own = (manuscript.sketch.below(sitter.line)).take_while(|it| !it.keyword.is_heading());
    match own.find(|it| it.keyword == Keyword::Picture) {
        Some(old) => manuscript.replace(old, line),
        None => manuscript.insert_after(manuscript.end_of(sitter.line, |_| true), &line),
    }
}
