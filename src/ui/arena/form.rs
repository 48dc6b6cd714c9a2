//! The screen on which the warriors are picked.

use leptos::prelude::*;

use super::class_table::class_table;
use super::entry::{Entry, MatchUp};
use super::fields::{form, option, select};
use super::go_to;
use super::markup::{panel, tag};
use super::odds::{length_plot, odds_bar};
use super::roster::{Deleted, roster_panel};
use super::sheet::sheet;
use super::stage::{Pose, stage};
use crate::arena::{Bout, Class, Draft, Link, Seat, Warrior, roster};
use crate::ui::art::icon;
use crate::ui::browser::{focus, fresh_seed};
use crate::ui::saves::Saves;
use crate::ui::widgets::{alert, group, live, nothing, paragraph, text};

/// `problem` is what was wrong with the link that led here.
pub fn form_screen(drafts: &[Draft; 2], problem: Option<String>, deleted: Deleted) -> AnyView {
    let match_up = MatchUp::new(drafts);
    let for_each_seat = |draw: fn(MatchUp, Seat) -> AnyView| {
        Vec::from(Seat::BOTH.map(|seat| live(move || draw(match_up, seat))))
    };
    let figures = move || stage(match_up.drafts().map(|draft| Pose::ready(draft.class)));
    let fight_button = tag("button")
        .set("id", "fight")
        .class("button primary")
        .around(vec![icon("swords"), text("Fight")]);
    let ring = vec![
        live(figures),
        group("corners", for_each_seat(corner)),
        live(move || odds(match_up)),
        fight_button,
    ];
    let controls = vec![group("ring", ring), group("sheets", for_each_seat(sheet))];
    let studies = vec![
        panel(
            "lengths",
            "How long will it last?",
            vec![live(move || length_plot(&match_up.forecast().lengths))],
        ),
        class_table(match_up),
    ];
    let screen = vec![
        problem.map_or_else(nothing, |problem| alert(&problem, Vec::new())),
        tag("h1").set("tabindex", "-1").saying("The Arena"),
        form("match-up", controls, Box::new(move || fight(match_up))),
        group("studies", studies),
        roster_panel(match_up, deleted),
    ];
    group("arena", screen)
}

fn fight(match_up: MatchUp) {
    if match_up.has_mistake() {
        return focus("[aria-invalid]");
    }
    go_to(&Link::Battle(Bout {
        drafts: match_up.drafts(),
        seed: fresh_seed(),
    }));
}

/// A seat's select, and the special of the class in it.
fn corner(match_up: MatchUp, seat: Seat) -> AnyView {
    let draft = match_up.entry(seat).draft();
    let kept = Saves::get().roster();
    let picked = position_in(&kept, &draft);

    let mut options = Vec::new();
    for class in Class::ALL {
        let is_chosen = picked.is_none() && class == draft.class;
        options.push(option(class.id(), class.name(), is_chosen));
    }
    if !kept.is_empty() {
        let mut warriors = Vec::new();
        for at in 0..kept.len() {
            let title = roster::title(&kept, at);
            warriors.push(option(&at.to_string(), &title, picked == Some(at)));
        }
        options.push(tag("optgroup").set("label", "Your roster").around(warriors));
    }
    // `kept` is the list that these options show, so a position in it cannot be stale.
    let chose = move |value: String| {
        match_up.edit(seat, &|entry| pick(entry, &value, &kept));
    };

    let special = draft.class.special();
    let about_special = vec![
        tag("strong").saying(special.name()),
        text(&special.description()),
    ];
    tag("div").class(seat.id()).around(vec![
        tag("label").set("for", seat.id()).saying(seat.name()),
        select(seat.id(), options, Box::new(chose)),
        tag("p").class("special").around(about_special),
    ])
}

/// Fills `entry` from an option's value: a class's id, or a position in the roster.
fn pick(entry: &mut Entry, value: &str, kept: &[Warrior]) {
    if let Some(class) = Class::from_id(value) {
        // What the player typed stays; what came with a kept warrior leaves with it.
        if position_in(kept, &entry.draft()).is_some() {
            *entry = Entry::new(&Draft::new(class));
        }
        entry.class = class;
    } else if let Some(warrior) = value.parse().ok().and_then(|at: usize| kept.get(at)) {
        *entry = Entry::new(&warrior.draft());
    }
}

fn position_in(kept: &[Warrior], draft: &Draft) -> Option<usize> {
    kept.iter().position(|warrior| warrior.draft() == *draft)
}

fn odds(match_up: MatchUp) -> AnyView {
    let names = match_up.drafts().map(|draft| match draft.name {
        Some(name) => name.to_string(),
        None => draft.class.name().to_owned(),
    });
    let caveat = match match_up.has_mistake() {
        true => paragraph("field-error", "Correct the marked field to begin."),
        false => nothing(),
    };
    let bar = odds_bar("odds", &match_up.forecast().odds, &names);
    group("forecast", vec![bar, caveat])
}
