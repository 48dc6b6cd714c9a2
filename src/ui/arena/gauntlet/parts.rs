//! Small parts of the Gauntlet's screens.

use arena::gauntlet::LIVES;
use arena::{Class, Stat, Stats};
use leptos::prelude::*;

use crate::ui::widgets::{Icon, Picture};

pub fn icon_of(stat: Stat) -> &'static str {
    match stat {
        Stat::Health => "heart",
        Stat::Attack => "swords",
        Stat::Defence => "shield",
        Stat::Speed => "bolt",
        Stat::Evade => "wind",
    }
}

#[component]
pub fn StatLine(stats: Stats) -> impl IntoView {
    let cell = |stat: Stat| {
        view! {
            <span>
                <small>{stat.name()} " "</small>
                <Icon name=icon_of(stat) />
                {stat.text(stats[stat])} " "
            </span>
        }
    };
    view! { <span class="stat-line">{Stat::ALL.map(cell)}</span> }
}

#[component]
pub fn Portrait(class: Class) -> impl IntoView {
    view! { <Picture class="portrait" symbol=format!("warrior-{}", class.id()) /> }
}

#[component]
pub fn Lives(left: usize) -> impl IntoView {
    let heart = |life| view! { <Icon name=if life < left { "heart" } else { "heart-empty" } /> };
    view! {
        <span class="lives" role="img" aria-label=format!("{left} of {LIVES} lives left")>
            {(0..LIVES).map(heart).collect_view()}
        </span>
    }
}
