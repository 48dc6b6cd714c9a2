//! The map with the score and the sharing tools: beside the story, or in a dialog on a phone.

use leptos::prelude::*;

use super::game::Game;
use super::links::{address_of, follow_game};
use super::map::map;
use super::status::standing;
use crate::forest::{Verb, seed_of_day};
use crate::ui::browser::download;
use crate::ui::route::navigate;
use crate::ui::toast::Toast;
use crate::ui::widgets::{button, group};

pub fn map_and_tools(game: Game) -> AnyView {
    let toast = Toast::get();
    let share = move || {
        game.dialog.close();
        follow_game(game.saves);
        toast.copy_link();
    };
    let open_todays = move || {
        game.dialog.close();
        let now = js_sys::Date::new_0();
        navigate(&address_of(seed_of_day(
            now.get_utc_full_year(),
            now.get_utc_month() + 1,
            now.get_utc_date(),
        )));
    };
    let tools = vec![
        button("button quiet", "link", "Copy link", share),
        transcript_button(game, "button quiet"),
        button("button quiet", "star", "Today's forest", open_todays),
        button("button quiet", "dice", "New forest", move || {
            game.tap(Verb::Replay.alone())
        }),
    ];
    group(
        "map-and-tools",
        vec![map(game), standing(game), group("tools", tools)],
    )
}

pub fn transcript_button(game: Game, class: &'static str) -> AnyView {
    button(class, "download", "Save as text", move || {
        game.saves.with_adventure(|adventure| {
            download("lyrica-forest.txt", &adventure.transcript.to_text())
        });
    })
}
