//! Small services of the browser that several components need.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CustomEvent, CustomEventInit, Event, EventTarget, HtmlElement, Url};

/// Hands a panic to assets/page/load.js, which still works when the wasm does not.
pub fn report_panic(message: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&message.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("lyrica:panic", &init) {
        window().dispatch_event(&event).ok();
    }
}

/// A seed for a new game: 32 bits, so that its link stays short.
pub fn fresh_seed() -> u64 {
    getrandom::u32().map_or_else(|_| js_sys::Date::now() as u64, u64::from)
}

/// Calls `handler` for each `event` on `target`, until the component that asked is removed.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl Fn(Event) + 'static) {
    struct Listener(EventTarget, &'static str, Closure<dyn Fn(Event)>);

    impl Drop for Listener {
        fn drop(&mut self) {
            self.0
                .remove_event_listener_with_callback(self.1, self.2.as_ref().unchecked_ref())
                .ok();
        }
    }

    let closure = Closure::wrap(Box::new(handler) as Box<dyn Fn(Event)>);
    target
        .add_event_listener_with_callback(event, closure.as_ref().unchecked_ref())
        .ok();
    StoredValue::new_local(Listener(target.clone(), event, closure));
}

/// The first element that matches a CSS selector.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document()
        .query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

/// Runs `action` once the page shows the changes made so far.
pub fn after_render(action: impl FnOnce() + 'static) {
    let action: Box<dyn FnOnce()> = Box::new(action);
    request_animation_frame(action);
}

/// Moves the focus to `selector` once it is on the page.
pub fn focus_soon(selector: &'static str) {
    after_render(move || focus(selector));
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        element.focus().ok();
    }
}

/// Whether no control has the focus, as when the focused one has just been removed.
pub fn focus_is_lost() -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.tag_name() == "BODY")
}

pub fn matches_media(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|list| list.matches())
}

/// Sets an attribute of `<html>`, for the styles to read.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        root.set_attribute(name, value).ok();
    }
}

/// Saves `text` as a file.
pub fn download(file_name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", file_name).ok()?;
    link.click();
    // Safari reads the address some time after the click.
    let release = move || drop(Url::revoke_object_url(&address));
    set_timeout(release, std::time::Duration::from_secs(60));
    Some(())
}

/// Puts the page's address on the clipboard, then calls `done` with whether that worked.
pub fn copy_address(done: impl FnOnce(bool) + 'static) {
    let clipboard = window().navigator().clipboard();
    // Pages served over plain HTTP have no clipboard.
    let (false, Ok(address)) = (clipboard.is_undefined(), location().href()) else {
        return done(false);
    };
    let writing = wasm_bindgen_futures::JsFuture::from(clipboard.write_text(&address));
    leptos::task::spawn_local(async move { done(writing.await.is_ok()) });
}
