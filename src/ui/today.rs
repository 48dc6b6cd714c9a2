//! The day, for the games that have one for each date. It is UTC's, and so the same everywhere.

use std::time::Duration;

use adventure::{day_of_seed, seed_of_day};
use leptos::prelude::*;

use crate::ui::browser::{after_waiting, now};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// A timer set for midnight would be late, because timers stop while a device sleeps.
const LOOK_EVERY: Duration = Duration::from_secs(5);

/// In days since 1970.
pub fn today() -> u32 {
    (now() / DAY_MS) as u32
}

/// [`today`], for a screen that may be left open overnight.
pub fn follow_today() -> Memo<u32> {
    let look = Trigger::new();
    Effect::new(move || {
        look.track();
        after_waiting(LOOK_EVERY, move || look.notify());
    });
    Memo::new(move |_| {
        look.track();
        today()
    })
}

pub fn todays_seed() -> u64 {
    seed_of(today())
}

pub fn seed_of(day: u32) -> u64 {
    let date = js_sys::Date::new(&(f64::from(day) * DAY_MS as f64).into());
    let (year, month) = (date.get_utc_full_year(), date.get_utc_month() + 1);
    seed_of_day(year, month, date.get_utc_date())
}

/// "5 March 2027"
pub fn date_of_day(day: u32) -> Option<String> {
    day_of_seed(seed_of(day))
}
