//! The buttons above the text.

use leptos::prelude::*;
use workshop::additions::{Addition, Question};
use workshop::pictures::{Sitter, sitters};

use super::add::AddDialog;
use super::gallery::Gallery;
use super::studio::Studio;
use crate::ui::widgets::{Icon, Toast};

#[component]
pub fn Toolbar() -> impl IntoView {
    let (studio, toast) = (Studio::get(), Toast::get());
    let form = RwSignal::new(None::<(Addition, Vec<Question>)>);
    let gallery = RwSignal::new(None::<Vec<Sitter>>);
    let adder = move |&addition: &Addition| {
        let (word, name) = *addition.entry();
        let icon = match addition {
            Addition::Place => "house",
            Addition::Exit => "door",
            Addition::Thing => "key",
            Addition::Person => "person",
            Addition::Rule => "bolt",
        };
        let ask = move |_| match addition.questions(&studio.text(), studio.caret_line()) {
            Ok(questions) => form.set(Some((addition, questions))),
            Err(why_not) => toast.show(why_not),
        };
        view! { <Tool word name icon on:click=ask /> }
    };
    let open_gallery = move |_| match sitters(&studio.text()) {
        sitters if sitters.is_empty() => toast.show("A picture needs a place. Add a place first."),
        sitters => gallery.set(Some(sitters)),
    };
    view! {
        <div class="toolbar" role="group" aria-label="Add to the story">
            <span class="toolbar-label" aria-hidden="true">"Add"</span>
            {Addition::ALL.iter().map(adder).collect_view()}
            <Tool word="Picture" name="Add a picture" icon="picture" on:click=open_gallery />
            <Tool word="Undo" name="Undo the last edit" icon="undo" on:click=move |_| studio.undo() />
        </div>
        <ShowLet some=form let((addition, questions))>
            <AddDialog addition questions on_close=move || form.set(None) />
        </ShowLet>
        <ShowLet some=gallery let:sitters>
            <Gallery sitters on_close=move || gallery.set(None) />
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
