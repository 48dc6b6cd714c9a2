//! Gives a place, a thing or a person a picture.

use base::text::excerpt;
use story::{Keyword, Kind, Picture, Prose, Sketch};
use unicode_segmentation::UnicodeSegmentation;

use crate::Edit;
use crate::manuscript::Manuscript;

/// What the Picture button offers. Any other can be typed. All are in Unicode 12 or earlier, which
/// old school machines can draw.
pub const EMOJI: &str = "🏰 🏠 🏫 🌲 🏝️ 🌋 🏔️ 🌊 🌙 🚀 🚂 ⛵ 🚪 🕳️ 🔥 ⭐ \
    🔑 👑 💎 💰 📜 📖 🗺️ 📦 🔦 🕯️ 🗡️ 🛡️ 🔨 🧪 ⏰ 🔔 🎁 🎈 ⚽ 🎸 🍎 🍕 🍰 🧀 🥕 🦴 🌸 🍄 \
    🐉 🐱 🐶 🐭 🐸 🦆 🦉 🐍 🕷️ 🐙 🦈 🦖 🦄 🐻 👻 👽 🤖 🧟 🧙 🧜 👸 🕵️ 👵 💀";

/// Something that can have a picture.
#[derive(Debug, Clone, PartialEq)]
pub struct Sitter {
    /// The line of its heading.
    pub line: usize,
    pub name: String,
    /// Which of the page's drawings suit it: `place`, `thing` or none.
    pub drawings: Option<&'static str>,
    pub picture: Option<Picture>,
}

/// In the order of the text.
pub fn sitters(text: &str) -> Vec<Sitter> {
    let sketch = Sketch::of(text);
    let sitter = |line, name, drawings, picture: &Prose| Sitter {
        line,
        name: excerpt(name),
        drawings,
        picture: picture.first().map(Picture::read),
    };
    let places =
        (sketch.places.iter()).map(|it| sitter(it.line, &it.title, Some("place"), &it.picture));
    let objects = sketch.objects.iter().map(|it| {
        let is_portable = matches!(it.kind, Kind::Thing | Kind::Money);
        sitter(
            it.line,
            &it.name,
            is_portable.then_some("thing"),
            &it.picture,
        )
    });
    let mut sitters = Vec::from_iter(places.chain(objects));
    sitters.sort_by_key(|it| it.line);
    sitters
}

/// Which of them the author is likely to mean: the nearest above `line`, or else the first.
pub fn likeliest(sitters: &[Sitter], line: usize) -> usize {
    sitters.iter().rposition(|it| it.line <= line).unwrap_or(0)
}

/// What was typed or pasted, if it would be shown as an emoji.
pub fn emoji(typed: &str) -> Option<Picture> {
    let is_one = typed.trim().graphemes(true).count() == 1;
    Some(Picture::read(typed.trim())).filter(|it| is_one && matches!(it, Picture::Emoji(_)))
}

pub fn set_picture(text: &str, sitter: &Sitter, picture: &Picture) -> Edit {
    let words = match picture {
        Picture::Named(words) | Picture::Emoji(words) => words.clone(),
        Picture::Grid(rows) => rows.iter().flat_map(|row| ["\n  ", row]).collect(),
    };
    Manuscript::new(text).set(sitter.line, Keyword::Picture, &words)
}
