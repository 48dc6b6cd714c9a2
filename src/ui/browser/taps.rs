//! Keeps a tap or a click from doing more than was meant.
//!
//! A press often changes the page under the finger, so the second half of a double tap would land
//! on whatever came next. And a clicked button keeps the focus, so Space would press it again.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, Element, MouseEvent};

use super::events::listen;
use super::frames::after_paint;

/// How long and how far apart the halves of a double tap can be.
const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_PIXELS: i32 = 24;
const CONTROLS: &str = "a, button, label, summary, [data-command]";

#[wasm_bindgen]
extern "C" {
    /// An element, for the one method that web-sys keeps among its unstable ones.
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(element: &Animated, keyframes: &JsValue, milliseconds: f64);
}

fn control_at(element: &Element) -> Option<Element> {
    element.closest(CONTROLS).ok()?
}

/// A press on a control.
#[derive(Clone)]
struct Tap {
    control: Element,
    /// How the control looked at the time, and where it was.
    look: String,
    area: DomRect,
    point: (i32, i32),
    time: f64,
}

impl Tap {
    fn of(event: &MouseEvent) -> Option<Self> {
        let control = control_at(&event_target(event))?;
        Some(Self {
            look: control.outer_html(),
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
            && !control_at(&event_target(press)).is_some_and(|found| self.is_on(&found))
    }

    /// To the player, a control that has been drawn again just as it was is the same control.
    fn is_on(&self, control: &Element) -> bool {
        *control == self.control || control.outer_html() == self.look
    }

    /// Keeps a control that has come under the pointer from lighting up as if it could be pressed.
    fn hold_off_newcomer(&self) -> Option<()> {
        let found = document().element_from_point(self.point.0 as f32, self.point.1 as f32)?;
        let newcomer = control_at(&found).filter(|control| !self.is_on(control))?;
        let keyframes = js_sys::JSON::parse(r#"{"pointerEvents": ["none", "none"]}"#).ok()?;
        (newcomer.unchecked_into::<Animated>()).animate(&keyframes, DOUBLE_TAP_MS);
        Some(())
    }
}

#[derive(Clone, Copy)]
pub struct Taps {
    /// The latest tap, until Tab shows that the keyboard has taken over.
    latest: StoredValue<Option<Tap>, LocalStorage>,
    /// Whether the press under way is a second tap that has gone astray.
    is_stray: StoredValue<bool>,
}

impl Taps {
    pub fn watch() -> Self {
        let taps = Self {
            latest: StoredValue::new_local(None),
            is_stray: StoredValue::new(false),
        };
        listen(&window(), ev::pointerdown, move |press| {
            let latest = taps.latest.read_value();
            let is_stray = latest.as_ref().is_some_and(|tap| tap.is_missed_by(&press));
            taps.is_stray.set_value(is_stray);
        });
        // This is what would move the focus.
        listen(&window(), ev::mousedown, move |press| {
            if taps.is_stray.get_value() {
                press.prevent_default();
            }
        });
        listen(&window(), ev::click, move |click| taps.judge(&click));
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

    fn judge(self, click: &MouseEvent) {
        // A key or a screen reader makes a click that counts no presses.
        if click.detail() == 0 {
            return;
        }
        if std::mem::take(&mut *self.is_stray.write_value()) {
            click.prevent_default();
            click.stop_immediate_propagation();
            return;
        }
        let tap = Tap::of(click);
        self.latest.set_value(tap.clone());
        after_paint(move || {
            tap.and_then(|tap| tap.hold_off_newcomer());
        });
    }
}
