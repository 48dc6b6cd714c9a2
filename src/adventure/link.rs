//! The query of a story's address.

use crate::address::{Query, QueryError};

/// The version of the rules and dice that this release plays.
const VERSION: &str = "1";

/// The seed that a link asks for, if it asks for one.
pub fn read_link(query: &str) -> Result<Option<u64>, QueryError> {
    let query = Query::read(query, &[]);
    query.check_version(VERSION)?;
    query.seed()
}

/// The seed of the day's game: the date's digits, so 5 March 2027 is 20270305.
pub fn seed_of_day(year: u32, month: u32, day: u32) -> u64 {
    u64::from(year * 10_000 + month * 100 + day)
}
