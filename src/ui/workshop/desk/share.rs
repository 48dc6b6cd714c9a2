//! The dialog that sends a story to a friend: as a link, or as a game in one file.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use workshop::drafts::Draft;
use workshop::sharing::{LONGEST_FOR_CHAT, SharedStory, file_name};

use crate::ui::browser::{copy_text, download, is_local_file};
use crate::ui::widgets::{Button, Dialog, Look, Notice, Text, site_address};
use crate::ui::workshop::open_draft::OpenDraft;
use crate::ui::workshop::studio::Studio;

#[wasm_bindgen]
extern "C" {
    /// In assets/page/game-file.js.
    #[wasm_bindgen(catch, js_name = makeGameFile)]
    async fn make_game_file(hash: &str) -> Result<JsValue, JsValue>;
}

#[component]
pub fn ShareDialog(draft: OpenDraft, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let story = SharedStory::new(draft.text.get_untracked());
    view! {
        <Dialog title="Share your story" on_dismiss=on_close>
            <Warning />
            <AsLink hash=story.hash(None) />
            <AsGame hash=story.hash(None) name=Draft::name_for(&story.text) />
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
            "mistakes" => "It has mistakes, so nobody can play it until you mend them.".to_owned(),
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
fn AsLink(hash: String) -> impl IntoView {
    let link = match is_local_file() {
        true => hash,
        false => site_address() + &hash,
    };
    let caution = if is_local_file() {
        Some(
            "This Lyrica is a file on your device, so this is only the end of a link, to put after \
             the address of another Lyrica. Save as a game is easier."
                .to_owned(),
        )
    } else {
        (link.len() > LONGEST_FOR_CHAT).then(|| {
            format!(
                "This link is {} characters long, and some chat programs cut one of over \
                 {LONGEST_FOR_CHAT}. Save as a game, and send that file instead.",
                link.len()
            )
        })
    };
    let (news, field) = (RwSignal::new(""), NodeRef::<html::Input>::new());
    let select = move || field.get_untracked().inspect(|field| field.select());
    let copied = link.clone();
    let copy = move |_| {
        copy_text(&copied, move |is_copied| {
            news.try_set(match is_copied {
                true => "Link copied. Paste it into a message.",
                false => "This browser would not copy the link. Copy it from the box.",
            });
        });
    };
    view! {
        <div class="way-to-share">
            <h3>"Send a link"</h3>
            <p class="desk-note">"The whole story is inside the link. If you change the story, send a new one."</p>
            {caution.map(|caution| view! { <p class="desk-note is-caution">{caution}</p> })}
            <div class="link-row">
                <input type="text" readonly aria-label="Link to your story" value=link node_ref=field on:focus=move |_| drop(select()) />
                <Button label="Share link" icon="link" look=Look::Primary on:click=copy />
            </div>
            <p class="desk-news" role="status"><Text value=move || news.get() /></p>
        </div>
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
            <h3>"Send a file"</h3>
            <p class="desk-note">"One file that plays your story from a double-click, with no internet."</p>
            <div class="button-row">
                <Button label="Save as a game" icon="download" on:click=save />
            </div>
            <p class="desk-news" role="status"><Text value=news /></p>
        </div>
    }
}
