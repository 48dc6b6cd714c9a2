//! The result of a battle, and the ways to go on from it.

use leptos::prelude::*;

use super::replay::{Recording, Replay};
use crate::arena::{Bout, Link};
use crate::ui::arena::address::go_to;
use crate::ui::browser::fresh_seed;
use crate::ui::widgets::{Button, Look, Sentence};

#[component]
pub fn Ending(replay: Replay) -> impl IntoView {
    let is_over = move || replay.is_over.get();
    let sentence = move |words: fn(&Recording) -> String| {
        view! { <Sentence words=replay.recording.with_value(words) names=replay.names() /> }
    };
    let outcome = replay.recording.read_value().battle.outcome;
    let go_on = move |next: fn(&Bout, u64) -> Bout| {
        let bout = next(&replay.recording.read_value().bout, fresh_seed());
        go_to(&Link::Battle(bout));
    };
    view! {
        <div class="outcome" class:is-over=is_over aria-live="off">
            <Show when=is_over>
                <h2 tabindex="-1" node_ref=replay.headline>{sentence(|it| it.log.headline.clone())}</h2>
            </Show>
            // On the page from the start, or screen readers would miss what it is given.
            <p role="status">
                <Show when=is_over>
                    <data data-testid="result" value=outcome.id()>{sentence(|it| it.log.result.clone())}</data>
                </Show>
            </p>
            <Show when=is_over>
                <p class="note">{sentence(|it| it.timeline.verdict(it.battle.outcome))}</p>
                <div class="button-row">
                    <Button label="Rematch" icon="swords" look=Look::Primary on:click=move |_| go_on(Bout::rematch) />
                    <Button label="New warriors" icon="dice" on:click=move |_| go_on(Bout::new_warriors) />
                </div>
            </Show>
        </div>
    }
}
