//! Lyrica: two small games on one static page.
//!
//! The games are plain Rust that knows nothing of the browser; `ui` only shows them.
//! What this file exports stays compatible between releases, so it exports little.

// The page is the only caller of much of the crate. The wasm build still reports dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod address;
mod adventure;
mod arena;
mod backup;
mod dice;
mod settings;
mod sharing;
mod solver;
mod sorting;
mod story;
mod table;
mod text;
mod text_file;
#[cfg(target_arch = "wasm32")]
mod ui;
mod workshop;

pub use adventure::Adventure;
pub use arena::{Duel, DuelError};

#[cfg(target_arch = "wasm32")]
pub use ui::start;
