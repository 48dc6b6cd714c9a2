//! The battle in words, as far as it has been shown.

use leptos::prelude::*;

use super::markup::{sentence, tag};
use super::replay::Replay;
use crate::arena::{Line, LineKind};
use crate::ui::art::icon;
use crate::ui::browser::{after_render, find};
use crate::ui::widgets::{group, live, text};

pub fn battle_log(replay: Replay) -> AnyView {
    // Drawing again leaves the earlier lines untouched, so a screen reader hears each once.
    let lines = move || {
        let (recording, shown) = (replay.recording(), replay.playback().shown);
        let log = &recording.log;
        let opening = sentence(&log.opening, &log.names);
        let mut lines = vec![tag("p").class("opening").holding(opening)];
        for line in &log.lines[..shown] {
            lines.push(attack(line, &log.names));
        }
        after_render(scroll_to_newest);
        group("", lines)
    };
    tag("div")
        .set("id", "battle-log")
        .set("role", "log")
        .set("aria-label", "Battle log")
        .set("tabindex", "0")
        .holding(live(lines))
}

fn scroll_to_newest() {
    if let Some(log) = find("#battle-log") {
        log.set_scroll_top(log.scroll_height());
    }
}

fn attack(line: &Line, names: &[String; 2]) -> AnyView {
    let part = |class, words: &str| {
        let words = vec![sentence(words, names), text(" ")];
        tag("p").class(class).around(words)
    };
    let mut words = vec![part("action", &line.action), part("sum", &line.numbers)];
    let mut kind = line.kind;
    if let Some((outcome, aftermath)) = &line.aftermath {
        words.push(part("aftermath", aftermath));
        if kind != LineKind::DoubleStrike {
            kind = *outcome;
        }
    }
    let (symbol, emphasis) = match kind {
        LineKind::Hit => ("swords", ""),
        LineKind::Blocked => ("shield", ""),
        LineKind::Evade => ("wind", ""),
        LineKind::DoubleStrike => ("bolt", "is-special"),
        LineKind::Regain => ("leaf", "is-special"),
        LineKind::LastStand => ("shield", "is-special"),
        LineKind::Defeat => ("flag", ""),
    };
    tag("div")
        .class(&format!("attack {} {emphasis}", line.attacker.id()))
        .set("data-testid", "attack")
        .around(vec![icon(symbol), group("", words)])
}
