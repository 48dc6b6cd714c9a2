//! Words and figures.
//!
//! A browser that translates the page swaps every text node for its own, and `{move || text}` would
//! go on updating the old one. So text that changes is always the whole content of an element.

use leptos::prelude::*;

/// Text that may change.
#[component]
pub fn Text(#[prop(into)] value: TextProp) -> impl IntoView {
    view! { <span prop:textContent=settled(value)></span> }
}

/// A warrior's name, which is never translated and cannot reorder the text around it.
#[component]
pub fn Name(#[prop(into)] value: TextProp) -> impl IntoView {
    view! { <bdi translate="no" prop:textContent=settled(value)></bdi> }
}

/// A figure for people to read, with its exact `value` for programs.
#[component]
pub fn Figure(
    #[prop(into)] test_id: String,
    #[prop(into)] value: TextProp,
    /// How it reads, if not as its value.
    #[prop(optional, into)]
    words: Option<TextProp>,
) -> impl IntoView {
    let words = settled(words.unwrap_or_else(|| value.clone()));
    view! { <data data-testid=test_id value=value prop:textContent=words></data> }
}

/// Words for screen readers alone.
#[component]
pub fn Unseen(children: Children) -> impl IntoView {
    view! { <span class="visually-hidden">{children()}</span> }
}

/// A sentence of ours, with any of `names` that might run from right to left set apart.
#[component]
pub fn Sentence(#[prop(into)] words: String, #[prop(into)] names: Vec<String>) -> impl IntoView {
    let mut pieces = Vec::new();
    let mut plain_from = 0;
    for (at, _) in words.char_indices() {
        let starts_here = |name: &&String| !name.is_ascii() && words[at..].starts_with(*name);
        let longest = names.iter().filter(starts_here).max_by_key(|it| it.len());
        if let Some(name) = longest.filter(|_| at >= plain_from) {
            let before = words[plain_from..at].to_owned();
            pieces.push(view! { {before} <Name value=name.clone() /> });
            plain_from = at + name.len();
        }
    }
    view! { {pieces} {words[plain_from..].to_owned()} }
}

/// Writing the same text again would have it translated and read out again.
fn settled(text: TextProp) -> Memo<String> {
    Memo::new(move |_| text.get().into_owned())
}
