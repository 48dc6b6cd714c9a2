//! Events on things that no component draws, such as the window.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Event, EventTarget};

/// Calls `handler` for each `event` on `target` or within it, before any element hears of it,
/// until the component that asked is removed.
pub fn listen<E>(target: &EventTarget, event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor,
    E::EventType: JsCast,
{
    let handler = move |event: Event| untrack(|| handler(event.unchecked_into()));
    StoredValue::new_local(Listener::add(target, &event.name(), Box::new(handler)));
}

struct Listener {
    target: EventTarget,
    event: String,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    fn add(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        let callback = handler.as_ref().unchecked_ref();
        (target.add_event_listener_with_callback_and_bool(event, callback, true)).ok();
        Self {
            target: target.clone(),
            event: event.to_owned(),
            handler,
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let (target, callback) = (&self.target, self.handler.as_ref().unchecked_ref());
        (target.remove_event_listener_with_callback_and_bool(&self.event, callback, true)).ok();
    }
}

/// Hands a panic to assets/page/crash.js, which still works when the wasm does not.
pub fn report_panic(message: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&message.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("lyrica:panic", &init) {
        window().dispatch_event(&event).ok();
    }
}
