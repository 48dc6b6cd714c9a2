//! What the parser's tests need of its insides. They play whole games, so they are in `adventure`.

use story::World;
use story::words::Shelves;

pub use crate::english::is_word;
pub use crate::lexicon::{Kind, nouns_called, tokens};
use crate::lexicon::{STOCK, story_shelf};
pub use crate::small_words::Link;

/// Every phrase that the parser knows in `world`.
pub fn vocabulary(world: &World) -> impl Iterator<Item = &str> {
    let shelf = |number| {
        let stock = [&STOCK.verbs, &STOCK.others].map(|it| it.shelf(number));
        stock.concat().into_iter().chain(story_shelf(number, world))
    };
    Shelves::<()>::NUMBERS
        .flat_map(shelf)
        .map(|token| token.text)
}
