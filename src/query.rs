//! What both games' links have in common: the parameters after the `?`.

/// Why a link's `v` cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum VersionError {
    Newer,
    NotAVersion,
}

/// The value of a parameter. Of a repeated one, the first counts.
pub fn parameter(query: &str, wanted: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes())
        .find(|(key, _)| key == wanted)
        .map(|(_, value)| value.into_owned())
}

/// Checks a `v` against the only version that a game has.
pub fn check_version(text: &str, known: &str) -> Result<(), VersionError> {
    // Compared as text, so that a number of any size is still newer.
    let number = text.trim_start_matches('0');
    if number == known {
        Ok(())
    } else if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) {
        Err(VersionError::Newer)
    } else {
        Err(VersionError::NotAVersion)
    }
}
