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
}

/// Starts its screen at the top, with the focus here, as a newly loaded page would.
#[component]
pub fn ScreenHeading(
    /// Hides it from sight, but not from screen readers.
    #[prop(optional)]
    unseen: bool,
    children: Children,
) -> impl IntoView {
    let Heading(heading) = Heading::get();
    if Route::get().0.read_untracked().number > 0 {
        Effect::new(move || {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            focus_in_place(heading);
        });
    }
    view! {
        <h1 class:visually-hidden=unseen tabindex="-1" node_ref=heading>{children()}</h1>
    }
}
