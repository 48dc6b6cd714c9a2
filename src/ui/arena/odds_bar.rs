//! The chances of the three outcomes, side by side.

use arena::{Odds, Outcome, Seat};
use leptos::either::Either;
use leptos::prelude::*;

use super::parts::Gauge;
use crate::ui::widgets::{Figure, Name};

pub const LEFT_TO_RIGHT: [Outcome; 3] = [
    Outcome::Win(Seat::P1),
    Outcome::Draw,
    Outcome::Win(Seat::P2),
];

#[component]
pub fn OddsBar(
    /// How the figures' test ids start.
    id: &'static str,
    #[prop(into)] odds: Signal<Odds>,
    #[prop(into)] names: Signal<[String; 2]>,
) -> impl IntoView {
    let figure = move |outcome: Outcome| {
        let chance = move || odds.read().of(outcome);
        view! {
            <p class=outcome.id()>
                <OutcomeLabel outcome names />
                <Figure
                    test_id=format!("{id}-{}", outcome.id())
                    value=move || unrounded(chance().value())
                    words=move || chance().to_string()
                />
            </p>
        }
    };
    let share = move |outcome: Outcome| {
        let share = Signal::derive(move || odds.read().of(outcome).value());
        view! { <Gauge class=outcome.id() share /> }
    };
    view! {
        <div class="odds">
            <div class="chances">{LEFT_TO_RIGHT.map(figure)}</div>
            <div class="shares">{LEFT_TO_RIGHT.map(share)}</div>
        </div>
    }
}

/// "Kage wins", or "Draw".
#[component]
pub fn OutcomeLabel(outcome: Outcome, #[prop(into)] names: Signal<[String; 2]>) -> impl IntoView {
    let label = match outcome {
        Outcome::Win(seat) => Either::Left(view! {
            <Name value=move || names.read()[seat.index()].clone() />
            "\u{a0}wins "
        }),
        Outcome::Draw => Either::Right("Draw "),
    };
    view! { <span>{label}</span> }
}

/// JavaScript writes the number, because Rust's float formatting is a large download.
pub fn unrounded(chance: f64) -> String {
    let digits = js_sys::Number::from(chance).to_string_with_radix(10);
    digits.map(String::from).unwrap_or_default()
}
