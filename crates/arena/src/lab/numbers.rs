//! Numbers as a pupil types them.

use std::ops::RangeInclusive;

use base::text::grouped;

/// Reads a typed number, or says what `subject` has to be.
pub fn whole_number(subject: &str, text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    digits(text).filter(|it| range.contains(it)).ok_or_else(|| {
        let (low, high) = (grouped(*range.start()), grouped(*range.end()));
        format!("{subject} must be a whole number from {low} to {high}.")
    })
}

/// How many battles of 100 a guess such as `67`, `67%`, `0.67`, `2/3` or `2 in 3` stands for.
/// `None` if it is blank.
pub fn read_guess(text: &str) -> Result<Option<u32>, String> {
    let text = text.trim().to_ascii_lowercase();
    let fraction = ["/", "out of", "in"].into_iter().find_map(|over| {
        let (wins, battles) = text.split_once(over)?;
        Some((u64::from(digits(wins)?), u64::from(digits(battles)?)))
    });
    let decimal = || {
        let places = text.trim_start_matches('0').strip_prefix(['.', ','])?;
        let whole = 10_u32.checked_pow(places.len() as u32)?;
        Some((places.parse::<u32>().ok()?.into(), whole.into()))
    };
    match fraction.or_else(decimal) {
        _ if text.is_empty() => Ok(None),
        // "50/50" and "30/70" share out the hundred.
        Some((wins, losses)) if wins + losses == 100 && text.contains('/') => Ok(Some(wins as u32)),
        Some((wins, battles)) if wins <= battles && battles > 0 => {
            Ok(Some(((100 * wins + battles / 2) / battles) as u32))
        }
        _ => whole_number("Your guess", text.trim_end_matches('%'), 0..=100).map(Some),
    }
}

/// Thousands may be set off by a comma or a space. Anywhere else, a comma is a decimal point.
fn digits(text: &str) -> Option<u32> {
    let text = text.trim().replace(' ', ",");
    let number = text.replace(',', "").parse().ok()?;
    (!text.contains(',') || text == grouped(number)).then_some(number)
}
