//! The day, for the games that have one for each date.

use adventure::seed_of_day;

use crate::ui::browser::now;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// By the UTC date, so that it is the same everywhere.
pub fn todays_seed() -> u64 {
    let now = js_sys::Date::new_0();
    let (year, month) = (now.get_utc_full_year(), now.get_utc_month() + 1);
    seed_of_day(year, month, now.get_utc_date())
}

/// In UTC days since 1970.
pub fn today() -> u32 {
    (now() / DAY_MS) as u32
}
