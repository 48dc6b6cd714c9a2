//! The dialog in which a draft is renamed.

use leptos::prelude::*;
use store::Key;
use web_sys::SubmitEvent;
use workshop::drafts;

use crate::ui::saves::Saves;
use crate::ui::widgets::{Button, Dialog, Look, TextField};

#[component]
pub fn RenameDialog(
    draft: Key,
    name: String,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (saves, typed, field) = (Saves::get(), RwSignal::new(name), NodeRef::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        saves.change(|store| drafts::label(store, &draft, &|it| it.rename(&typed.read())));
        on_close.run(());
    };
    view! {
        <Dialog title="Rename" first_field=field on_dismiss=on_close>
            <form class="rename" on:submit=submit>
                <TextField id="new-name" value=typed node_ref=field>"New name"</TextField>
                <Button label="Save name" look=Look::Primary submit=true />
            </form>
            <p class="desk-note">"Only you see this name. Players see the title on the “story:” line."</p>
        </Dialog>
    }
}
