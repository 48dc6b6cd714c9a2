//! Plays any [`World`](story::World), one command at a time. It knows no story.
//!
//! `rules` takes a command and a [`State`] to a new state and events, and `narration` takes the
//! events to text. A [`View`] says what is true, in sight and open in a state.

pub mod event;
pub mod narration;
pub mod rules;
pub mod state;
pub mod suggestions;
pub mod transcript;
mod view;

pub use state::State;
pub use view::View;
