//! What the parser knows of English. None of it depends on the line or on the state of the game.

pub mod english;
pub mod kin;
pub mod lexicon;
pub mod sorts;

/// The rows of a file of data, as `build.rs` leaves it.
macro_rules! table {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name)).lines()
    };
}
pub(crate) use table;

/// Whether `word` is in a list whose words are separated by ", ".
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(", ").any(|other| other == word)
}

/// The two sides of each "a=b" in such a list.
pub fn pairs(list: &str) -> impl Iterator<Item = (&str, &str)> {
    list.split(", ").filter_map(|pair| pair.split_once('='))
}

/// The number that `word` stands for: "2", "two", "second" or "2nd".
pub fn number_called(word: &str) -> Option<usize> {
    const CARDINALS: &str = "zero one two three four five six seven eight nine ten eleven twelve";
    const ORDINALS: &str = "- first second third fourth fifth sixth";
    let figures = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|it| word.strip_suffix(it));
    let position = |list: &str| list.split(' ').position(|it| it == word);
    (figures.unwrap_or(word).parse().ok())
        .or(position(CARDINALS))
        .or(position(ORDINALS))
}
