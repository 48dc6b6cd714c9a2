//! The dialog in which a kept warrior is renamed.

use arena::{Name, Warrior};
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::changes::Roster;
use crate::ui::widgets::{Button, Dialog, Look, TextField};

#[component]
pub fn RenameDialog(
    warrior: Warrior,
    /// Gets the warrior under its new name, or `None` if the player thought better of it.
    #[prop(into)]
    on_close: Callback<(Option<Warrior>,)>,
) -> impl IntoView {
    let roster = Roster::get();
    let (typed, field) = (RwSignal::new(warrior.name.to_string()), NodeRef::new());
    let error = RwSignal::new(None);
    let rename = move || {
        let name = Name::new(&typed.get()).map_err(|error| error.to_string())?;
        (roster.rename(&warrior, name)).map_err(|error| error.to_string())
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match rename() {
            Ok(renamed) => on_close.run((Some(renamed),)),
            Err(cause) => error.set(Some(cause)),
        }
    };
    view! {
        <Dialog title="Rename" first_field=field on_dismiss=move || on_close.run((None,))>
            <form class="rename" on:submit=submit on:input=move |_| error.set(None)>
                <TextField id="new-name" value=typed error node_ref=field>"New name"</TextField>
                <Button label="Save name" look=Look::Primary submit=true />
            </form>
        </Dialog>
    }
}
