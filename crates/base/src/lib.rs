//! What every game needs: seeded dice, the reading of addresses, sorting, and text that is safe to show.

pub mod address;
pub mod dice;
pub mod order;
mod table;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod text;
pub mod text_file;
