//! Something wrong with a story file.

use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// From 1.
    pub line: usize,
    /// What is wrong, as plain text.
    pub problem: String,
    /// What would most likely put it right.
    pub mend: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Line {}: {} {}", self.line, self.problem, self.mend)
    }
}
