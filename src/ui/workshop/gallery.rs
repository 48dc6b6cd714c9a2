//! Every scene and thing that the page can draw, to pick from.

use leptos::prelude::*;
use workshop::additions::Choice;
use workshop::pictures::{Sitter, likeliest, set_picture};

use super::add::Picker;
use super::drawings::drawings;
use super::studio::Studio;
use crate::ui::stories;
use crate::ui::widgets::{Dialog, Picture};

#[component]
pub fn Gallery(sitters: Vec<Sitter>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let studio = Studio::get();
    let chosen = RwSignal::new(likeliest(&sitters, studio.caret_line()).to_string());
    let choice = |(index, sitter): (usize, &Sitter)| Choice {
        answer: index.to_string(),
        words: sitter.name.clone(),
    };
    let choices = sitters.iter().enumerate().map(choice).collect();
    let sitter = Memo::new(move |_| sitters[chosen.read().parse().unwrap_or(0)].clone());
    let symbols = move || drawings(sitter.read().is_place);
    let frame = move |symbol: String| {
        let name = symbol
            .split_once('-')
            .map_or("", |(_, name)| name)
            .to_owned();
        let caption = caption(&name);
        let pick = move |_| {
            studio.apply(set_picture(&studio.text(), &sitter.get(), &name));
            on_close.run(());
        };
        view! { <button type="button" on:click=pick><Picture class="drawing" symbol /> {caption}</button> }
    };
    view! {
        <Dialog title="Add a picture" on_dismiss=on_close>
            <div class="addition"><Picker id="sitter" label="A picture for" value=chosen choices /></div>
            <div class="gallery" class:of-things=move || !sitter.read().is_place>
                <For each=symbols key=Clone::clone children=frame />
            </div>
            <Show when=move || symbols().is_empty()>
                <p>"The pictures have not arrived yet. Check your connection, and try again."</p>
            </Show>
        </Dialog>
    }
}

/// A drawing's name, without that of the story that it was made for.
fn caption(name: &str) -> String {
    let short = stories::shipped().find_map(|story| name.strip_prefix(story.as_str()));
    short.unwrap_or(name).replace('-', " ").trim().to_owned()
}
