//! Puts the form together.

use arena::lab::LabLink;
use arena::{Bout, Draft, Link, LinkError, Seat, Warrior, odds_labels};
use leptos::html;
use leptos::prelude::*;
use web_sys::{MouseEvent, SubmitEvent};

use super::class_table::{ClassTable, forecast_of};
use super::corner::Corner;
use super::entry::Entry;
use super::lengths::LengthPlot;
use super::sheet::Sheet;
use crate::ui::arena::address::{address_of, go_to, lab_address};
use crate::ui::arena::odds_bar::OddsBar;
use crate::ui::arena::parts::LinkMistakes;
use crate::ui::arena::roster::{Roster, RosterPanel};
use crate::ui::arena::stage::{Pose, Stage};
use crate::ui::browser::{after_paint, focus, fresh_seed};
use crate::ui::route::{remember_address, replace_address};
use crate::ui::widgets::{Button, Icon, Look, ScreenHeading};

#[component]
pub fn FormScreen(
    drafts: [Draft; 2],
    /// What was wrong with the link that led here.
    mistakes: Vec<LinkError>,
) -> impl IntoView {
    let entries = Seat::BOTH.map(|seat| Entry::new(seat, &drafts[seat.index()], Roster::get()));
    let drafts = Memo::new(move |_| entries.map(|entry| entry.draft.get()));
    // Without the names, so that typing one works nothing out again.
    let unnamed = Memo::new(move |_| {
        drafts.get().map(|draft| Draft {
            name: None,
            ..draft
        })
    });
    let forecast = Memo::new(move |_| forecast_of(&unnamed.read()));
    // Changing the address takes a browser longer than the odds do, so they are painted first.
    // Fight and Lab, which can follow a keystroke at once, do not wait for that.
    let keep_address = move || replace_address(&address_of(&Link::Form(drafts.get_untracked())));
    let keep_address_soon = move || {
        let here = location().hash();
        after_paint(move || {
            if drafts.try_get_untracked().is_some() && location().hash() == here {
                keep_address();
            }
        });
    };
    Effect::watch(
        move || drafts.track(),
        move |(), _, _| keep_address_soon(),
        false,
    );

    let fight_button = NodeRef::<html::Button>::new();
    let first_mistake = move || entries.into_iter().find_map(Entry::first_mistake);
    let fight = move |event: SubmitEvent| {
        event.prevent_default();
        match first_mistake() {
            Some(field) => focus(field.input),
            None => {
                keep_address();
                go_to(&Link::Battle(Bout::new(drafts.get(), fresh_seed())));
            }
        }
    };
    let leave_for_lab = move |event: MouseEvent| {
        keep_address();
        if let Some(field) = first_mistake() {
            event.prevent_default();
            focus(field.input);
        }
    };
    let try_pair = move |pair: [Draft; 2]| {
        if entries.into_iter().any(Entry::has_typing) {
            keep_address();
            remember_address();
        }
        for (entry, draft) in entries.into_iter().zip(&pair) {
            entry.fill(draft);
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus(fight_button);
    };
    let follow_rename = move |before: Warrior, after: Warrior| {
        for entry in entries {
            entry.follow_rename(&before, &after);
        }
    };

    view! {
        <div class="arena">
            <LinkMistakes mistakes />
            <header>
                <ScreenHeading>"The Arena"</ScreenHeading>
                <a class="button" href="#/arena/gauntlet"><Icon name="crown" /> "Gauntlet"</a>
            </header>
            <form class="match-up" on:submit=fight>
                <div class="ring">
                    <Stage poses=entries.map(|entry| Memo::new(move |_| Pose::ready(entry.class.get()))) />
                    <div class="corners">{entries.map(|entry| view! { <Corner entry /> })}</div>
                    <div class="forecast">
                        <OddsBar
                            id="odds"
                            odds=Signal::derive(move || forecast.read().odds)
                            names=Memo::new(move |_| odds_labels(&drafts.read()))
                        />
                        <Show when=move || first_mistake().is_some()>
                            <p class="field-error">"Correct the marked field to begin."</p>
                        </Show>
                    </div>
                    <div class="fight">
                        <Button label="Fight" icon="swords" look=Look::Primary submit=true node_ref=fight_button />
                        <a class="button" href=move || lab_address(&LabLink::new(drafts.get())) on:click=leave_for_lab>
                            <Icon name="flask" />
                            "Lab"
                        </a>
                    </div>
                </div>
                <div class="sheets">{entries.map(|entry| view! { <Sheet entry /> })}</div>
            </form>
            <div class="studies">
                <LengthPlot forecast />
                <ClassTable chosen=unnamed on_pick=try_pair />
            </div>
            <RosterPanel on_rename=follow_rename />
        </div>
    }
}
