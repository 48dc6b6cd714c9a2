//! Whose picture it is, and the three ways to make one.

use leptos::prelude::*;
use story::Picture;
use workshop::canvas::Canvas;
use workshop::forms::choice;
use workshop::pictures::{Sitter, set_picture};

use super::drawing::Drawing;
use super::easel::Easel;
use super::emoji::EmojiPicker;
use super::gallery::Gallery;
use crate::ui::widgets::{Dialog, Radio};
use crate::ui::workshop::form::Picker;
use crate::ui::workshop::studio::Studio;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Drawn,
    Emoji,
    Gallery,
}

#[component]
pub fn PictureDialog(easel: Easel, sitters: Vec<Sitter>) -> impl IntoView {
    let studio = Studio::get();
    let numbered = sitters.iter().enumerate();
    let choices = numbered
        .map(|(index, it)| choice(index.to_string(), &it.name))
        .collect();
    let sitter = Memo::new(move |_| sitters[easel.chosen.read().parse().unwrap_or(0)].clone());
    Effect::new(move || {
        easel.sitter_name.set(sitter.get().name);
        let canvas = Canvas::of(sitter.read().picture.as_ref());
        if easel.past.read_untracked().is_empty() {
            easel.canvas.set(canvas);
        }
    });
    let close = move || easel.sitters.set(None);
    let pick = Callback::new(move |picture: Picture| {
        studio.apply(set_picture(&studio.text(), &sitter.get(), &picture));
        easel.past.set(Vec::new());
        close();
    });
    let source = RwSignal::new(Source::Drawn);
    let option = move |(this, words): (Source, &'static str)| {
        let is_chosen = Signal::derive(move || source.get() == this);
        view! { <Radio group="source" is_chosen on_choose=move || source.set(this)>{words}</Radio> }
    };
    let sources = [
        (Source::Drawn, "Draw it"),
        (Source::Emoji, "Emoji"),
        (Source::Gallery, "Ours"),
    ];
    let panel = move || match source.get() {
        Source::Drawn => view! { <Drawing easel pick /> }.into_any(),
        Source::Emoji => view! { <EmojiPicker pick /> }.into_any(),
        Source::Gallery => view! { <Gallery kind=sitter.read().drawings pick /> }.into_any(),
    };
    view! {
        <Dialog title="Add a picture" on_dismiss=close class:picture-dialog=true>
            <div class="addition"><Picker id="sitter" label="A picture for" value=easel.chosen choices /></div>
            <fieldset class="options" aria-label="Kind of picture">{sources.map(option)}</fieldset>
            {panel}
        </Dialog>
    }
}
