//! The Lab: a probability lesson from any match-up.
//!
//! A [`Trial`] plays ordinary battles and counts them, and a [`Band`] says where such counts
//! usually land. A [`Sweep`] and the [`Working`] take the exact odds apart.

mod assault;
mod band;
mod link;
mod notebook;
mod numbers;
mod sheet;
mod sweep;
pub mod telling;
mod trial;
mod working;

pub use band::Band;
pub use link::{LabLink, hides_odds, query_of};
pub use notebook::{Fields, Notebook};
pub use numbers::{read_guess, whole_number};
pub use sheet::Sheet;
pub use sweep::{Curve, Reach, Sweep};
pub use trial::{MOST_BATTLES, Score, Trial};
pub use working::{Sum, Working, with_middling_stats};
