//! An emoji as a picture.

use leptos::prelude::*;
use story::Picture;
use web_sys::SubmitEvent;
use workshop::pictures::{EMOJI, emoji};

use crate::ui::widgets::{Button, TextField};

#[component]
pub fn EmojiPicker(pick: Callback<Picture>) -> impl IntoView {
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match emoji(&typed.get()) {
            Some(picture) => pick.run(picture),
            None => error.set(Some("Type one emoji here, and no words.".to_owned())),
        }
    };
    let button = move |emoji: &'static str| {
        view! { <button type="button" on:click=move |_| pick.run(Picture::read(emoji))>{emoji}</button> }
    };
    view! {
        <form class="field-row" on:submit=submit>
            <TextField id="emoji" value=typed error node_ref=NodeRef::new()>"Type any emoji, or pick one below"</TextField>
            <Button label="Use it" submit=true />
        </form>
        <div class="gallery of-emoji">{EMOJI.split(' ').map(button).collect_view()}</div>
    }
}
