//! Tells the player whenever something is not being saved, and offers the ways out.

use leptos::prelude::*;

use super::backup::export_button;
use super::{Arrival, Saves};
use crate::save::{FormatError, Slot, Trouble};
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
    let keep_ours = move |label, done: &'static str| {
        button("button", "", label, move || {
            let kept = saves.store.write_value().keep_ours(slot);
            match kept {
                Ok(()) => toast.show(done),
                Err(cause) => toast.show(&format!("It could not be set aside: {cause}.")),
            }
            saves.notify(slot);
            focus("h1");
        })
    };
    match trouble {
        Trouble::Storage(cause) => alert(
            &format!(
                "Your game is not being saved, because {cause}. You can play on. Before you leave, press Export to keep it as a file."
            ),
            vec![export_button(saves)],
        ),
        Trouble::Unreadable(cause) => {
            let download_it = move || {
                let raw = saves.store.read_value().raw(slot);
                download(&format!("lyrica-{name}.txt"), &raw);
            };
            let advice = match cause {
                FormatError::Damaged(_) => "",
                FormatError::Newer(_) => " Go online and reload to update Lyrica.",
            };
            alert(
                &format!(
                    "Your {name} save {cause}.{advice} It has not been deleted, but a new one cannot be saved until you set it aside."
                ),
                vec![
                    button("button", "download", "Download it", download_it),
                    keep_ours(
                        "Set it aside",
                        "Set aside. You can still download it from Settings and saves.",
                    ),
                ],
            )
        }
        Trouble::Conflict => {
            let take_theirs = move || {
                let taken = saves.store.write_value().take_theirs(slot);
                match taken {
                    true => saves.replaced(slot, Arrival::FromOtherTab),
                    false => saves.notify(slot),
                }
                focus("h1");
            };
            alert(
                &format!(
                    "This tab and another have both changed your {name}. Only one can be saved. Which do you want to keep?"
                ),
                vec![
                    keep_ours("Keep this tab's", "You kept this tab's."),
                    button("button", "", "Use the other tab's", take_theirs),
                    export_button(saves),
                ],
            )
        }
    }
}
