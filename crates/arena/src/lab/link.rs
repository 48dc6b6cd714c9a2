//! Lab links: the form's parameters, and perhaps a seed and `odds=hidden`.

use crate::bout::Bout;
use crate::link::{Link, LinkError, ODDS, read_query};
use crate::warrior::Draft;

const HIDDEN: &str = "hidden";
const SHOWN: &str = "shown";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LabLink {
    pub drafts: [Draft; 2],
    /// The seed of every trial. Without one, each trial has its own.
    pub seed: Option<u64>,
    pub hides_odds: bool,
}

impl LabLink {
    /// The Lab as the form opens it.
    pub fn new(drafts: [Draft; 2]) -> Self {
        Self {
            drafts,
            seed: None,
            hides_odds: false,
        }
    }

    /// The same dice for another pair, whose odds are no secret.
    pub fn for_pair(&self, drafts: [Draft; 2]) -> Self {
        Self {
            seed: self.seed,
            ..Self::new(drafts)
        }
    }

    /// Reads the text after the `?`. With any mistake, it keeps every good value.
    pub fn read(text: &str) -> (Self, Vec<LinkError>) {
        let (link, mut errors) = Link::read(text);
        let hides_odds = read_hiding(text).unwrap_or_else(|error| {
            errors.push(error);
            // Whoever mistyped it cannot have wanted what a link does without it.
            true
        });
        let lab = Self {
            drafts: link.drafts().clone(),
            seed: read_query(text).seed().unwrap_or_default(),
            hides_odds,
        };
        (lab, errors)
    }

    /// The text for after the `?`.
    pub fn query(&self) -> String {
        let link = match self.seed {
            Some(seed) => Link::Battle(Bout::new(self.drafts.clone(), seed)),
            None => Link::Form(self.drafts.clone()),
        };
        query_of(&link, self.hides_odds)
    }
}

/// The text for after the `?`, for the Lab or for one of its replays.
pub fn query_of(link: &Link, hides_odds: bool) -> String {
    match hides_odds {
        true => format!("{}&{ODDS}={HIDDEN}", link.query()),
        false => link.query(),
    }
}

/// Whether a battle's link asks for its odds to be left out, as a replay from the Lab may.
pub fn hides_odds(text: &str) -> bool {
    read_hiding(text) == Ok(true)
}

fn read_hiding(text: &str) -> Result<bool, LinkError> {
    let query = read_query(text);
    let Some(word) = query.word(ODDS) else {
        return Ok(false);
    };
    match word.as_str().to_ascii_lowercase().as_str() {
        HIDDEN => Ok(true),
        SHOWN => Ok(false),
        _ => Err(LinkError::Odds(word.excerpt())),
    }
}
