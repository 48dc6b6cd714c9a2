//! Lyrica: two small games on one static page.
//!
//! The games are the crates in crates/, which know nothing of the browser; `ui` only shows them.
//! What this file exports stays compatible between releases, so it exports little.
//!
//! ```
//! let duel = lyrica::Duel::from_query("p1=ninja&p2=samurai&seed=42")?;
//! let [ninja, samurai, _draw] = duel.odds();
//! assert!(ninja < samurai);
//! assert!(duel.log().is_some());
//!
//! let mut adventure = lyrica::Adventure::new(42);
//! assert!(adventure.answer("north").contains("Stones"));
//! # Ok::<(), lyrica::DuelError>(())
//! ```

mod forest;
#[cfg(target_arch = "wasm32")]
mod ui;

pub use arena::{Duel, DuelError};
pub use forest::Adventure;

#[cfg(target_arch = "wasm32")]
pub use ui::start;
