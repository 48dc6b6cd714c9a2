//! Work that is timed by the browser's drawing.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::events::listen;
use super::places::place;

/// Runs `action` once the page holds the changes made so far. Its component may be gone by then.
pub fn after_render(action: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async {
        leptos::task::tick().await;
        action();
    });
}

/// Runs `action` once the page as it is now has been painted. Its component may be gone by then.
pub fn after_paint(action: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(action, Duration::ZERO));
}

/// Runs `action` after `wait`, unless the effect that asked has run again or gone by then.
pub fn after_waiting(wait: Duration, action: impl FnOnce() + 'static) {
    let wanted = StoredValue::new(());
    let run_if_wanted = move || {
        if !wanted.is_disposed() {
            untrack(action);
        }
    };
    set_timeout(run_if_wanted, wait);
}

/// Counts up to `total` by a `step` each frame, so that a long list does not hold up its page.
pub fn gradually(total: Signal<usize>, step: usize) -> Signal<usize> {
    let count = RwSignal::new(step);
    Effect::new(move || {
        let so_far = count.get();
        if so_far < total.get() {
            request_animation_frame(move || {
                count.try_set(so_far + step);
            });
        }
    });
    count.into()
}

/// iOS lays its keyboard over the page. This tells the styles which part can still be seen.
pub fn follow_visible_area() {
    let Some(viewport) = window().visual_viewport() else {
        return;
    };
    let (style, seen) = (place("app").style(), viewport.clone());
    let update = move || {
        // Pinching also shrinks the viewport, and must not move the page.
        if seen.scale() <= 1.01 {
            let set = |name, pixels| style.set_property(name, &format!("{}px", pixels as i32));
            set("--visible-height", seen.height()).ok();
            set("--visible-top", seen.offset_top()).ok();
        }
    };
    let on_scroll = update.clone();
    listen(&viewport, ev::scroll, move |_| on_scroll());
    listen(&viewport, ev::resize, move |_| update());
}
