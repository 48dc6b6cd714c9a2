//! A remark on one line of a story.

use serde::{Deserialize, Serialize};

/// Something for the author to look at.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Note {
    pub line: usize,
    pub words: String,
}
