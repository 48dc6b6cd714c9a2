//! Arena links: the query after `#/arena?`, read and written.

use super::battle::Battle;
use super::class::Class;
use super::name::{Name, NameError};
use super::stats::{Stat, StatError};
use super::warrior::{Draft, Seat, Warrior, roll_warriors};
use crate::dice::{SeedError, SeededDice, Stream, parse_seed};
use crate::query::{VersionError, check_version, parameter};

/// The version of the rules and dice. A change to what a link plays needs a new one.
const VERSION: &str = "1";

/// The classes that an empty form offers.
const DEFAULT_CLASSES: [Class; 2] = [Class::Ninja, Class::Samurai];

/// What an address shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    Form([Draft; 2]),
    Battle(Bout),
}

/// All that decides a battle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bout {
    pub drafts: [Draft; 2],
    pub seed: u64,
}

/// Why a link cannot be opened.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link was made by a newer version of Lyrica (v={0}). Update the game to open it.")]
    NewerVersion(String),
    #[error("The link's version, “{0}”, is not a version number such as v=1.")]
    BadVersion(String),
    #[error("The link's seed, “{0}”, does not work. {SeedError}")]
    Seed(String),
    #[error("The link has a seed but no class for {} ({}).", .0.name(), .0.id())]
    MissingClass(Seat),
    #[error("The link's {}, “{text}”, is not a class. Choose from {}.", .seat.id(), class_list())]
    Class { seat: Seat, text: String },
    #[error("The link's {}_name does not work. {cause}", .seat.id())]
    Name { seat: Seat, cause: NameError },
    #[error("The link's {key}, “{text}”, does not work. {cause}")]
    Stat {
        key: String,
        text: String,
        cause: StatError,
    },
}

fn class_list() -> String {
    Class::ALL.map(Class::name).join(", ")
}

impl Link {
    /// Reads the text after the `?`.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        // First, because a newer version may mean something else by the other parameters.
        if let Some(version) = parameter(query, "v") {
            check_version(&version, VERSION).map_err(|error| match error {
                VersionError::Newer => LinkError::NewerVersion(excerpt(&version)),
                VersionError::NotAVersion => LinkError::BadVersion(excerpt(&version)),
            })?;
        }
        let seed = parameter(query, "seed")
            .map(|text| parse_seed(&text).map_err(|_| LinkError::Seed(excerpt(&text))))
            .transpose()?;
        let draft = |seat| read_draft(query, seat, seed.is_some());
        let drafts = [draft(Seat::P1)?, draft(Seat::P2)?];
        Ok(match seed {
            Some(seed) => Self::Battle(Bout { drafts, seed }),
            None => Self::Form(drafts),
        })
    }

    /// The text for after the `?`.
    pub fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        if let Self::Battle(_) = self {
            query.append_pair("v", VERSION);
        }
        for seat in Seat::BOTH {
            query.append_pair(seat.id(), self.drafts()[seat.index()].class.id());
        }
        if let Self::Battle(bout) = self {
            query.append_pair("seed", &bout.seed.to_string());
        }
        for seat in Seat::BOTH {
            let draft = &self.drafts()[seat.index()];
            if let Some(name) = &draft.name {
                query.append_pair(&key(seat, "name"), name.as_str());
            }
            for stat in Stat::ALL {
                if let Some(value) = draft.fixed.get(stat) {
                    query.append_pair(&key(seat, stat.id()), &stat.text(value));
                }
            }
        }
        query.finish()
    }

    pub fn drafts(&self) -> &[Draft; 2] {
        match self {
            Self::Form(drafts) | Self::Battle(Bout { drafts, .. }) => drafts,
        }
    }
}

impl Default for Link {
    /// The form as it first appears.
    fn default() -> Self {
        Self::Form(DEFAULT_CLASSES.map(Draft::new))
    }
}

impl Bout {
    pub fn play(&self) -> Battle {
        let mut dice = SeededDice::new(self.seed, Stream::ArenaBattle);
        Battle::play(roll_warriors(&self.drafts, self.seed), &mut dice)
    }

    /// The same warriors, spelled out, with new dice.
    pub fn rematch(&self, seed: u64) -> Self {
        let warriors = roll_warriors(&self.drafts, self.seed);
        Self {
            drafts: warriors.each_ref().map(Warrior::draft),
            seed,
        }
    }

    /// Rolls again whatever the player did not fix. If that is not known, as with a rematch
    /// that someone shared, only the classes are kept.
    pub fn new_warriors(&self, chosen: Option<&[Draft; 2]>, seed: u64) -> Self {
        let classes = || self.drafts.each_ref().map(|draft| Draft::new(draft.class));
        let drafts = self.as_chosen(chosen).cloned().unwrap_or_else(classes);
        Self { drafts, seed }
    }

    /// The drafts with only what the player fixed, if that is known.
    ///
    /// A rematch spells everything out, so its link no longer says. `chosen` does, if it fits
    /// this bout: it is the drafts of the last bout that was not a rematch.
    pub fn as_chosen<'a>(&'a self, chosen: Option<&'a [Draft; 2]>) -> Option<&'a [Draft; 2]> {
        if !self.is_spelled_out() {
            return Some(&self.drafts);
        }
        let [p1, p2] = &self.drafts;
        chosen.filter(|chosen| chosen[0].allows(p1) && chosen[1].allows(p2))
    }

    /// Whether every name and stat is fixed, as in a rematch.
    pub fn is_spelled_out(&self) -> bool {
        (self.drafts.iter()).all(|draft| draft.name.is_some() && !draft.has_rolled_stats())
    }
}

fn key(seat: Seat, field: &str) -> String {
    format!("{}_{field}", seat.id())
}

fn read_draft(query: &str, seat: Seat, needs_class: bool) -> Result<Draft, LinkError> {
    let mut draft = Draft::new(match parameter(query, seat.id()) {
        Some(text) => Class::from_id(&text).ok_or_else(|| LinkError::Class {
            seat,
            text: excerpt(&text),
        })?,
        None if needs_class => return Err(LinkError::MissingClass(seat)),
        None => DEFAULT_CLASSES[seat.index()],
    });
    if let Some(text) = parameter(query, &key(seat, "name")) {
        draft.name = Name::parse(&text).map_err(|cause| LinkError::Name { seat, cause })?;
    }
    for stat in Stat::ALL {
        let key = key(seat, stat.id());
        if let Some(text) = parameter(query, &key)
            && let Err(cause) = draft.fixed.set_text(stat, &text)
        {
            let text = excerpt(&text);
            return Err(LinkError::Stat { key, text, cause });
        }
    }
    Ok(draft)
}

/// Enough of a bad value to recognise it, with nothing that could disturb the message.
fn excerpt(text: &str) -> String {
    let mut characters = text.chars().filter(|&c| !super::name::is_control(c));
    let mut excerpt: String = characters.by_ref().take(24).collect();
    if characters.next().is_some() {
        excerpt.push('…');
    }
    excerpt
}
