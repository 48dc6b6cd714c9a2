//! Pictures, which are `<symbol>`s in the sheets of assets/art. assets/page/art.js loads them.

use leptos::prelude::*;

/// A decorative picture: the words beside it carry the meaning.
pub fn picture(class: &'static str, id: &str) -> AnyView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{id}") />
        </svg>
    }
    .into_any()
}

/// A small picture in the colour of the text.
pub fn icon(name: &str) -> AnyView {
    picture("icon", &format!("icon-{name}"))
}
