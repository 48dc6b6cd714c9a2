//! Puts the Workshop together.

use leptos::prelude::*;

use crate::ui::widgets::ScreenHeading;

#[component]
pub fn WorkshopPage() -> impl IntoView {
    view! { <ScreenHeading>"Workshop"</ScreenHeading> }
}
