//! The picture of the two warriors. The log says in words all that it shows.

use arena::{Class, Seat};
use leptos::prelude::*;

use crate::ui::widgets::Picture;

/// How one warrior is drawn.
#[derive(Clone, PartialEq)]
pub struct Pose {
    pub class: Class,
    /// The end of the figure's id in warriors.svg, or empty for a warrior at the ready.
    pub stance: &'static str,
    pub callout: Option<Callout>,
}

/// What has just happened to a warrior, drawn over its figure.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Callout {
    /// The end of the effect's id in warriors.svg.
    pub effect: &'static str,
    pub words: String,
}

impl Pose {
    pub fn ready(class: Class) -> Self {
        Self {
            class,
            stance: "",
            callout: None,
        }
    }
}

#[component]
pub fn Stage(poses: [Memo<Pose>; 2]) -> impl IntoView {
    view! {
        <div class="stage" aria-hidden="true">
            <Picture class="backdrop" symbol="arena-backdrop" />
            {Seat::BOTH.map(|seat| view! { <Fighter seat pose=poses[seat.index()] /> })}
        </div>
    }
}

#[component]
fn Fighter(seat: Seat, pose: Memo<Pose>) -> impl IntoView {
    let figure = move || pose.with(|pose| format!("warrior-{}{}", pose.class.id(), pose.stance));
    view! {
        <div class=move || format!("fighter {} stance{}", seat.id(), pose.read().stance)>
            <Picture class="figure" symbol=figure />
            <For each=move || pose.get().callout key=Clone::clone let:callout>
                <Picture class="effect" symbol=format!("effect-{}", callout.effect) />
                <b class=callout.effect>{callout.words}</b>
            </For>
        </div>
    }
}
