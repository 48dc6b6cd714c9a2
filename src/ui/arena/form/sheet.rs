//! A seat's name and stats, which the player may fix or leave to the dice.

use arena::{Draft, Seat, Stat};
use leptos::prelude::*;

use super::entry::{Entry, Field};
use crate::ui::arena::parts::{CustomMark, Gauge};
use crate::ui::browser::focus_in_place;
use crate::ui::widgets::{Button, Look, Text, TextField, Unseen};

#[component]
pub fn Sheet(entry: Entry) -> impl IntoView {
    // Each button goes when it is pressed, so the focus moves first.
    let roll_all = move |_| {
        focus_in_place(entry.select);
        entry.fill(&Draft::new(entry.class.get()));
    };
    let put_back = move |_| {
        focus_in_place(entry.select);
        entry.put_back();
    };
    view! {
        <div class=format!("panel sheet {}", entry.seat.id())>
            <h2>
                <Text value=move || entry.class.get().name() />
                <Show when=move || entry.draft.read().is_custom()>
                    <CustomMark />
                </Show>
            </h2>
            <SeatField seat=entry.seat field=entry.name label="Name" placeholder="Any name" keyboard="text" />
            {Stat::ALL.map(|stat| view! { <StatRow entry stat /> })}
            <div class="sheet-foot">
                <Show when=move || entry.is_blank() && !entry.can_put_back()>
                    <p class="note">"Type a stat to fix it. Blank ones are rolled."</p>
                </Show>
                <Show when=move || !entry.is_blank()>
                    <Button label="Roll them all" icon="dice" look=Look::Quiet on:click=roll_all />
                </Show>
                <Show when=move || entry.can_put_back()>
                    <Button label="Put back what you typed" icon="undo" on:click=put_back />
                </Show>
            </div>
        </div>
    }
}

/// A stat's field, over a bar of the values that it can turn out to have.
#[component]
fn StatRow(entry: Entry, stat: Stat) -> impl IntoView {
    let span = Memo::new(move |_| entry.draft.read().span(stat));
    view! {
        <div class="stat">
            <SeatField
                seat=entry.seat
                field=entry.stats[stat as usize]
                label=stat.name()
                placeholder=move || stat.span_text(entry.class.get().span(stat))
                keyboard="decimal"
            />
            <div class="range">
                <Gauge class="high" share=Signal::derive(move || f64::from(span.get().high) / 100.0) />
                <Gauge class="low" share=Signal::derive(move || f64::from(span.get().low) / 100.0) />
            </div>
        </div>
    }
}

#[component]
fn SeatField(
    seat: Seat,
    field: Field,
    label: &'static str,
    #[prop(into)] placeholder: TextProp,
    keyboard: &'static str,
) -> impl IntoView {
    let id = format!("{}_{}", seat.id(), label.to_ascii_lowercase());
    let whose = [" of the first warrior", " of the second warrior"][seat.index()];
    view! {
        <TextField id value=field.text error=field.error placeholder keyboard node_ref=field.input>
            {label}
            <Unseen>{whose}</Unseen>
        </TextField>
    }
}
