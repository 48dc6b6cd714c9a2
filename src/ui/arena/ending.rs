//! The result of a battle, and the ways to go on from it.

use leptos::prelude::*;

use super::markup::{sentence, tag};
use super::replay::{Recording, Replay};
use super::{Chosen, go_to};
use crate::arena::{Link, Outcome};
use crate::ui::browser::{find, focus, fresh_seed};
use crate::ui::widgets::{button, group, live, nothing};

pub fn ending(replay: Replay, chosen: Chosen) -> AnyView {
    let once_over = |draw: fn(Replay, Chosen) -> AnyView| {
        live(move || {
            if replay.playback().is_over {
                return draw(replay, chosen);
            }
            // An arrow key can rewind the battle while the focus is in here.
            if find(".outcome :focus").is_some() {
                focus("#battle-log");
            }
            nothing()
        })
    };
    // The status is on the page from the start, or screen readers would miss what it is given.
    let parts = vec![
        once_over(|replay, _| headline(&replay.recording())),
        tag("p")
            .set("role", "status")
            .holding(once_over(|replay, _| result(&replay.recording()))),
        once_over(next_steps),
    ];
    group("outcome", parts)
}

fn headline(recording: &Recording) -> AnyView {
    let words = match recording.battle.outcome {
        Outcome::Win(_) => "Victory!",
        Outcome::Draw => "Honours even",
    };
    tag("h2").set("tabindex", "-1").saying(words)
}

fn result(Recording { battle, log, .. }: &Recording) -> AnyView {
    tag("data")
        .set("data-testid", "result")
        .set("value", battle.outcome.id())
        .holding(sentence(&log.result, &log.names))
}

fn next_steps(replay: Replay, chosen: Chosen) -> AnyView {
    let rematch = move || {
        go_to(&Link::Battle(replay.recording().bout.rematch(fresh_seed())));
    };
    let new_warriors = move || {
        let bout = &replay.recording().bout;
        let next = bout.new_warriors(chosen.get_value().as_ref(), fresh_seed());
        go_to(&Link::Battle(next));
    };
    let buttons = vec![
        button("button primary", "swords", "Rematch", rematch),
        button("button", "dice", "New warriors", new_warriors),
    ];
    let recording = replay.recording();
    let (names, outcome) = (&recording.log.names, recording.battle.outcome);
    let mut verdict = recording.timeline.verdict(outcome);
    if let Some(turning_point) = recording.timeline.turning_point_text(outcome, names) {
        verdict = format!("{verdict} {turning_point}");
    }
    let verdict = tag("p").class("note").holding(sentence(&verdict, names));
    group("", vec![verdict, group("button-row", buttons)])
}
