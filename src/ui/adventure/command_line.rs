//! The field in which commands are typed, with history and completion.

use leptos::prelude::*;
use parser::complete;
use web_sys::{ClipboardEvent, Event, InputEvent, KeyboardEvent, SubmitEvent};

use super::game::Game;
use crate::ui::browser::set_root_attribute;
use crate::ui::widgets::{Button, Look};

/// How many earlier lines the history offers.
const HISTORY_LENGTH: usize = 50;

/// A place in the history, while the player is stepping through it.
#[derive(Clone, Default)]
struct Recall {
    /// 0 is the line being typed, and 1 the line before it.
    steps_back: usize,
    unfinished: String,
}

#[component]
pub fn CommandLine() -> impl IntoView {
    let game = Game::get();
    // The styles make room for a phone's keyboard while this is true.
    set_root_attribute("data-typing", "false");
    let recall = StoredValue::new(Recall::default());
    // Tab completes once. Pressed again, it moves on as usual.
    let has_completed = StoredValue::new(false);

    let step_through_history = move |step: fn(usize, usize) -> usize| {
        let mut recall = recall.write_value();
        if recall.steps_back == 0 {
            recall.unfinished = game.draft.get();
        }
        let lines = [vec![recall.unfinished.clone()], history(game)].concat();
        recall.steps_back = step(recall.steps_back, lines.len()).min(lines.len() - 1);
        game.draft.set(lines[recall.steps_back].clone());
    };
    let complete_draft = move || {
        let draft = game.draft.get();
        let completions = game.see(|view| complete(&draft, view));
        let line = completions
            .into_iter()
            .next()
            .filter(|line| *line != draft && !has_completed.get_value())?;
        has_completed.set_value(true);
        game.draft.set(line);
        Some(())
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "ArrowUp" => step_through_history(|at, _| at + 1),
            "ArrowDown" => step_through_history(|at, _| at.saturating_sub(1)),
            "Tab" if !event.shift_key() && complete_draft().is_some() => {}
            _ => return,
        }
        event.prevent_default();
    };
    let on_input = move |event| {
        has_completed.set_value(false);
        recall.set_value(Recall::default());
        game.draft.set(event_target_value(&event));
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let line = game.draft.get();
        if !line.trim().is_empty() {
            recall.set_value(Recall::default());
            game.draft.set(String::new());
            game.play(&line);
        }
    };

    // A field of one line would run several together, as if they were one command.
    let insert_lines = move |event: &Event, text: Option<String>| {
        let (Some(text), Some(field)) = (text, game.field.get()) else {
            return;
        };
        if text.trim().contains(['\n', '\r']) {
            event.prevent_default();
            let start = field.selection_start().ok().flatten().unwrap_or_default();
            let end = field.selection_end().ok().flatten().unwrap_or_default();
            let chain = as_chain(&text);
            let caret = start + chain.encode_utf16().count() as u32;
            (field.set_range_text_with_start_and_end(&chain, start, end)).ok();
            field.set_selection_range(caret, caret).ok();
            game.draft.set(field.value());
        }
    };
    let on_paste = move |event: ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        insert_lines(&event, text);
    };

    view! {
        <form class="command-line" on:submit=on_submit>
            <Button
                label="Earlier line"
                icon="history"
                look=Look::Quiet
                icon_only=true
                on:click=move |_| step_through_history(|at, count| (at + 1) % count)
            />
            <input
                id="command"
                type="text"
                dir="auto"
                aria-label="Command"
                aria-describedby="story-introduction"
                placeholder="Type, or tap"
                autocomplete="off"
                autocapitalize="none"
                {..leptos::attr::custom::custom_attribute("autocorrect", "off")}
                spellcheck="false"
                enterkeyhint="send"
                node_ref=game.field
                prop:value=game.draft
                on:input=on_input
                on:keydown=on_key
                on:paste=on_paste
                // A phone's keyboard pastes by typing.
                on:beforeinput=move |event: InputEvent| insert_lines(&event, event.data())
                on:focus=|_| set_root_attribute("data-typing", "true")
                on:blur=|_| set_root_attribute("data-typing", "false")
            />
            <Button label="Send" icon="send" look=Look::Primary icon_only=true submit=true />
        </form>
    }
}

/// Several lines as one, whose commands are played in turn.
fn as_chain(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(str::trim);
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    lines.join("; ")
}

/// The latest lines first, without repeats in a row. It comes from the transcript, so it survives a reload.
fn history(game: Game) -> Vec<String> {
    game.with_adventure(|adventure| {
        let mut lines: Vec<&str> = adventure
            .transcript
            .turns()
            .map(|turn| turn.typed.as_str())
            .collect();
        lines.retain(|line| !line.is_empty());
        lines.dedup();
        lines
            .into_iter()
            .rev()
            .take(HISTORY_LENGTH)
            .map(str::to_owned)
            .collect()
    })
}
