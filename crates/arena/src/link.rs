//! Arena links: the query after `#/arena?`, read and written.
//!
//! Version 1 rolls on three streams of the seed, so that fixing one value changes no other roll:
//!
//! - Stats: player 1's five in the order of `Stat::ALL`, then player 2's. All ten are always drawn,
//!   and fixed values then replace theirs.
//! - Names: a position in the class's list for each player.
//! - The battle: a coin toss if one is needed, then for each attack the two dice of `attack`.
//!
//! A blank value counts as left out, and of a repeated parameter the first counts. A link that
//! would end in a name is written with `v=1` last, so that a full stop cannot join the name.

use base::address::{Query, QueryError, respell};
use base::text::excerpt;

use crate::bout::Bout;
use crate::class::Class;
use crate::name::{Name, NameError};
use crate::stats::{Stat, StatError};
use crate::warrior::{Draft, Seat};

/// The version of the rules and dice. A change to what a link plays needs a new one.
const VERSION: &str = "1";

/// The classes that an empty form offers.
const DEFAULT_CLASSES: [Class; 2] = [Class::Ninja, Class::Samurai];

/// The parameter in which a rematch lists what the player fixed: `fixed=p1_name-p2_speed`.
const FIXED: &str = "fixed";
const NOTHING_FIXED: &str = "none";

/// The parameter with which the Lab hides the odds, there and in its replays.
pub(super) const ODDS: &str = "odds";

/// What an address shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    Form([Draft; 2]),
    Battle(Bout),
}

/// Why a link cannot be opened.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Query(#[from] QueryError),
    #[error("The link has a seed but no class for {} ({}).", .0.name(), .0.id())]
    MissingClass(Seat),
    #[error("The link's {}, “{text}”, is not a class. Choose from {}.", .seat.id(), class_list())]
    Class { seat: Seat, text: String },
    #[error("The link's {}_name, “{text}”, does not work. {cause}", .seat.id())]
    Name {
        seat: Seat,
        text: String,
        cause: NameError,
    },
    #[error("The link's {key}, “{text}”, does not work. {cause}")]
    Stat {
        key: String,
        text: String,
        cause: StatError,
    },
    #[error("The link's odds, “{0}”, must be “hidden” or “shown”.")]
    Odds(String),
}

fn class_list() -> String {
    Class::ALL.map(Class::name).join(", ")
}

impl Link {
    /// Reads the text after the `?`. With any mistake, it gives the form with every good value.
    pub fn read(query: &str) -> (Self, Vec<LinkError>) {
        let query = read_query(query);
        let mut errors = Vec::new();
        let seed = query.seed().unwrap_or_else(|error| {
            errors.push(error.into());
            None
        });
        let drafts = Seat::BOTH.map(|seat| read_draft(&query, seat, seed.is_some(), &mut errors));
        if let Err(error) = query.check_version(VERSION) {
            // Another version may mean something else by the rest, so those are no mistakes.
            errors = vec![error.into()];
        }
        let link = match seed {
            Some(seed) if errors.is_empty() => {
                let chosen = read_chosen(&query, &drafts).unwrap_or_else(|| drafts.clone());
                Self::Battle(Bout::new(drafts, seed).chosen_as(chosen))
            }
            _ => Self::Form(drafts),
        };
        (link, errors)
    }

    /// Reads the text after the `?`, or gives its first mistake.
    pub fn parse(query: &str) -> Result<Self, LinkError> {
        let (link, errors) = Self::read(query);
        errors.into_iter().next().map_or(Ok(link), Err)
    }

    /// The text for after the `?`.
    pub fn query(&self) -> String {
        let pair = |key: &str, value: &str| (key.to_owned(), value.to_owned());
        let class = |seat: Seat| pair(seat.id(), self.drafts()[seat.index()].class.id());
        let mut pairs = Vec::from(Seat::BOTH.map(class));
        if let Self::Battle(bout) = self {
            pairs.push(pair("seed", &bout.seed.to_string()));
        }
        pairs.extend(fixed_values(self.drafts()));
        if let Self::Battle(bout) = self
            && let Some(chosen) = &bout.chosen
        {
            pairs.push(pair(FIXED, &list_chosen(chosen)));
        }
        // A name never comes last, where the full stop of a sentence would become part of it.
        if pairs.last().is_some_and(|(key, _)| key.ends_with("_name")) {
            pairs.push(pair("v", VERSION));
        } else if let Self::Battle(_) = self {
            pairs.insert(0, pair("v", VERSION));
        }
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(pairs)
            .finish()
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

fn key(seat: Seat, field: &str) -> String {
    format!("{}_{field}", seat.id())
}

/// Every parameter of the Arena's own is a word, but for the names.
pub(super) fn read_query(text: &str) -> Query {
    let mut keys = vec![FIXED.to_owned(), ODDS.to_owned()];
    for seat in Seat::BOTH {
        keys.push(seat.id().to_owned());
        keys.extend(Stat::ALL.map(|stat| key(seat, stat.id())));
    }
    Query::read(text, &keys)
}

/// The key and value of each name and stat that the drafts fix.
fn fixed_values(drafts: &[Draft; 2]) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for (seat, draft) in Seat::BOTH.into_iter().zip(drafts) {
        if let Some(name) = &draft.name {
            pairs.push((key(seat, "name"), name.to_string()));
        }
        for stat in Stat::ALL {
            if let Some(value) = draft.fixed.get(stat) {
                pairs.push((key(seat, stat.id()), stat.text(value)));
            }
        }
    }
    pairs
}

/// Reads one seat's good values, and adds the bad ones to `errors`.
fn read_draft(query: &Query, seat: Seat, needs_class: bool, errors: &mut Vec<LinkError>) -> Draft {
    let mut draft = Draft::new(DEFAULT_CLASSES[seat.index()]);
    match query.word(seat.id()) {
        Some(word) => match Class::from_id(word.as_str()) {
            Some(class) => draft.class = class,
            None => errors.push(LinkError::Class {
                seat,
                text: word.excerpt(),
            }),
        },
        None if needs_class => errors.push(LinkError::MissingClass(seat)),
        None => {}
    }
    if let Some(text) = query.text(&key(seat, "name")) {
        match Name::parse(text) {
            Ok(name) => draft.name = name,
            Err(cause) => errors.push(LinkError::Name {
                seat,
                text: excerpt(text),
                cause,
            }),
        }
    }
    for stat in Stat::ALL {
        let key = key(seat, stat.id());
        if let Some(word) = query.word(&key)
            && let Err(cause) = draft.fixed.set_text(stat, word.as_str())
        {
            let text = word.excerpt();
            errors.push(LinkError::Stat { key, text, cause });
        }
    }
    draft
}

fn list_chosen(chosen: &[Draft; 2]) -> String {
    let keys: Vec<_> = fixed_values(chosen)
        .into_iter()
        .map(|(key, _)| key)
        .collect();
    if keys.is_empty() {
        NOTHING_FIXED.to_owned()
    } else {
        keys.join("-")
    }
}

/// The drafts with only what [`FIXED`] lists. It has no say in the battle, so a list that does
/// not fit the drafts is ignored rather than refused.
fn read_chosen(query: &Query, drafts: &[Draft; 2]) -> Option<[Draft; 2]> {
    let list = respell(query.word(FIXED)?.as_str());
    let mut chosen = drafts.clone();
    for (seat, draft) in Seat::BOTH.into_iter().zip(&mut chosen) {
        let was_rolled = |field| !list.contains(&key(seat, field));
        draft.name.take_if(|_| was_rolled("name"));
        for stat in Stat::ALL {
            if was_rolled(stat.id()) {
                draft.fixed.set(stat, None).ok()?;
            }
        }
    }
    (list_chosen(&chosen) == list).then_some(chosen)
}
