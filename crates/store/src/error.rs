//! Why a save cannot be read, in words that follow "Your save…".

/// Outside text that an error quotes is cut to this many characters.
const QUOTE_LIMIT: usize = 120;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("is from a newer version of Lyrica (format {0})")]
    Newer(u64),
}

pub fn damaged(cause: &str) -> FormatError {
    let cause = cause.trim_end_matches('.');
    FormatError::Damaged(cause.chars().take(QUOTE_LIMIT).collect())
}

/// The `kind` of thing that has this `id`, as `found` in its table.
pub fn known<T>(found: Option<T>, kind: &str, id: &str) -> Result<T, FormatError> {
    found.ok_or_else(|| damaged(&format!("there is no {kind} called \"{id}\"")))
}
