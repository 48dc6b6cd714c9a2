//! The adventures that were left, and the way back to each.

use adventure::saves::{SavedGame, Shelf};
use leptos::prelude::*;
use store::Key;

use super::game::Game;
use super::keeper::Saved;
use crate::ui::saves::Saves;
use crate::ui::stories::name_of;
use crate::ui::widgets::{Dialog, Item, Lazy, SavesList, Toast, in_part};

#[component]
pub fn EarlierAdventures(saved: Saved, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let download = in_part!(
        saves,
        fn(Saved, Callback<()>) -> AnyView,
        |saved, on_close| { view! { <List saved on_close /> }.into_any() }
    );
    view! {
        <Dialog title="Earlier adventures" on_dismiss=on_close>
            <p class="aside">
                "Every game that you have played and left is kept until you delete it, latest first. If \
                you bring one back, the game that you are playing takes its place here."
            </p>
            <Lazy download let:list>{list(saved, on_close)}</Lazy>
        </Dialog>
    }
}

#[component]
fn List(saved: Saved, on_close: Callback<()>) -> impl IntoView {
    let (game, saves, toast) = (Game::get(), Saves::get(), Toast::get());
    let (shelf, world) = (Shelf(game.id), game.world());
    let story = match game.id.fingerprint() {
        Some(_) => world.title.clone(),
        None => name_of(game.id),
    };
    let item = move |(_, earlier): &(&Key, &SavedGame)| {
        let summary = match earlier.is_checkpoint {
            true => "A checkpoint".to_owned(),
            false => earlier.summary().to_string(),
        };
        let place = earlier.whereabouts(&world).map(|it| format!(" · {it}"));
        Item {
            name: match world.uses_seed() {
                true => format!("{story} {}", earlier.summary().seed),
                false => story.clone(),
            },
            details: summary + &place.unwrap_or_default(),
        }
    };
    let items =
        Signal::derive(move || saves.read(|it| shelf.earlier(it).iter().map(&item).collect()));
    let key_at = move |at: usize| saves.read(|store| shelf.earlier(store)[at].0.clone());
    let bring_back = move |at: usize| {
        if let Err(cause) = saved.bring_back(&key_at(at)) {
            toast.show(format!(
                "That adventure {cause}, so it cannot be brought back."
            ));
        }
        on_close.run(());
    };
    let delete = move |at: usize| {
        let key = key_at(at);
        saves.change(|store| store.remove(&key));
    };
    view! { <SavesList items on_choose=bring_back on_delete=delete /> }
}
