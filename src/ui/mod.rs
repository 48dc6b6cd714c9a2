//! The Leptos components: the only code that touches the browser.

use leptos::prelude::*;

/// Mounts the page.
pub fn start() {
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
    leptos::mount::mount_to_body(|| view! { <main><h1>"Lyrica"</h1></main> });
}
