//! Keeps a tap or a click from doing more than was meant.
//!
//! A press often changes the page under the finger, so the second half of a double tap would land
//! on whatever came next. And a clicked button keeps the focus, so Space would press it again.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{DomRect, Element, MouseEvent, PointerEvent};

use super::events::listen;

/// How long and how far apart the halves of a double tap can be.
const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_PIXELS: i32 = 32;
const CONTROLS: &str = "a, button, label, summary, [data-command]";
/// The styles put a control with this attribute out of the pointer's reach.
const OUT_OF_REACH: &str = "data-out-of-reach";

/// A press on a control.
struct Tap {
    control: Element,
    /// Where the control was at the time.
    area: DomRect,
    point: (i32, i32),
    time: f64,
}

impl Tap {
    fn of(event: &MouseEvent) -> Option<Self> {
        let control = event_target::<Element>(event).closest(CONTROLS).ok()??;
        Some(Self {
            area: control.get_bounding_client_rect(),
            control,
            point: (event.client_x(), event.client_y()),
            time: event.time_stamp(),
        })
    }

    /// Whether `press` was aimed at this control, and has found something else in its place.
    fn is_missed_by(&self, press: &MouseEvent) -> bool {
        let (x, y) = (press.client_x(), press.client_y());
        let distance = (x - self.point.0).abs().max((y - self.point.1).abs());
        press.time_stamp() - self.time < DOUBLE_TAP_MS
            && distance <= DOUBLE_TAP_PIXELS
            && (self.area.left()..self.area.right()).contains(&f64::from(x))
            && (self.area.top()..self.area.bottom()).contains(&f64::from(y))
            && !self.control.contains(Some(&event_target(press)))
    }
}

#[derive(Clone, Copy)]
pub struct Taps {
    /// The latest tap, until Tab shows that the keyboard has taken over.
    latest: StoredValue<Option<Tap>, LocalStorage>,
    /// What the press under way has landed on by mistake.
    stray: StoredValue<Option<Element>, LocalStorage>,
}

impl Taps {
    pub fn watch() -> Self {
        let taps = Self {
            latest: StoredValue::new_local(None),
            stray: StoredValue::new_local(None),
        };
        listen(&window(), ev::pointerdown, move |press| taps.begin(&press));
        listen(&window(), ev::pointerup, move |_| taps.lift());
        listen(&window(), ev::pointercancel, move |_| taps.lift());
        listen(&window(), ev::mousedown, move |press| {
            if taps.is_stray() {
                press.prevent_default();
            }
        });
        listen(&window(), ev::click, move |click| taps.finish(&click));
        listen(&window(), ev::keydown, move |key| {
            if key.key() == "Tab" {
                taps.latest.set_value(None);
            }
        });
        taps
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Whether Space should press the focused control: not if that has the focus from a click.
    pub fn space_is_for_focus(self) -> bool {
        let Some(focused) = document().active_element() else {
            return false;
        };
        let latest = self.latest.read_value();
        let was_clicked = latest.as_ref().is_some_and(|tap| tap.control == focused);
        focused.matches(CONTROLS).unwrap_or_default() && !was_clicked
    }

    fn is_stray(self) -> bool {
        self.stray.with_value(Option::is_some)
    }

    fn begin(self, press: &PointerEvent) {
        self.lift();
        let latest = self.latest.read_value();
        let is_stray = latest.as_ref().is_some_and(|tap| tap.is_missed_by(press));
        let stray = is_stray.then(|| {
            Tap::of(press).map_or_else(|| event_target::<Element>(press), |tap| tap.control)
        });
        if let Some(stray) = &stray {
            stray.set_attribute(OUT_OF_REACH, "").ok();
        }
        self.stray.set_value(stray);
    }

    fn lift(self) {
        if let Some(stray) = &*self.stray.read_value() {
            stray.remove_attribute(OUT_OF_REACH).ok();
        }
    }

    fn finish(self, click: &MouseEvent) {
        // A key or a screen reader makes a click that counts no presses.
        if click.detail() == 0 {
            return;
        }
        if self.stray.write_value().take().is_some() {
            click.prevent_default();
            click.stop_immediate_propagation();
        } else {
            self.latest.set_value(Tap::of(click));
        }
    }
}
