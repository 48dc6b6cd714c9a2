//! The buttons above the text: the four that this kind of story needs most, and a way to the rest.

use leptos::prelude::*;
use workshop::forms::Form;

use super::picture::{Easel, PictureDialog};
use super::studio::Studio;
use crate::ui::browser::after_render;
use crate::ui::widgets::{Dialog, Icon};

#[component]
pub fn Toolbar() -> impl IntoView {
    let studio = Studio::get();
    let genre = Memo::new(move |_| studio.check.outline.read().genre);
    let (easel, shows_more) = (Easel::new(studio), RwSignal::new(false));
    let tool = move |form: Form| {
        let entry = form.entry();
        view! { <Tool word=entry.word name=entry.title icon=entry.icon on:click=move |_| studio.ask(form, None) /> }
    };
    view! {
        <div class="toolbar" role="group" aria-label="Add to the story">
            <span class="toolbar-label" aria-hidden="true">"Add"</span>
            <For each=move || genre.get().entry().toolbar key=|form| *form children=tool />
            <Tool word="Picture" name="Add a picture" icon="picture" on:click=move |_| easel.open(studio) />
            <Tool word="More" name="More to add or change" icon="more" on:click=move |_| shows_more.set(true) />
            <Tool word="Undo" name="Undo the last edit" icon="undo" on:click=move |_| studio.undo() />
        </div>
        <Show when=move || shows_more.get()>
            <More at_hand=genre.get_untracked().entry().toolbar on_close=move || shows_more.set(false) />
        </Show>
        <ShowLet some=easel.sitters let:sitters>
            <PictureDialog easel sitters />
        </ShowLet>
    }
}

#[component]
fn Tool(word: &'static str, name: &'static str, icon: &'static str) -> impl IntoView {
    view! {
        <button type="button" class="pad" aria-label=name title=name>
            <Icon name=icon />
            <span>{word}</span>
        </button>
    }
}

#[component]
fn More(at_hand: [Form; 4], #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let studio = Studio::get();
    let row = move |&form: &Form| {
        let ask = move |_| {
            on_close.run(());
            // By then the focus is back on the toolbar, for the form to return it to.
            after_render(move || studio.ask(form, None));
        };
        view! {
            <button type="button" class="starter" on:click=ask>
                <Icon name=form.entry().icon />
                <strong>{form.entry().title}</strong>
                " "
                <span class="aside">{form.entry().purpose}</span>
            </button>
        }
    };
    view! {
        <Dialog title="More" on_dismiss=on_close>
            {Form::ALL.iter().filter(|it| !at_hand.contains(it)).map(row).collect_view()}
        </Dialog>
    }
}
