//! The result of a battle, and the ways to go on from it.

use leptos::prelude::*;

use super::replay::Replay;
use crate::arena::{Bout, Link};
use crate::ui::arena::address::go_to;
use crate::ui::browser::fresh_seed;
use crate::ui::widgets::{Button, Look, Sentence};

#[component]
pub fn Ending(
    replay: Replay,
    headline: String,
    result: String,
    /// The ways to go on.
    children: ChildrenFn,
) -> impl IntoView {
    let is_over = move || replay.is_over.get();
    let sentence =
        move |words: &str| view! { <Sentence words=words.to_owned() names=replay.names() /> };
    let outcome = replay.recording.read_value().battle.outcome;
    view! {
        <div class="outcome" class:is-over=is_over aria-live="off">
            <Show when=is_over>
                <h2 tabindex="-1" node_ref=replay.headline>{sentence(&headline)}</h2>
            </Show>
            // On the page from the start, or screen readers would miss what it is given.
            <p role="status">
                <Show when=is_over>
                    <data data-testid="result" value=outcome.id()>{sentence(&result)}</data>
                </Show>
            </p>
            <Show when=is_over>{children()}</Show>
        </div>
    }
}

#[component]
pub fn DuelEnding(replay: Replay, bout: StoredValue<Bout>) -> impl IntoView {
    let (headline, result, verdict) = replay.recording.with_value(|it| {
        let verdict = it.timeline.verdict(it.battle.outcome);
        (it.log.headline.clone(), it.log.result.clone(), verdict)
    });
    let go_on = move |next: fn(&Bout, u64) -> Bout| {
        let bout = next(&bout.read_value(), fresh_seed());
        go_to(&Link::Battle(bout));
    };
    view! {
        <Ending replay headline result>
            <p class="note"><Sentence words=verdict.clone() names=replay.names() /></p>
            <div class="button-row">
                <Button label="Rematch" icon="swords" look=Look::Primary on:click=move |_| go_on(Bout::rematch) />
                <Button label="New warriors" icon="dice" on:click=move |_| go_on(Bout::new_warriors) />
            </div>
        </Ending>
    }
}
