//! The numbers by which a world's parts are known, and everything that a command can name.

use base::table;

/// Declares a position in one of a [`World`](super::World)'s lists.
macro_rules! index {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u16);

        impl $name {
            /// The loader keeps every list short enough for this.
            pub(super) fn at(index: usize) -> Self {
                Self(index as u16)
            }

            /// Counts from 0, in the order of the story file.
            pub fn index(self) -> usize {
                self.0.into()
            }
        }
    };
}

pub(super) use index;

index! {
    /// A place.
    Place
}
index! {
    /// A thing, a person, a piece of scenery or the money.
    Object
}
index! {
    /// A phrase that a rule can remember.
    Fact
}
index! {
    /// A number that rules can change.
    Number
}
index! {
    /// A verb in the story's own words, an answer or a choice.
    Word
}

table! {
    /// The entry lists the words for it, its name first.
    pub enum Direction: &'static str {
        North => "north, n, northwards, northward",
        East => "east, e, eastwards, eastward",
        South => "south, s, southwards, southward",
        West => "west, w, westwards, westward",
        Up => "up",
        Down => "down",
        Northeast => "northeast, ne, north east",
        Southeast => "southeast, se, south east",
        Southwest => "southwest, sw, south west",
        Northwest => "northwest, nw, north west",
        In => "in",
        Out => "out",
    }
}

impl Direction {
    pub const COMPASS: [Direction; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const DIAGONALS: [Direction; 4] = [
        Self::Northeast,
        Self::Southeast,
        Self::Southwest,
        Self::Northwest,
    ];
    /// These are also small words of English, so the parser does not know them as nouns.
    pub const PARTICLES: [Direction; 4] = [Self::Up, Self::Down, Self::In, Self::Out];

    /// Whether its words are taken in every story. The rest are free where no exit uses them.
    pub fn is_reserved(self) -> bool {
        self <= Direction::Down
    }

    /// Its name, then its synonyms.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.entry().split(", ")
    }

    pub fn name(self) -> &'static str {
        self.words().next().unwrap_or_default()
    }

    pub fn called(word: &str) -> Option<Direction> {
        let is_called = |way: &Direction| way.words().any(|known| known == word);
        Self::ALL.iter().copied().find(is_called)
    }

    pub fn opposite(self) -> Direction {
        use Direction::*;
        [
            South, West, North, East, Down, Up, Southwest, Northwest, Northeast, Southeast, Out, In,
        ][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Noun {
    /// An object that fits in the backpack.
    Thing(Object),
    /// Any other object.
    Fixture(Object),
    Place(Place),
    Direction(Direction),
}

impl Noun {
    pub fn object(self) -> Option<Object> {
        match self {
            Noun::Thing(object) | Noun::Fixture(object) => Some(object),
            Noun::Place(_) | Noun::Direction(_) => None,
        }
    }

    pub fn is_thing(self) -> bool {
        matches!(self, Noun::Thing(_))
    }
}

impl From<Place> for Noun {
    fn from(place: Place) -> Self {
        Noun::Place(place)
    }
}

impl From<Direction> for Noun {
    fn from(direction: Direction) -> Self {
        Noun::Direction(direction)
    }
}
