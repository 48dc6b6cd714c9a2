//! The screen on which a battle is shown.

use leptos::prelude::*;

use super::chart::chart_panel;
use super::ending::ending;
use super::log::battle_log;
use super::markup::{gauge, name, panel, row, sentence, table, tag, unseen};
use super::replay::{Recording, Replay};
use super::roster::keep_button;
use super::sheet::custom_mark;
use super::stage::{Pose, stage};
use super::transport::transport;
use super::{Chosen, go_to};
use crate::arena::{Bout, Link, Seat, Stat};
use crate::ui::art::icon;
use crate::ui::browser::download;
use crate::ui::toast::Toast;
use crate::ui::widgets::{button, figure, group, live, nothing, text};

pub fn battle_screen(bout: Bout, chosen: Chosen) -> AnyView {
    let replay = Replay::start(bout);
    let recording = replay.recording();
    let names = &recording.log.names;
    let title = sentence(&format!("{} against {}", names[0], names[1]), names);
    let heading = tag("h1").class("visually-hidden").set("tabindex", "-1");
    let health = Seat::BOTH.map(|seat| live(move || health(replay, seat)));
    let theatre = vec![
        heading.holding(title),
        live(move || stage(Pose::both(&replay.recording(), replay.playback()))),
        group("healths", health.into()),
        battle_log(replay),
        ending(replay, chosen),
        transport(replay),
    ];
    let notes = vec![
        chart_panel(replay),
        starting_stats(&recording),
        tools(replay, chosen),
    ];
    let parts = vec![group("theatre", theatre), group("battle-notes", notes)];
    group("arena battle", parts)
}

fn health(replay: Replay, seat: Seat) -> AnyView {
    let recording = replay.recording();
    let battle = &recording.battle;
    let now = battle.conditions_after(replay.playback().shown)[seat.index()];
    let full = battle.warriors[seat.index()].stats[Stat::Health];
    let left = vec![
        unseen(" has health "),
        tag("strong").saying(&now.health.to_string()),
        text(&format!("/{full}")),
    ];
    let label = vec![
        name(&recording.log.names[seat.index()]),
        if now.boosted {
            icon("shield")
        } else {
            nothing()
        },
        tag("span").around(left),
    ];
    tag("div").class(seat.id()).around(vec![
        tag("p").around(label),
        gauge("health-bar", f64::from(now.health) / f64::from(full)),
    ])
}

fn starting_stats(Recording { battle, log, .. }: &Recording) -> AnyView {
    let warrior = |seat: Seat| &battle.warriors[seat.index()];
    let mut columns = vec![unseen("Stat")];
    let mut classes = Vec::new();
    let mut keep_buttons = Vec::new();
    for seat in Seat::BOTH {
        let warrior = warrior(seat);
        let class = vec![text(warrior.class.name()), custom_mark(warrior.is_custom())];
        columns.push(tag("bdi").class(seat.id()).saying(&log.names[seat.index()]));
        classes.push(tag("span").around(class));
        keep_buttons.push(keep_button(warrior.clone()));
    }
    let mut rows = vec![row("Class", classes)];
    for stat in Stat::ALL {
        let cells = Seat::BOTH.map(|seat| {
            let value = stat.text(warrior(seat).stats[stat]);
            figure(&format!("{}-{}", seat.id(), stat.id()), &value, &value)
        });
        rows.push(row(stat.name(), cells.into()));
    }
    let content = vec![table(columns, rows), group("keep", keep_buttons)];
    panel("starting-stats", "Starting stats", content)
}

fn tools(replay: Replay, chosen: Chosen) -> AnyView {
    let toast = Toast::get();
    let save = move || {
        let Recording { bout, log, .. } = &*replay.recording();
        download(&format!("lyrica-arena-{}.txt", bout.seed), &log.text());
    };
    let back_to_form = move || {
        let bout = &replay.recording().bout;
        let drafts = bout.as_chosen(chosen.get_value().as_ref()).cloned();
        go_to(&Link::Form(drafts.unwrap_or_else(|| bout.drafts.clone())));
    };
    let buttons = vec![
        button("button quiet", "link", "Copy link", move || {
            toast.copy_link()
        }),
        button("button quiet", "download", "Save as text", save),
        button("button quiet", "pencil", "Change warriors", back_to_form),
    ];
    group("button-row", buttons)
}
