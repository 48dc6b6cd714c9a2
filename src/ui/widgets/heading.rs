//! The main heading, which tells a screen reader that the screen has changed.

use leptos::html;
use leptos::prelude::*;

use crate::ui::browser::focus_in_place;
use crate::ui::route::Route;

/// The main heading of whichever screen is up.
#[derive(Clone, Copy, Default)]
pub struct Heading(pub NodeRef<html::H1>);

impl Heading {
    pub fn get() -> Self {
        expect_context()
    }

    /// Starts a screen at the top, with the focus on its heading, as a newly loaded page would.
    pub fn begin_screen(self) {
        if Route::get().0.read_untracked().number > 0 {
            Effect::new(move || {
                window().scroll_to_with_x_and_y(0.0, 0.0);
                focus_in_place(self.0);
            });
        }
    }
}

#[component]
pub fn ScreenHeading(
    /// Hides it from sight, but not from screen readers.
    #[prop(optional)]
    unseen: bool,
    children: Children,
) -> impl IntoView {
    let heading = Heading::get();
    heading.begin_screen();
    view! {
        <h1 class:visually-hidden=unseen tabindex="-1" node_ref=heading.0>{children()}</h1>
    }
}
