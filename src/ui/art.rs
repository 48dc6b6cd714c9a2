//! Pictures, which are `<symbol>`s in the sheets of assets/art.

use leptos::prelude::*;

/// The address of a symbol. The start of its id says which sheet it is in.
pub fn symbol_address(id: &str) -> String {
    // The single-file build carries every sheet inside the page.
    if document().get_element_by_id("inline-art").is_some() {
        return format!("#{id}");
    }
    let sheet = match id.split('-').next() {
        Some("place" | "ending") => "places",
        Some("warrior" | "effect" | "arena") => "warriors",
        Some("thing" | "tile" | "dragon") => "things",
        Some("cover") => "covers",
        _ => "icons",
    };
    format!("art/{sheet}.svg#{id}")
}

/// A decorative picture: the words beside it carry the meaning.
pub fn picture(class: &'static str, id: &str) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=symbol_address(id) />
        </svg>
    }
    .into_any()
}

/// A small picture in the colour of the text.
pub fn icon(name: &str) -> AnyView {
    picture("icon", &format!("icon-{name}"))
}
