//! The small components that every page is made of.

mod art;
mod button;
mod dialog;
mod field;
mod heading;
mod lazy;
mod list;
mod notice;
mod progress;
mod radio;
mod share;
mod text;
mod toast;

pub use art::{Icon, Picture};
pub use button::{Button, FileButton, Look};
pub use dialog::{Dialog, Question};
pub use field::{NumberField, TextField};
pub use heading::{Heading, ScreenHeading};
pub(crate) use lazy::in_part;
pub use lazy::{Download, Lazy, PartLoader};
pub use list::{Bin, Item, SavesList};
pub use notice::Notice;
pub use progress::Progress;
pub use radio::Radio;
pub use share::{copy_link, copy_result, site_address};
pub use text::{Figure, Name, Sentence, Text, Unseen};
pub use toast::{Toast, Toaster};
