//! Turns of the story, as text with words to tap. A turn never changes once it is drawn.

use std::ops::Range;

use engine::transcript::{Line, Span};
use leptos::either::EitherOf3;
use leptos::html;
use leptos::prelude::*;

use super::game::Game;

/// Turns are grouped, so that a new one costs the same however many came before it, and the
/// browser can skip whole groups when it lays the story out.
pub const TURNS_IN_GROUP: usize = 20;

#[component]
pub fn Turns(
    /// The running numbers of the turns to show.
    numbers: Memo<Range<usize>>,
    /// Is given each turn that is the story's last when it is drawn.
    latest: NodeRef<html::Div>,
) -> impl IntoView {
    let groups = move || match numbers.get() {
        numbers if numbers.is_empty() => 0..0,
        numbers => numbers.start / TURNS_IN_GROUP..numbers.end.div_ceil(TURNS_IN_GROUP),
    };
    let group = move |group: usize| {
        let own = Memo::new(move |_| {
            let (all, first) = (numbers.get(), group * TURNS_IN_GROUP);
            all.start.max(first)..all.end.min(first + TURNS_IN_GROUP)
        });
        view! {
            <div class="turns">
                <For each=move || own.get() key=|number| *number let:number>
                    <TurnView number latest />
                </For>
            </div>
        }
    };
    view! { <For each=groups key=|group| *group children=group /> }
}

#[component]
fn TurnView(number: usize, latest: NodeRef<html::Div>) -> impl IntoView {
    let game = Game::get();
    let (turn, is_last) = untrack(|| {
        game.with_adventure(|adventure| {
            let transcript = &adventure.transcript;
            Some((
                transcript.get(number)?.clone(),
                number + 1 == transcript.numbers().end,
            ))
        })
    })?;
    let echo = (!turn.typed.is_empty()).then(
        || view! { <p class="echo" dir="auto" aria-hidden="true" translate="no">{turn.typed}</p> },
    );
    Some(view! {
        <div class="turn" node_ref=if is_last { latest } else { NodeRef::new() }>
            {echo}
            <div class="reply" data-testid="reply">{turn.reply.iter().map(paragraph).collect_view()}</div>
        </div>
    })
}

/// Each word to tap carries its command, which holds whatever a translator makes of the word.
fn paragraph(line: &Line) -> impl IntoView + use<> {
    let span = |span| match span {
        Span::Text(text) => EitherOf3::A(text.to_owned()),
        Span::Noun(word) => {
            let command = format!("examine {}", word.to_lowercase());
            EitherOf3::B(view! { <span class="noun" data-command=command>{word.to_owned()}</span> })
        }
        Span::Command(words) => EitherOf3::C(view! {
            <kbd class="typed-command" translate="no" data-command=words.to_owned()>{words.to_owned()}</kbd>
        }),
    };
    let spans = line.spans().into_iter().filter(|it| *it != Span::Text(""));
    // The line end keeps sentences apart for anything that reads the reply as one string.
    view! { <p class=*line.tone.entry() dir="auto">{spans.map(span).collect_view()}</p> "\n" }
}
