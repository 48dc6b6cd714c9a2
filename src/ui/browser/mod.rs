//! The services of the browser that components need. Nothing here draws anything.

mod device;
mod events;
mod focus;
mod frames;
mod job;
mod places;
mod taps;
mod transfer;

pub use device::{
    fresh_seed, has_keyboard, is_embedded, is_local_file, local_time, now, set_root_attribute,
    user_agent,
};
pub use events::{listen, report_panic};
pub use focus::{Mounted, centre, dialog_is_open, focus, focus_in_place, focus_is_lost, has_focus};
pub use frames::{after_paint, after_render, after_waiting, follow_visible_area, gradually};
pub use job::{Job, JobState};
pub use places::{draw_in, is_game_file, own_story, place};
pub use taps::Taps;
pub use transfer::{bytes_of, copy_text, download, fetch_text, files_in};
