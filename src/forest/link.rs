//! The query of a `#/forest?…` address.

use crate::dice::{SeedError, parse_seed};

/// The version of the forest's rules and dice that this release plays.
const VERSION: u64 = 1;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link's seed is not right. {0}")]
    Seed(#[from] SeedError),
    #[error("This link's version (v) must be a whole number, 1 or more.")]
    Version,
    #[error("This link is for a newer version of Lyrica (v={0}). Update the page to play it.")]
    Newer(u64),
}

/// The seed that a link asks for, if it asks for one.
pub fn read_link(query: &str) -> Result<Option<u64>, LinkError> {
    let value = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key == name).map(|(_, value)| value)
    };
    match value("v").map_or(Ok(VERSION), |text| parse_seed(&text)) {
        Ok(VERSION) => Ok(value("seed").map(|text| parse_seed(&text)).transpose()?),
        Ok(0) | Err(_) => Err(LinkError::Version),
        Ok(newer) => Err(LinkError::Newer(newer)),
    }
}

/// "Today's forest": the date's digits, so 5 March 2027 is 20270305.
pub fn seed_of_day(year: u32, month: u32, day: u32) -> u64 {
    u64::from(year * 10_000 + month * 100 + day)
}
