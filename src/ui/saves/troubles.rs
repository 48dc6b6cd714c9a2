//! Tells the player whenever something is not being saved, and offers the ways out.

use leptos::prelude::*;

use super::backup::export_button;
use super::{Arrival, Saves};
use crate::save::{Slot, Trouble};
use crate::ui::browser::{download, focus};
use crate::ui::toast::Toast;
use crate::ui::widgets::{alert, button, group, live};

#[component]
pub fn Troubles() -> impl IntoView {
    let saves = Saves::get();
    // A memo, so that the same alert is not drawn and read out again after every turn.
    let troubles = Memo::new(move |_| {
        saves.anything_changed.track();
        let store = saves.store.read_value();
        let mut troubles: Vec<(Slot, Trouble)> = Vec::new();
        for slot in Slot::ALL {
            let is_told = |trouble: &Trouble| {
                matches!(trouble, Trouble::Storage(_))
                    && troubles.iter().any(|told| told.1 == *trouble)
            };
            if let Some(trouble) = store.trouble(slot).filter(|trouble| !is_told(trouble)) {
                troubles.push((slot, trouble.clone()));
            }
        }
        troubles
    });
    live(move || {
        let notices = troubles
            .get()
            .into_iter()
            .map(|(slot, trouble)| notice(saves, slot, trouble));
        group("troubles", notices.collect())
    })
}

fn notice(saves: Saves, slot: Slot, trouble: Trouble) -> AnyView {
    let toast = Toast::get();
    let name = slot.name();
    let keep_ours = move || {
        let kept = saves.store.write_value().keep_ours(slot);
        if let Err(cause) = kept {
            toast.show(&format!("The old save could not be set aside: {cause}."));
        }
        saves.notify(slot);
        focus("h1");
    };
    match trouble {
        Trouble::Storage(cause) => alert(
            &format!(
                "Your game is not being saved: {cause}. You can play on, and export it to keep it."
            ),
            vec![export_button(saves)],
        ),
        Trouble::Unreadable(cause) => {
            let download_it = move || {
                download(
                    &format!("lyrica-{name}.txt"),
                    &saves.store.read_value().raw(slot),
                );
            };
            alert(
                &format!(
                    "Your {name} save {cause}. It is kept as it is, and new changes are not being saved until you set it aside."
                ),
                vec![
                    button("button", "download", "Download it", download_it),
                    button("button", "", "Set it aside", keep_ours),
                ],
            )
        }
        Trouble::Conflict => {
            let take_theirs = move || {
                saves.store.write_value().take_theirs(slot);
                saves.replaced(slot, Arrival::FromOtherTab);
                focus("h1");
            };
            alert(
                &format!(
                    "Another tab has changed your {name}, so this one is not being saved. Which do you want to keep?"
                ),
                vec![
                    button("button", "", "Keep this tab's", keep_ours),
                    button("button", "", "Use the other tab's", take_theirs),
                    export_button(saves),
                ],
            )
        }
    }
}
