//! The part of Settings that is about saves.

use backup::Holding;
use base::text::grouped;
use leptos::prelude::*;
use store::{Key, Store};

use super::export::ExportButton;
use super::import::ImportButton;
use super::keeping::KeepingAdvice;
use super::signals::Saves;
use crate::ui::browser::download;
use crate::ui::widgets::{Button, Question, Text, Unseen};

#[component]
pub fn SavesPanel(on_imported: Callback<()>) -> impl IntoView {
    let saves = Saves::get();
    saves.change(backup::open_all);
    let obstacle =
        Memo::new(move |_| saves.read(|store| store.error(store.unsaved_work().first()?).cloned()));
    let standing = move || match obstacle.get() {
        Some(cause) => {
            format!(
                "Not everything is being saved, because {cause}. Export keeps it all as a file."
            )
        }
        None => "Saves stay in this browser. Export them as a file to keep them safe, or to move \
                 them to another browser."
            .to_owned(),
    };
    view! {
        <div class="backup">
            <h3>"Your saves"</h3>
            <p class=move || if obstacle.read().is_some() { "notice" } else { "aside" } role="status">
                <Text value=standing />
            </p>
            <KeepingAdvice />
            <div class="button-row">
                <ExportButton />
                <ImportButton on_imported />
            </div>
            <Inventory />
            <SetAside />
        </div>
    }
}

/// What is kept, and how much room it takes.
#[component]
fn Inventory() -> impl IntoView {
    let saves = Saves::get();
    let inventory = Memo::new(move |_| saves.read(backup::inventory));
    let row = |title: &'static str, count: String, bytes: usize| {
        let room = format!("{}\u{a0}KB", grouped(bytes.div_ceil(1000) as u32));
        view! { <tr><th scope="row">{title}</th><td>{count}</td><td>{room}</td></tr> }
    };
    let table = move |inventory: backup::Inventory| {
        let holding = |it: &Holding| row(it.title, grouped(it.count as u32), it.bytes);
        view! {
            <table class="figures">
                <thead>
                    <tr>
                        <th scope="col">"Kept here"</th>
                        <th scope="col"><Unseen>"How many"</Unseen></th>
                        <th scope="col">"Room"</th>
                    </tr>
                </thead>
                <tbody>
                    {inventory.holdings.iter().map(holding).collect_view()}
                    {(inventory.history > 0).then(|| row("Text of play, earlier versions", String::new(), inventory.history))}
                    {row("In all", String::new(), inventory.total)}
                </tbody>
            </table>
            <p class="aside">
                "A browser has room for about 5,000 KB. If that runs out, the oldest text of play \
                and earlier versions make way. Nothing else goes unless you delete it."
            </p>
        }
    };
    view! { <For each=move || [inventory.get()] key=Clone::clone children=table /> }
}

/// The saves that could not be read, if there are any.
#[component]
fn SetAside() -> impl IntoView {
    let saves = Saves::get();
    let text = Memo::new(move |_| {
        let entry = |(key, text): &(Key, String)| format!("{}\n{text}\n", key.as_str());
        saves.read(|store| store.leftovers().iter().map(entry).collect::<String>())
    });
    let is_asking = RwSignal::new(false);
    let answer = move |agreed: bool| {
        is_asking.set(false);
        if agreed {
            saves.change(Store::discard_leftovers);
        }
    };
    view! {
        <Show when=move || !text.read().is_empty()>
            <div class="button-row">
                <Button
                    label="Download saves set aside"
                    icon="download"
                    on:click=move |_| download("lyrica-set-aside.txt", text.read().as_bytes())
                />
                <Button label="Delete saves set aside" icon="trash" on:click=move |_| is_asking.set(true) />
            </div>
        </Show>
        <Show when=move || is_asking.get()>
            <Question title="Delete the saves set aside?" yes="Delete them" no="Keep them" on_answer=answer>
                <p>"Lyrica could not read them, but someone might mend them. Deleting makes room, and cannot be undone."</p>
            </Question>
        </Show>
    }
}
