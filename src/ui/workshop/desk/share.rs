//! The dialog that sends a story to a friend: as a link, as a game in one file, or on paper.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use workshop::drafts::{Draft, without_comments};
use workshop::sharing::{SharedStory, file_name};

use super::link::AsLink;
use crate::ui::browser::download;
use crate::ui::widgets::{Button, Dialog, Notice, Text};
use crate::ui::workshop::open_draft::OpenDraft;
use crate::ui::workshop::printout::print;
use crate::ui::workshop::studio::Studio;

#[wasm_bindgen]
extern "C" {
    /// In assets/page/game-file.js.
    #[wasm_bindgen(catch, js_name = makeGameFile)]
    async fn make_game_file(hash: &str) -> Result<JsValue, JsValue>;
}

#[component]
pub fn ShareDialog(draft: OpenDraft, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let story = SharedStory::new(without_comments(&draft.text.read_untracked()));
    view! {
        <Dialog title="Share your story" on_dismiss=on_close>
            <Warning />
            <AsLink story=story.clone() />
            <AsGame hash=story.hash(None) name=Draft::name_for(&story.text) />
            <div class="way-to-share">
                <h3>"Put it on paper"</h3>
                <div class="button-row"><Button label="Print it, with its map" icon="print" on:click=move |_| print() /></div>
            </div>
        </Dialog>
    }
}

/// What the author should know before anyone else sees the story.
#[component]
fn Warning() -> impl IntoView {
    let check = Studio::get().check;
    let warning = Memo::new(move |_| {
        let finding = check.finding.read();
        Some(match finding.value.as_str() {
            _ if !check.is_current.get() => "It is still being checked.".to_owned(),
            "mistakes" => "It has mistakes, so nobody can play it until they are mended. You can \
                still hand it out as a starter."
                .to_owned(),
            "trap" | "unwinnable" => format!("{} You can still share it.", finding.words),
            _ => return None,
        })
    });
    view! {
        <Show when=move || warning.read().is_some()>
            <Notice message=move || warning.get().unwrap_or_default() />
        </Show>
    }
}

#[component]
fn AsGame(hash: String, name: String) -> impl IntoView {
    let news = RwSignal::new(String::new());
    let save = move |_| {
        news.set("Making the file…".to_owned());
        let (hash, name) = (hash.clone(), file_name(&name, "html"));
        leptos::task::spawn_local(async move {
            let page = make_game_file(&hash).await.ok();
            news.try_set(match page.and_then(|page| page.as_string()) {
                Some(page) => {
                    download(&name, page.as_bytes());
                    format!("Look for “{name}” in your downloads.")
                }
                None => "The file could not be made. Try again when you are online.".to_owned(),
            });
        });
    };
    view! {
        <div class="way-to-share">
            <h3>"Send a game"</h3>
            <p class="desk-note">
                "One file that plays on a computer from a double-click, with no internet. An iPhone or iPad \
                 cannot run it, so send those the link."
            </p>
            <div class="button-row">
                <Button label="Save as a game" icon="download" on:click=save />
            </div>
            <p class="desk-news" role="status"><Text value=news /></p>
        </div>
    }
}
