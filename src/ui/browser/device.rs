//! What the page can learn about where it runs, and tell the styles.

use leptos::prelude::*;

/// A seed for a new game: 32 bits, so that its link stays short.
pub fn fresh_seed() -> u64 {
    getrandom::u32().map_or_else(|_| now(), u64::from)
}

/// In milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A time in milliseconds since 1970, as this browser writes times.
pub fn local_time(time: u64) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    let language = window().navigator().language();
    let date = js_sys::Date::new(&(time as f64).into());
    let options = options.unwrap_or_default();
    (date.to_locale_string(language.as_deref().unwrap_or("en"), &options)).into()
}

/// On a phone, focusing a field would cover the page with a keyboard that nobody asked for.
pub fn has_keyboard() -> bool {
    let query = window().match_media("(pointer: fine)").ok().flatten();
    query.is_some_and(|query| query.matches())
}

/// Whether this is `lyrica.html`, opened from a disk.
pub fn is_local_file() -> bool {
    !location().protocol().is_ok_and(|it| it.starts_with("http"))
}

/// Whether another page has put this one in a `srcdoc` or `blob:` frame, where no link can lead.
pub fn is_embedded() -> bool {
    matches!(location().protocol().as_deref(), Ok("about:" | "blob:"))
}

pub fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// Sets an attribute of `<html>`, for the styles to read.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(name, value).ok();
    }
}
