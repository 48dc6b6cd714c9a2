//! The three warriors or gifts on offer, each with what it would mean against some rival.

use std::cmp::Ordering;

use arena::gauntlet::{CHAMPION, Change, Gift, Hits, MatchUp, Pick, RUNGS, rung_of};
use arena::{Seat, Stat, Stats, Warrior};
use leptos::prelude::*;

use super::parts::{Portrait, StatLine, icon_of};
use super::shown::Shown;
use crate::ui::widgets::{Icon, Name, Unseen};

#[component]
pub fn Offers(
    shown: Shown,
    title: &'static str,
    #[prop(into)] on_choose: Callback<(Pick,)>,
) -> impl IntoView {
    let next = rung_of(shown.battles());
    let against = RwSignal::new(next);
    let option = |rung: usize| {
        let name = shown.climb.read_value().ladder.rivals[rung]
            .warrior
            .name
            .clone();
        view! { <option value=rung>{format!("{}. {name}", rung + 1)}</option> }
    };
    let compare = move |event| against.set(event_target_value(&event).parse().unwrap_or(next));
    view! {
        <section class="offers">
            <header>
                <h2>{title}</h2>
                <label for="against">"Compare against"</label>
                <select id="against" on:change=compare>{(next..RUNGS).map(option).collect_view()}</select>
            </header>
            {Pick::ALL.map(|pick| view! { <Offer shown pick against on:click=move |_| on_choose.run((pick,)) /> })}
        </section>
    }
}

#[component]
fn Offer(shown: Shown, pick: Pick, against: RwSignal<usize>) -> impl IntoView {
    let climb = shown.climb.read_value();
    let offered = climb.warrior_with(pick);
    let face = match &climb.warrior {
        None => view! { <WarriorFace warrior=offered.clone() /> }.into_any(),
        Some(own) => {
            let gift = climb.ladder.rival_in(shown.battles()).gifts[pick.index()];
            view! { <GiftFace gift stats=own.stats /> }.into_any()
        }
    };
    let dodges =
        [climb.warrior.as_ref().unwrap_or(&offered), &offered].map(|it| it.stats[Stat::Evade]);
    let match_ups = move |rung: usize| {
        let climb = shown.climb.read_value();
        let own = climb.warrior.as_ref().unwrap_or(&offered);
        [own, &offered].map(|it| MatchUp::new(it, &climb.ladder.rivals[rung].warrior))
    };
    let at_the_top = match_ups(CHAMPION);
    // Evade changes no count of hits, so without this line it would seem to do nothing.
    let dodging = (dodges[0] != dodges[1]).then(|| {
        let values = dodges.map(|it| it.to_string());
        view! {
            <span class="at-the-top">
                <Icon name=icon_of(Stat::Evade) />
                <span class="changes">
                    <Fact label="Of 100 attacks, you dodge" values gain=dodges[1].cmp(&dodges[0]) />
                </span>
            </span>
        }
    });
    view! {
        <button type="button" class="offer p1" data-testid="choice">
            {face}
            <For each=move || [against.get()] key=|rung| *rung let:rung>
                <MatchUps class="outlook" match_ups=match_ups(rung) />
                {(rung != CHAMPION && at_the_top[0] != at_the_top[1]).then(|| view! {
                    <span class="at-the-top">
                        <Icon name="crown" /> <small>"Champion: "</small>
                        <MatchUps class="changes" match_ups=at_the_top />
                    </span>
                })}
            </For>
            {dodging}
        </button>
    }
}

#[component]
fn WarriorFace(warrior: Warrior) -> impl IntoView {
    view! {
        <span class="face">
            <Portrait class=warrior.class />
            <span>
                <b><Name value=warrior.name.to_string() /> " the " {warrior.class.name()} " "</b>
                <small>{warrior.class.special().description()} " "</small>
            </span>
        </span>
        <StatLine stats=warrior.stats />
    }
}

#[component]
fn GiftFace(gift: &'static Gift, stats: Stats) -> impl IntoView {
    let change = |change: Change| {
        view! {
            <span class="change" class:better=change.promised.is_positive() class:worse=change.promised.is_negative()>
                <Icon name=icon_of(change.stat) />
                {change.text()} " "
            </span>
        }
    };
    view! {
        <span class="face gift">
            <b>{gift.name} " "</b>
            {gift.changes(Some(stats)).into_iter().map(change).collect_view()}
        </span>
    }
}

/// Who strikes first and how many hits each needs, without the offer and with it.
#[component]
fn MatchUps(class: &'static str, match_ups: [MatchUp; 2]) -> impl IntoView {
    let [before, after] = match_ups;
    let first = match_ups.map(|it| match it.first {
        Some(Seat::P1) => "You".to_owned(),
        Some(Seat::P2) => "Rival".to_owned(),
        None => "Coin toss".to_owned(),
    });
    let hits = |of: fn(MatchUp) -> Hits| [of(before).number(), of(after).text()];
    view! {
        <span class=class>
            <Fact label="Strikes first" values=first gain=after.initiative().cmp(&before.initiative()) />
            <Fact label="You need" values=hits(|it| it.hits_to_win) gain=before.hits_to_win.cmp(&after.hits_to_win) />
            <Fact label="Rival needs" values=hits(|it| it.hits_to_lose) gain=after.hits_to_lose.cmp(&before.hits_to_lose) />
        </span>
    }
}

#[component]
fn Fact(
    label: &'static str,
    /// Before and after.
    values: [String; 2],
    /// Whether the change is good for the player.
    gain: Ordering,
) -> impl IntoView {
    let [before, after] = values;
    let change = || view! { {before} <span aria-hidden="true">"\u{200a}→\u{200a}"</span> <Unseen>" becomes "</Unseen> };
    view! {
        <span class:better=gain.is_gt() class:worse=gain.is_lt()>
            <small>{label} " "</small>
            {gain.is_ne().then(change)} {after} " "
        </span>
    }
}
