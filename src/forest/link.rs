//! The query of a `#/forest?…` address.

use crate::dice::{SeedError, parse_seed};
use crate::query::{VersionError, check_version, parameter};

/// The version of the forest's rules and dice that this release plays.
const VERSION: &str = "1";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link's seed is not right. {0}")]
    Seed(#[from] SeedError),
    #[error("This link's version (v) must be a whole number, 1 or more.")]
    BadVersion,
    #[error("This link is for a newer version of Lyrica. Update the page to play it.")]
    NewerVersion,
}

/// The seed that a link asks for, if it asks for one.
pub fn read_link(query: &str) -> Result<Option<u64>, LinkError> {
    if let Some(version) = parameter(query, "v") {
        check_version(&version, VERSION).map_err(|error| match error {
            VersionError::Newer => LinkError::NewerVersion,
            VersionError::NotAVersion => LinkError::BadVersion,
        })?;
    }
    let seed = parameter(query, "seed").map(|text| parse_seed(&text));
    Ok(seed.transpose()?)
}

/// "Today's forest": the date's digits, so 5 March 2027 is 20270305.
pub fn seed_of_day(year: u32, month: u32, day: u32) -> u64 {
    u64::from(year * 10_000 + month * 100 + day)
}
