//! The Arena's form controls. Drawn again inside a `live`, each keeps its element and its focus.

use leptos::prelude::*;

use super::markup::tag;
use crate::ui::widgets::{group, nothing};

/// A form that calls `submit` instead of loading a page.
pub fn form(class: &'static str, children: Vec<AnyView>, submit: Box<dyn Fn()>) -> AnyView {
    let on_submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    view! { <form class=class on:submit=on_submit>{children}</form> }.into_any()
}

pub struct TextField<'a> {
    pub id: &'a str,
    pub label: Vec<AnyView>,
    pub value: &'a str,
    pub placeholder: &'a str,
    /// The `inputmode`, which picks a phone's keyboard.
    pub keyboard: &'static str,
    pub error: Option<String>,
}

impl TextField<'_> {
    pub fn view(self, typed: Box<dyn Fn(String)>) -> AnyView {
        let error_id = format!("{}-error", self.id);
        let input = view! {
            <input
                id=self.id.to_owned()
                type="text"
                dir="auto"
                autocomplete="off"
                inputmode=self.keyboard
                placeholder=self.placeholder.to_owned()
                aria-invalid=self.error.is_some().then_some("true")
                aria-describedby=self.error.is_some().then(|| error_id.clone())
                prop:value=self.value.to_owned()
                on:input=move |event| typed(event_target_value(&event))
            />
        };
        let error = self.error.map_or_else(nothing, |error| {
            let message = tag("p").class("field-error").set("id", &error_id);
            message.set("role", "alert").saying(&error)
        });
        let label = tag("label").set("for", self.id).around(self.label);
        group("field", vec![label, input.into_any(), error])
    }
}

/// A `<select>` that hands the value of the chosen [`option`] to `chose`.
pub fn select(id: &'static str, options: Vec<AnyView>, chose: Box<dyn Fn(String)>) -> AnyView {
    view! {
        <select id=id on:change=move |event| chose(event_target_value(&event))>{options}</select>
    }
    .into_any()
}

pub fn option(value: &str, label: &str, is_chosen: bool) -> AnyView {
    view! { <option value=value.to_owned() prop:selected=is_chosen>{label.to_owned()}</option> }
        .into_any()
}

/// A button that shows a short `label`, with a fuller `name` for screen readers.
pub fn named_button(
    class: &'static str,
    name: String,
    label: String,
    action: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <button type="button" class=class aria-label=name on:click=move |_| action()>{label}</button>
    }
    .into_any()
}
