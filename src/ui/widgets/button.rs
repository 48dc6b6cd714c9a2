//! The page's ordinary button.

use leptos::html;
use leptos::prelude::*;

use super::art::Icon;
use super::text::Text;

/// How much a button stands out.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    Primary,
    #[default]
    Plain,
    Quiet,
}

/// A button. Give it its action with `on:click`.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(optional, into)] icon: Option<TextProp>,
    #[prop(optional)] look: Look,
    /// Hides the label from sight, but not from screen readers.
    #[prop(optional)]
    icon_only: bool,
    /// Makes it send its form.
    #[prop(optional)]
    submit: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    let tooltip = label.clone();
    view! {
        <button
            type=if submit { "submit" } else { "button" }
            class="button"
            class:primary=look == Look::Primary
            class:quiet=look == Look::Quiet
            class:icon-only=icon_only
            title=move || icon_only.then(|| tooltip.get())
            node_ref=node_ref
        >
            {icon.map(|name| view! { <Icon name /> })}
            <Text value=label />
        </button>
    }
}
