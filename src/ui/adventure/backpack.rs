//! What the player carries.

use adventure::display::pictures;
use leptos::prelude::*;
use story::{Kind, Noun, Object, Verb, World};

use super::art::Art;
use super::game::Game;
use crate::ui::widgets::Text;

/// How many pockets the styles draw.
const POCKETS: u8 = 6;

#[component]
pub fn Backpack() -> impl IntoView {
    let game = Game::get();
    let size = game.world().backpack;
    let things = move || game.state.read().backpack.clone().into_iter().enumerate();
    let room = move || match (game.state.read().backpack.len(), size) {
        (count, Some(size)) => format!("Backpack · {count} of {size}"),
        (0, None) => "Backpack · empty".to_owned(),
        (_, None) => "Backpack".to_owned(),
    };
    view! {
        <ul class=if has_pockets(&game.world()) { "backpack pockets" } else { "backpack labels" } role="list" aria-label="Backpack">
            <For each=things key=|carried| *carried let((_, thing))>
                <Carried thing />
            </For>
        </ul>
        <p class="backpack-room"><Text value=room /></p>
    }
}

/// Pockets show pictures alone, so every thing needs one. Any other backpack is a row of names.
fn has_pockets(world: &World) -> bool {
    let mut things = world.objects().filter(|it| world[*it].kind == Kind::Thing);
    world.backpack == Some(POCKETS) && things.all(|thing| !world[thing].picture.is_empty())
}

#[component]
fn Carried(thing: Object) -> impl IntoView {
    let (game, noun) = (Game::get(), Noun::Thing(thing));
    let name = game.world().written(noun).to_owned();
    view! {
        <li>
            <button type="button" title=name.clone() on:click=move |_| game.tap(Verb::Examine.on(noun))>
                <Art class="thing" picture=Signal::derive(move || game.see(|view| pictures::of_object(thing, view))) />
                <span dir="auto">{name.clone()}</span>
            </button>
        </li>
    }
}
