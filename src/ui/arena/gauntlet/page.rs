//! Shows the saved run, and keeps it and the address in step without a link ever costing a run.

use std::mem::discriminant;

use arena::gauntlet::{Logbook, Run, Stage, read_link};
use leptos::prelude::*;
use store::Kind;

use super::battle::BattleScreen;
use super::choosing::ChoosingScreen;
use super::ending::EndingScreen;
use super::practice::PracticeBar;
use super::shown::{OwnLadder, Shown, address_of, with_logbook};
use crate::ui::arena::roster::Roster;
use crate::ui::browser::{after_render, dialog_is_open, focus_in_place, fresh_seed};
use crate::ui::route::{Page, Route, leave_note, note_left_here, replace_address};
use crate::ui::saves::Saves;
use crate::ui::widgets::{Heading, Notice, Question};

#[component]
pub fn GauntletPage() -> impl IntoView {
    let route = Route::get();
    let saves = Saves::get();
    saves.change(|store| store.open(Kind::of::<Logbook>(), &Logbook::key()));
    provide_context(Roster::new());
    provide_context(OwnLadder::follow(saves));
    view! {
        <For each=move || route.visit_to(Page::Gauntlet) key=|visit| visit.number let:visit>
            <Arrival query=visit.address.query />
        </For>
    }
}

/// Obeys the link that led here, asks about it, or says what is wrong with it.
#[component]
fn Arrival(query: String) -> impl IntoView {
    let (saves, Heading(heading)) = (Saves::get(), Heading::get());
    let own = OwnLadder::get();
    let current = move || (own.0.get()).map(|seed| with_logbook(saves, |it| it.latest_on(seed)));
    let open = move |seed| own.go_to(saves, seed, &|it| it.open(seed));
    // A step of the history that has shown a ladder before, as after a reload, goes on as it was.
    let has_shown = |seed: u64| note_left_here() == Some(seed.to_string());
    let go_on = |seed| own.go_to(saves, seed, &|it| it.resume(&it.latest_on(seed)));
    let must_ask = |seed| current().is_some_and(|run| run.seed != seed && run.is_in_progress());
    let link = read_link(&query);
    let mistake = RwSignal::new(link.as_ref().err().map(ToString::to_string));
    // The seed of a link that is waiting for the player's answer.
    let proposed = RwSignal::new(None);
    match link.unwrap_or_default() {
        Some(seed) if has_shown(seed) => go_on(seed),
        Some(seed) if must_ask(seed) => proposed.set(Some(seed)),
        Some(seed) => open(seed),
        None if current().is_none() => open(fresh_seed()),
        None => {}
    }

    // The address names the ladder being played.
    Effect::new(move || {
        if let (Some(seed), None, None) = (own.0.get(), proposed.get(), mistake.get()) {
            replace_address(&address_of(seed));
            leave_note(&seed.to_string());
        }
    });
    // Not the whole run, because saving its grade must not start the screen afresh.
    let screen_of = |run: &Run| {
        (
            run.seed,
            run.is_practice,
            run.name.as_ref().map(ToString::to_string),
            run.finish().map(|finish| finish.day),
            run.picks.clone(),
            discriminant(&run.stage),
        )
    };
    let screen = Memo::new(move |_| current().as_ref().map(screen_of));
    let begin_screen = move || {
        mistake.set(None);
        after_render(move || {
            if !dialog_is_open() {
                window().scroll_to_with_x_and_y(0.0, 0.0);
                focus_in_place(heading);
            }
        });
    };
    Effect::watch(move || screen.get(), move |_, _, _| begin_screen(), false);
    let answer = move |agreed: bool| {
        if let Some(seed) = proposed.write().take().filter(|_| agreed) {
            open(seed);
        }
    };

    view! {
        <div class="gauntlet">
            <ShowLet some=mistake let:message>
                <Notice message />
            </ShowLet>
            <For each=current key=screen_of let:run>
                {run.is_practice.then(|| view! { <PracticeBar shown=Shown::new(run.clone()) /> })}
                {match run.stage {
                    Stage::Choosing => view! { <ChoosingScreen shown=Shown::new(run) /> }.into_any(),
                    Stage::Watching => view! { <BattleScreen shown=Shown::new(run) /> }.into_any(),
                    Stage::Finished(_) => view! { <EndingScreen shown=Shown::new(run) /> }.into_any(),
                }}
            </For>
        </div>
        <Show when=move || proposed.get().is_some()>
            <Question title="Leave your run?" yes="Go to the other ladder" no="Keep climbing" on_answer=answer>
                <p>"You are part of the way up this ladder. If you go to another, it waits for you under “Your record”."</p>
            </Question>
        </Show>
    }
}
