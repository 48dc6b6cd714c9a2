//! The query of a story's address.

use base::address::{Query, QueryError};

/// The version of the rules and dice that this release plays.
const VERSION: &str = "1";

#[rustfmt::skip]
const MONTHS: [(&str, u64); 12] = [
    ("January", 31), ("February", 28), ("March", 31), ("April", 30), ("May", 31), ("June", 30),
    ("July", 31), ("August", 31), ("September", 30), ("October", 31), ("November", 30), ("December", 31),
];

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

/// The date whose game `seed` is, as "5 March 2027", if it is one's.
pub fn day_of_seed(seed: u64) -> Option<String> {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    let (name, days) = *MONTHS.get(usize::try_from(month.checked_sub(1)?).ok()?)?;
    let days = days + u64::from(month == 2 && year % 4 == 0);
    // A fresh seed is a date of these years about once in 150,000 games.
    let is_date = (2025..2100).contains(&year) && (1..=days).contains(&day);
    is_date.then(|| format!("{day} {name} {year}"))
}
