//! Buttons and other small pieces that every page uses.
//!
//! They are plain functions that return [`AnyView`]. Each distinct `view!` is a type of its own
//! with its own code, so sharing these keeps the download small.

use leptos::prelude::*;

use super::art::icon;

/// A button with a label, after an icon unless `icon_name` is empty.
///
/// `class` is `button`, with any of `primary`, `quiet` and `icon-only`. The last hides the label
/// from sight but not from screen readers.
pub fn button(
    class: &'static str,
    icon_name: &str,
    label: &str,
    action: impl Fn() + 'static,
) -> AnyView {
    boxed_button(class, icon_name, label, Box::new(action))
}

fn boxed_button(
    class: &'static str,
    icon_name: &str,
    label: &str,
    action: Box<dyn Fn()>,
) -> AnyView {
    let tooltip = class.contains("icon-only").then(|| label.to_owned());
    view! {
        <button type="button" class=class title=tooltip on:click=move |_| action()>
            {(!icon_name.is_empty()).then(|| icon(icon_name))}
            <span>{label.to_owned()}</span>
        </button>
    }
    .into_any()
}

pub fn link(class: &'static str, address: &str, content: AnyView) -> AnyView {
    view! { <a class=class href=address.to_owned()>{content}</a> }.into_any()
}

pub fn text(words: &str) -> AnyView {
    words.to_owned().into_any()
}

pub fn paragraph(class: &'static str, words: &str) -> AnyView {
    view! { <p class=class>{words.to_owned()}</p> }.into_any()
}

pub fn subheading(words: &str) -> AnyView {
    view! { <h3>{words.to_owned()}</h3> }.into_any()
}

/// A `<div>` of the given class.
pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A figure for people to read, with its exact `value` for programs.
pub fn figure(test_id: &str, value: &str, words: &str) -> AnyView {
    view! { <data data-testid=test_id.to_owned() value=value.to_owned()>{words.to_owned()}</data> }
        .into_any()
}

/// A message about something that went wrong, with what can be done about it.
pub fn alert(message: &str, buttons: Vec<AnyView>) -> AnyView {
    view! {
        <div class="notice" role="alert">
            {paragraph("", message)}
            {buttons}
        </div>
    }
    .into_any()
}

/// A part of the page that is drawn again whenever a signal that `draw` reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(draw);
    (move || draw()).into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}
