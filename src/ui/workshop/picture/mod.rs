//! The dialog that gives something a picture: drawn by hand, an emoji, or one of the page's own.

mod dialog;
mod drawing;
mod easel;
mod emoji;
mod gallery;
mod unfinished;

pub use dialog::PictureDialog;
pub use easel::Easel;
