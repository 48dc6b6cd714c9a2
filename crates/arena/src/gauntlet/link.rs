//! The query of the Gauntlet's address.

use base::address::{Query, QueryError};

/// The version of the ladders, rules and dice that this release plays.
const VERSION: &str = "1";

/// The seed that a link asks for, if it asks for one.
pub fn read_link(query: &str) -> Result<Option<u64>, QueryError> {
    let query = Query::read(query, &[]);
    query.check_version(VERSION).and(query.seed())
}

pub fn query_of(seed: u64) -> String {
    format!("v={VERSION}&seed={seed}")
}
