//! The result of a battle, and the ways to go on from it.

use arena::Bout;
use leptos::prelude::*;

use super::replay::Replay;
use super::way_back::replace_replay;
use crate::ui::arena::address::battle_address;
use crate::ui::browser::fresh_seed;
use crate::ui::route::{go_back, navigate};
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
pub fn DuelEnding(
    replay: Replay,
    bout: StoredValue<Bout>,
    hides_odds: bool,
    is_from_lab: bool,
) -> impl IntoView {
    let (headline, result, verdict) = replay.recording.with_value(|it| {
        let verdict = (!hides_odds).then(|| it.timeline.verdict(it.battle.outcome));
        (it.log.headline.clone(), it.log.result.clone(), verdict)
    });
    let go_on = move |next: fn(&Bout, u64) -> Bout| {
        let bout = next(&bout.read_value(), fresh_seed());
        let go = if is_from_lab {
            replace_replay
        } else {
            navigate
        };
        go(&battle_address(bout, hides_odds));
    };
    let look = if is_from_lab {
        Look::Plain
    } else {
        Look::Primary
    };
    view! {
        <Ending replay headline result>
            {verdict.clone().map(|words| view! { <p class="note"><Sentence words names=replay.names() /></p> })}
            <div class="button-row">
                <Show when=move || is_from_lab>
                    <Button label="Back to the Lab" icon="flask" look=Look::Primary on:click=|_| go_back() />
                </Show>
                <Button label="Rematch" icon="swords" look on:click=move |_| go_on(Bout::rematch) />
                <Button label="New warriors" icon="dice" on:click=move |_| go_on(Bout::new_warriors) />
            </div>
        </Ending>
    }
}
