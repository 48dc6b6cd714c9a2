//! Shows what a backup would add to what is here, and asks before it does.

use adventure::saves::Handover;
use backup::Preview;
use base::text::counted;
use leptos::prelude::*;

use crate::ui::stories::name_of;
use crate::ui::widgets::{Button, Dialog, Look, Unseen};

#[component]
pub fn ImportQuestion(
    preview: Preview,
    /// Gets whether to take the file's settings too.
    #[prop(into)]
    on_import: Callback<(bool,)>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let rows = preview.rows.iter().map(|row| {
        view! { <tr><th scope="row">{row.title}</th><td>{row.here}</td><td>{row.new}</td></tr> }
    });
    let table = (!preview.rows.is_empty()).then(|| {
        view! {
            <table class="figures">
                <thead>
                    <tr>
                        <th scope="col"><Unseen>"Save"</Unseen></th>
                        <th scope="col">"Here now"</th>
                        <th scope="col">"New from the file"</th>
                    </tr>
                </thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        }
    });
    let takes_settings = RwSignal::new(preview.settings.is_some() && !preview.has_own_settings);
    let settings = preview.settings.map(|theirs| {
        view! {
            <label class="tick">
                <input type="checkbox" bind:checked=takes_settings />
                {format!("Use its settings too: {theirs}")}
            </label>
        }
    });
    let sentences = consequences(&preview).into_iter();
    view! {
        <Dialog title="Import this backup?" on_dismiss=on_cancel>
            {table}
            <div class="consequences">{sentences.map(|it| view! { <p>{it}</p> }).collect_view()}</div>
            {settings}
            <div class="button-row">
                <Button label="Cancel" on:click=move |_| on_cancel.run(()) />
                <Button label="Import it" look=Look::Primary on:click=move |_| on_import.run((takes_settings.get(),)) />
            </div>
        </Dialog>
    }
}

fn consequences(preview: &Preview) -> Vec<String> {
    let mut sentences = vec![match preview.rows.iter().any(|row| row.new > 0) {
        true => "Every game, story and warrior that you have here is kept.".to_owned(),
        false => "It has no games, stories or warriors that you do not have already.".to_owned(),
    }];
    sentences.extend(preview.handovers.iter().filter_map(describe));
    if preview.unreadable > 0 {
        let saves = counted(preview.unreadable, "save");
        sentences.push(format!(
            "It also has {saves} that could not be read, to be set aside."
        ));
    }
    sentences
}

/// A shared story or a checkpoint needs no mention unless it takes the place of ours.
fn describe(handover: &Handover) -> Option<String> {
    let (name, theirs) = (name_of(handover.story), handover.theirs);
    let is_minor = handover.is_checkpoint || handover.story.fingerprint().is_some();
    Some(match handover.ours {
        Some(_) if handover.is_checkpoint => format!(
            "{name}: “restore” will go to the file’s checkpoint. Yours is kept under Earlier \
             adventures."
        ),
        Some(ours) => format!(
            "{name}: you will play the file’s game ({theirs}). Yours ({ours}) is kept under Earlier \
             adventures."
        ),
        None if is_minor => return None,
        None => format!("{name}: you will play the file’s game ({theirs})."),
    })
}
