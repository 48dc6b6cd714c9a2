//! The ladder: in full, with every rival and gift to come, and as a row of rungs.

use arena::gauntlet::{CHAMPION, RUNGS, Standing};
use leptos::prelude::*;

use super::parts::{Portrait, StatLine};
use super::shown::Shown;
use crate::ui::arena::parts::Panel;
use crate::ui::widgets::{Icon, Name, Unseen};

#[component]
pub fn Trail(shown: Shown) -> impl IntoView {
    let rung = |rung| view! { <li><Badge shown rung /></li> };
    view! { <ol class="trail" aria-label="Your climb">{(0..RUNGS).map(rung).collect_view()}</ol> }
}

#[component]
pub fn LadderPanel(shown: Shown) -> impl IntoView {
    view! {
        <Panel class="ladder" title="The ladder">
            <p class="note">"Under each rival are the gifts on offer there. They stay with you, so look ahead."</p>
            <ol>{(0..RUNGS).rev().map(|rung| view! { <Rung shown rung /> }).collect_view()}</ol>
        </Panel>
    }
}

#[component]
fn Rung(shown: Shown, rung: usize) -> impl IntoView {
    let rival = shown.climb.read_value().ladder.rivals[rung].clone();
    let standing = shown.climb.read_value().standing(rung);
    // Gifts that are still to come, as the champion's always are, go by the stats of the moment.
    let battle = match rung {
        CHAMPION => shown.battles(),
        _ => shown.battles().min(rung),
    };
    let stats = shown.climb.read_value().stats_before(battle);
    let details = || {
        view! {
            <Portrait class=rival.warrior.class />
            <StatLine stats=rival.warrior.stats />
            <p class="gifts">
                <Unseen>"Gifts: "</Unseen>
                {rival.gifts.map(|gift| view! { <small>{gift.effect(stats)} <Unseen>". "</Unseen></small> })}
            </p>
        }
    };
    view! {
        <li class="p2" class:is-next=standing == Standing::Next>
            <Badge shown rung />
            <p>
                <b><Name value=rival.warrior.name.to_string() /></b> " " {rival.kind.title} " "
                <small>{rival.warrior.class.name()}</small>
            </p>
            {matches!(standing, Standing::Next | Standing::Ahead).then(details)}
        </li>
    }
}

/// A rung's number, or how the battle on it went.
#[component]
fn Badge(shown: Shown, rung: usize) -> impl IntoView {
    let crown = (rung == CHAMPION).then_some("crown");
    let (class, icon, words) = match shown.climb.read_value().standing(rung) {
        Standing::Won => ("badge won", crown.or(Some("check")), ", won"),
        Standing::Lost => ("badge lost", Some("close"), ", not won"),
        Standing::Next => ("badge next", crown, ", next"),
        Standing::Ahead => ("badge", crown, ""),
    };
    view! {
        <span class=class>
            {icon.map(|name| view! { <Icon name /> })}
            <span aria-hidden="true">{icon.is_none().then_some(rung + 1)}</span>
            <Unseen>{format!("Rung {}{words}. ", rung + 1)}</Unseen>
        </span>
    }
}
