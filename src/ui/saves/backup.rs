//! Export and import: everything in one file.

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::{Arrival, Saves};
use crate::save::Contents;
use crate::save::backup::{self, ImportError, MAX_BYTES};
use crate::ui::art::icon;
use crate::ui::browser::download;
use crate::ui::dialog::{Dialog, Question};
use crate::ui::toast::Toast;
use crate::ui::widgets::{alert, button, group, live, nothing, paragraph, subheading};

pub fn export_button(saves: Saves) -> AnyView {
    button("button", "download", "Export", move || {
        download(
            "lyrica-backup.json",
            &backup::write(saves.store.read_value().contents()),
        );
    })
}

pub fn backup_panel() -> AnyView {
    let (saves, dialog, toast) = (Saves::get(), Dialog::get(), Toast::get());
    let refusal = RwSignal::new(None::<ImportError>);
    let choose_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // Emptied, so that choosing the same file again is a change too.
        input.set_value("");
        refusal.set(None);
        leptos::task::spawn_local(async move {
            match read_file(file).await {
                Ok(contents) => confirm_import(contents, saves, dialog, toast),
                Err(error) => drop(refusal.try_set(Some(error))),
            }
        });
    };
    let import = view! {
        <label class="button">
            {icon("upload")} "Import"
            <input class="visually-hidden" type="file" accept=".json,.txt,application/json" on:change=choose_file />
        </label>
    };

    let mut buttons = vec![export_button(saves), import.into_any()];
    let set_aside = saves.store.read_value().saves_set_aside();
    if !set_aside.is_empty() {
        buttons.push(button(
            "button",
            "download",
            "Download saves set aside",
            move || {
                download("lyrica-set-aside.txt", &set_aside);
            },
        ));
    }
    let explain = |error| alert(&format!("{error} Nothing was changed."), Vec::new());
    let parts = vec![
        subheading("Your saves"),
        paragraph(
            "aside",
            "Everything saves itself in this browser. Export it as a file to keep it safe, or to move it to another browser.",
        ),
        group("button-row", buttons),
        live(move || refusal.get().map_or_else(nothing, explain)),
    ];
    group("backup", parts)
}

async fn read_file(file: File) -> Result<Contents, ImportError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| ImportError::Unopened)?;
    backup::read(&js_sys::Uint8Array::new(&buffer).to_vec())
}

fn confirm_import(contents: Contents, saves: Saves, dialog: Dialog, toast: Toast) {
    let slots = contents.filled_slots();
    let names: Vec<&str> = slots.iter().map(|slot| slot.name()).collect();
    let question = Question {
        title: "Import this backup?",
        detail: format!(
            "The file has: {}. Importing it replaces the ones that you have here now.",
            names.join(", ")
        ),
        yes: "Replace",
        no: "Cancel",
    };
    dialog.ask(question, move |agreed| {
        if agreed {
            saves.store.write_value().import(contents.clone());
            for &slot in &slots {
                saves.replaced(slot, Arrival::Imported);
            }
            toast.show("Backup imported.");
        }
    });
}
