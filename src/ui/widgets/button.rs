//! The page's ordinary button.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

use super::art::Icon;
use super::text::Text;
use crate::ui::browser::files_in;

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

/// A button that asks for a file.
#[component]
pub fn FileButton(
    label: &'static str,
    /// The kinds of file that are offered first, if not all.
    #[prop(optional)]
    accept: &'static str,
    #[prop(optional)] multiple: bool,
    /// It is given at least one.
    on_choose: Box<dyn Fn(Vec<File>)>,
) -> impl IntoView {
    let choose = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let files = files_in(input.files());
        if !files.is_empty() {
            // Emptied, so that choosing the same file again is a change too.
            input.set_value("");
            on_choose(files);
        }
    };
    view! {
        <label class="button">
            <Icon name="upload" />
            {label}
            <input class="visually-hidden" type="file" accept=accept multiple=multiple on:change=choose />
        </label>
    }
}
