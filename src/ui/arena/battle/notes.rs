//! What stands beside a battle: its warriors as they began, and the ways to pass it on.

use arena::{Bout, Link, Seat, Stat};
use leptos::prelude::*;

use super::replay::Replay;
use crate::ui::arena::address::{battle_address, go_to};
use crate::ui::arena::parts::{CustomMark, Panel};
use crate::ui::arena::roster::KeepButton;
use crate::ui::browser::download;
use crate::ui::route::go_back;
use crate::ui::widgets::{Button, Figure, Look, Name, Toast, Unseen, copy_link};

#[component]
pub fn StartingStats(replay: Replay) -> impl IntoView {
    let warriors = replay.recording.read_value().battle.warriors.clone();
    let names = Seat::BOTH.map(|seat| {
        let name = replay.names()[seat.index()].clone();
        view! { <th scope="col" class=seat.id()><Name value=name /></th> }
    });
    let classes = warriors.each_ref().map(|warrior| {
        view! { <td>{warrior.class.name()} {warrior.is_custom().then(CustomMark)}</td> }
    });
    let stats = Stat::ALL.map(|stat| {
        let cells = Seat::BOTH.map(|seat| {
            let value = stat.text(warriors[seat.index()].stats[stat]);
            view! { <td><Figure test_id=format!("{}-{}", seat.id(), stat.id()) value /></td> }
        });
        view! { <tr><th scope="row">{stat.name()}</th> {cells}</tr> }
    });
    view! {
        <Panel class="starting-stats" title="Starting stats">
            <table>
                <thead>
                    <tr><th scope="col"><Unseen>"Stat"</Unseen></th> {names}</tr>
                </thead>
                <tbody>
                    <tr><th scope="row">"Class"</th> {classes}</tr>
                    {stats}
                </tbody>
            </table>
            <div class="keep">{warriors.map(|warrior| view! { <KeepButton warrior /> })}</div>
        </Panel>
    }
}

#[component]
pub fn Tools(
    replay: Replay,
    bout: StoredValue<Bout>,
    hides_odds: bool,
    is_from_lab: bool,
) -> impl IntoView {
    let toast = Toast::get();
    let bout = move || bout.get_value();
    let share = move |_| copy_link(&battle_address(bout(), hides_odds), toast);
    let save = move |_| {
        let text = replay.recording.read_value().log.text();
        download(
            &format!("lyrica-arena-{}.txt", bout().seed),
            text.as_bytes(),
        );
    };
    let back_to_form = move |_| go_to(&Link::Form(bout().as_chosen()));
    view! {
        <div class="button-row">
            <Button label="Copy link" icon="link" look=Look::Quiet on:click=share />
            <Button label="Save as text" icon="download" look=Look::Quiet on:click=save />
            // The form would show the odds.
            <Show when=move || !hides_odds>
                <Button label="Change warriors" icon="pencil" look=Look::Quiet on:click=back_to_form />
            </Show>
            // The ending has this button too.
            <Show when=move || is_from_lab && !replay.is_over.get()>
                <Button label="Back to the Lab" icon="flask" look=Look::Quiet on:click=|_| go_back() />
            </Show>
        </div>
    }
}
