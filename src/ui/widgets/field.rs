//! Labelled fields that can explain a mistake.

use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::text::Text;

#[component]
pub fn TextField(
    #[prop(into)] id: String,
    value: RwSignal<String>,
    /// What is wrong with the value, if anything.
    #[prop(optional, into)]
    error: Signal<Option<String>>,
    #[prop(optional, into)] placeholder: TextProp,
    /// The `inputmode`, which picks a phone's keyboard.
    #[prop(default = "text")]
    keyboard: &'static str,
    node_ref: NodeRef<html::Input>,
    /// The label.
    children: Children,
) -> impl IntoView {
    let error_id = StoredValue::new(format!("{id}-error"));
    let is_wrong = move || error.read().is_some();
    view! {
        <div class="field">
            <label for=id.clone()>{children()}</label>
            <input
                id=id
                type="text"
                dir="auto"
                autocomplete="off"
                {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                inputmode=keyboard
                placeholder=placeholder
                aria-invalid=move || is_wrong().then_some("true")
                aria-describedby=move || is_wrong().then(|| error_id.get_value())
                bind:value=value
                node_ref=node_ref
            />
            <Mistake id=error_id error />
        </div>
    }
}

/// A text field that steps with the arrow keys. A browser's own number field would drop what it
/// does not like as it is typed, and so turn "2/3" into 23.
#[component]
pub fn NumberField(
    id: &'static str,
    label: &'static str,
    value: RwSignal<String>,
    low: u32,
    #[prop(into)] high: Signal<u32>,
    #[prop(into)] error: Signal<Option<String>>,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let number = move || value.read().trim().parse::<u32>().ok();
    let step = move |key: KeyboardEvent| {
        let next = match (key.key().as_str(), number()) {
            ("ArrowUp", Some(number)) => number.saturating_add(1),
            ("ArrowDown", Some(number)) => number.saturating_sub(1),
            _ => return,
        };
        key.prevent_default();
        value.set(next.min(high.get()).max(low).to_string());
    };
    let error_id = StoredValue::new(format!("{id}-error"));
    let is_wrong = move || error.read().is_some();
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                role="spinbutton"
                autocomplete="off"
                inputmode="numeric"
                aria-valuemin=low
                aria-valuemax=high
                aria-valuenow=number
                aria-invalid=move || is_wrong().then_some("true")
                aria-describedby=move || is_wrong().then(|| error_id.get_value())
                bind:value=value
                on:keydown=step
                node_ref=node_ref
            />
            <Mistake id=error_id error />
        </div>
    }
}

#[component]
fn Mistake(id: StoredValue<String>, error: Signal<Option<String>>) -> impl IntoView {
    view! {
        <Show when=move || error.read().is_some()>
            <p id=id.get_value() class="field-error" role="alert">
                <Text value=move || error.get().unwrap_or_default() />
            </p>
        </Show>
    }
}
