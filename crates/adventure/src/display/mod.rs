//! What the console shows of a game, worked out without a browser.

pub mod chips;
pub mod map;
pub mod pictures;
#[cfg(test)]
mod tests;
