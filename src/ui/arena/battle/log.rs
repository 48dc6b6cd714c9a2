//! The battle in words, as far as it has been shown.

use arena::{Line, LineKind};
use leptos::prelude::*;

use super::replay::Replay;
use crate::ui::browser::{Mounted, after_render};
use crate::ui::saves::Saves;
use crate::ui::widgets::{Icon, Sentence};

/// A log scrolled to within this many pixels of its end counts as being there.
const NEAR_THE_END: i32 = 8;

#[component]
pub fn BattleLog(
    replay: Replay,
    /// What follows the last attack.
    children: Children,
) -> impl IntoView {
    // The log follows the battle, except while the player has scrolled back.
    let is_following = StoredValue::new(true);
    let last_top = StoredValue::new(0);
    let on_scroll = move |event| {
        let log: web_sys::Element = event_target(&event);
        let top = log.scroll_top();
        if log.scroll_height() - log.client_height() - top <= NEAR_THE_END {
            is_following.set_value(true);
        } else if top < last_top.get_value() {
            is_following.set_value(false);
        }
        last_top.set_value(top);
    };
    Effect::new(move || {
        replay.sought.track();
        is_following.set_value(true);
    });
    let follow = move || {
        if let (Some(log), Some(true)) = (replay.log.element(), is_following.try_get_value()) {
            log.set_scroll_top(log.scroll_height());
        }
    };
    Effect::new(move || {
        replay.shown.track();
        replay.is_over.track();
        after_render(follow);
    });
    Saves::get().after_text_resizes(follow);

    let opening = replay.recording.read_value().log.opening.clone();
    view! {
        <div id="battle-log" role="log" aria-label="Battle log" tabindex="0" node_ref=replay.log on:scroll=on_scroll>
            <p class="opening"><Sentence words=opening names=replay.names() /></p>
            // A screen reader hears attacks that come one by one, and none that a jump adds.
            // This part has no label, which some would say again before each attack.
            <div aria-live=move || if replay.is_stepping.get() { "polite" } else { "off" }>
                <For each=move || 0..replay.shown.get() key=|index| *index let:index>
                    <AttackRow
                        number=index + 1
                        line=replay.recording.read_value().log.lines[index].clone()
                        names=replay.names()
                    />
                </For>
            </div>
            {children()}
        </div>
    }
}

#[component]
fn AttackRow(number: usize, line: Line, names: [String; 2]) -> impl IntoView {
    let kind = match &line.aftermath {
        Some((aftermath, _)) if line.kind != LineKind::DoubleStrike => *aftermath,
        _ => line.kind,
    };
    let (icon, is_special) = match kind {
        LineKind::Hit => ("swords", false),
        LineKind::Blocked => ("shield", false),
        LineKind::Evade => ("wind", false),
        LineKind::DoubleStrike => ("bolt", true),
        LineKind::Regain => ("leaf", true),
        LineKind::LastStand => ("shield", true),
        LineKind::Defeat => ("flag", false),
    };
    let is_stressed = is_special && line.aftermath.is_none();
    let part = |class: &'static str, words: String| {
        view! { <p class=class><Sentence words names=names.clone() /> " "</p> }
    };
    view! {
        <div class=format!("attack {}", line.attacker.id()) class:is-special=is_special data-testid="attack">
            <Icon name=icon />
            <div>
                {part(if is_stressed { "action is-stressed" } else { "action" }, line.action)}
                {part("sum", line.numbers)}
                {line.aftermath.map(|(_, words)| part("aftermath is-stressed", words))}
            </div>
            <span class="number" aria-hidden="true" data-number=number></span>
        </div>
    }
}
