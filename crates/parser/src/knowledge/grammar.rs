//! Reads grammar.txt, which gives the wordings of the built-in verbs.
//!
//! A line is `verbs | pattern | command`. A verb stands for all its synonyms, unless it is in
//! quotes. In a pattern:
//!
//! | Written | Matches |
//! |---|---|
//! | `THING`, `THING+` | A noun that suits the [`Slot`]; a list of them |
//! | `'move'/'turn'` | One of these words |
//! | `on/in THING`, `on/in? THING` | The same after one of these prepositions; or after none |
//! | `* THING` | The same after any preposition, or none |
//! | `<THING>` | No word, but something in sight that suits it |
//! | `@fight` | No word, but a [`Moment`] |
//! | `...` | Whatever other words the clause has |
//!
//! The command's numbers count the pattern's nouns, and `same` keeps the verb.

use std::sync::LazyLock;

use base::table;

use super::is_among;
use super::small_words::{Class, Link};

table! {
    /// What a pattern can ask of a noun. `ranking/slots.rs` asks traits, and never a name.
    pub enum Slot: &'static str {
        Any => "ANY",
        /// Anything but the player, here or elsewhere.
        Topic => "TOPIC",
        Near => "NEAR",
        Me => "ME",
        /// Something portable, or the money.
        Thing => "THING",
        Held => "HELD",
        /// It lies here, to be picked up.
        Loose => "LOOSE",
        Offered => "OFFERED",
        /// It is carried, and somebody here would be glad of it.
        Gift => "GIFT",
        /// It is for sale here.
        Ware => "WARE",
        Money => "MONEY",
        Weapon => "WEAPON",
        Remedy => "REMEDY",
        Instrument => "INSTRUMENT",
        Being => "BEING",
        Foe => "FOE",
        Seller => "SELLER",
        Speaker => "SPEAKER",
        /// Whoever "you" means.
        Listener => "LISTENER",
        /// This place, or its scenery.
        Setting => "SETTING",
        /// This place, by any of its names.
Place => "PLACE",
Ground => "GROUND",
        Fountain => "FOUNTAIN",
        Water => "WATER",
        /// It has no one place to point to.
        Everywhere => "EVERYWHERE",
        /// Worth a walk, even without "to".
        Landmark => "LANDMARK",
        Music => "MUSIC",

        // Each of these stands for a direction.
        Way => "WAY",
        Pointer => "POINTER",
        Exit => "EXIT",
        Outside => "OUTSIDE",

        // These are words that name no noun of the story's.
        All => "ALL",
        Pack => "PACK",
        Health => "HEALTH",
        Body => "BODY",
        Path => "PATH",
        Here => "HERE",
        Code => "CODE",
        Game => "GAME",
        Particle => "PARTICLE",
        Words => "WORDS",
    }
}

impl Slot {
    pub fn class(self) -> Option<Class> {
        Some(match self {
            Slot::Body => Class::Body,
            Slot::Path => Class::Way,
            Slot::Here => Class::Here,
            Slot::Code => Class::Code,
            Slot::Game => Class::Game,
            Slot::Music => Class::Music,
            Slot::Ground | Slot::Setting => Class::Ground,
            _ => return None,
        })
    }
}

table! {
    pub enum Moment: &'static str {
        Fight => "fight",
        Offer => "offer",
        Playing => "playing",
        Over => "over",
        /// Nobody else is here.
        Alone => "alone",
        Levels => "levels",
        Question => "question",
        /// A question or a request.
        Asking => "asking",
        Personal => "personal",
        Hail => "hail",
        Wish => "wish",
        /// The clause is said to someone. No line without this is tried then.
        Addressed => "addressed",
        /// Another clause follows, after "and".
        Leading => "leading",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Filler {
    One(Slot),
    List(Slot),
    Unnamed(Slot),
    Quoted(&'static str),
}

pub struct Place {
    /// As they are written. Empty if there may be none.
    links: &'static str,
    pub filler: Filler,
}

impl Place {
    pub fn allows(&self, link: Option<Link>) -> bool {
        let Some(link) = link else {
            return self.links.is_empty() || self.links.ends_with(['?', '*']);
        };
        let mut names = self.links.split(['/', '?']);
        self.links == "*" || names.any(|name| is_among(name, link.entry()))
    }
}

#[derive(Default)]
pub struct Line {
    pub verbs: Vec<&'static str>,
    pub places: Vec<Place>,
    pub moments: Vec<Moment>,
    pub takes_any_words: bool,
    pub action: &'static str,
    /// Which of the pattern's nouns are the object and the target, from 1.
    pub order: Vec<Option<usize>>,
}

pub static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
    let read = |text| Line::read(text).expect("the tests read every grammar line");
    (super::table_lines(include_str!("grammar.txt")).map(read)).collect()
});

pub fn quoted_verbs() -> impl Iterator<Item = &'static str> {
    let verbs = LINES.iter().flat_map(|line| &line.verbs);
    verbs.filter_map(|verb| verb.strip_prefix('\'')?.strip_suffix('\''))
}

impl Line {
    fn read(text: &'static str) -> Option<Self> {
        let mut columns = text.split('|').map(str::trim);
        let (verbs, pattern, command) = (columns.next()?, columns.next()?, columns.next()?);
        let action = command.trim_end_matches(|it: char| !it.is_alphabetic());
        let order = command[action.len()..].split_whitespace();
        let mut line = Line {
            verbs: verbs.split(", ").collect(),
            action,
            order: order.map(|it| it.parse().ok()).collect(),
            ..Line::default()
        };
        let mut links = "";
        for word in pattern.split_whitespace() {
            let name = word.trim_matches(['<', '>', '+', '@']);
            let slot = || Slot::ALL.iter().copied().find(|it| *it.entry() == name);
            let filler = match word.chars().next()? {
                '\'' => Filler::Quoted(word),
                '<' => Filler::Unnamed(slot()?),
                'A'..='Z' if word.ends_with('+') => Filler::List(slot()?),
                'A'..='Z' => Filler::One(slot()?),
                first => {
                    match first {
                        '.' => line.takes_any_words = true,
                        '@' => {
                            (line.moments).push(*Moment::ALL.iter().find(|it| *it.entry() == name)?)
                        }
                        _ => links = word,
                    }
                    continue;
                }
            };
            let links = std::mem::take(&mut links);
            line.places.push(Place { links, filler });
        }
        Some(line)
    }
}
