//! Moving the focus, and asking where it is. An element that has gone is passed over.

use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

/// A [`NodeRef`] to an element of any kind, which may have left the page.
pub trait Mounted {
    fn element(self) -> Option<HtmlElement>;
}

impl<E: ElementType<Output: JsCast + Clone + 'static>> Mounted for NodeRef<E> {
    fn element(self) -> Option<HtmlElement> {
        Some(self.try_get_untracked()??.unchecked_into())
    }
}

pub fn focus(target: impl Mounted) {
    if let Some(element) = target.element() {
        element.focus().ok();
    }
}

/// Moves the focus without scrolling to it.
pub fn focus_in_place(target: impl Mounted) {
    if let Some(element) = target.element() {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        element.focus_with_options(&options).ok();
    }
}

/// Scrolls `frame`, and nothing around it, so that what `selector` finds in it is in the middle.
/// `None` if that is not on show.
pub fn centre(frame: impl Mounted, selector: &str) -> Option<()> {
    let frame = frame.element().filter(|it| it.client_width() > 0)?;
    let inner = frame
        .query_selector(selector)
        .ok()??
        .get_bounding_client_rect();
    let outer = frame.get_bounding_client_rect();
    frame.scroll_by_with_x_and_y(
        (inner.left() + inner.right() - outer.left() - outer.right()) / 2.0,
        (inner.top() + inner.bottom() - outer.top() - outer.bottom()) / 2.0,
    );
    Some(())
}

/// Whether the focus is on `target` or within it.
pub fn has_focus(target: impl Mounted) -> bool {
    let focused = document().active_element();
    (target.element()).is_some_and(|element| element.contains(focused.as_deref()))
}

/// Whether no control has the focus, as when the focused one has just been removed.
pub fn focus_is_lost() -> bool {
    let focused = document().active_element();
    focused.is_none_or(|element| element.tag_name() == "BODY")
}

/// An open dialog has the keyboard to itself.
pub fn dialog_is_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}
