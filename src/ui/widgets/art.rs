//! Pictures, which are `<symbol>`s in assets/page/icons.svg and the sheets of assets/art.

use leptos::prelude::*;

/// A decorative picture: the words beside it carry the meaning.
#[component]
pub fn Picture(
    /// The id of its symbol.
    #[prop(into)]
    symbol: TextProp,
    class: &'static str,
) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=move || format!("#{}", symbol.get()) />
        </svg>
    }
}

/// A small picture in the colour of the text.
#[component]
pub fn Icon(#[prop(into)] name: TextProp) -> impl IntoView {
    view! { <Picture class="icon" symbol=move || format!("icon-{}", name.get()) /> }
}
