//! A story as a link, to copy or to scan.

use leptos::html;
use leptos::prelude::*;
use workshop::sharing::{LONGEST_FOR_CHAT, QrCode, SharedStory};

use crate::ui::browser::{copy_text, is_local_file};
use crate::ui::widgets::{Button, Dialog, Look, Radio, Text, site_address};
use crate::ui::workshop::studio::Studio;

#[component]
pub fn AsLink(story: SharedStory) -> impl IntoView {
    // Nobody could play a story with mistakes.
    let is_starter =
        RwSignal::new(Studio::get().check.finding.read_untracked().value == "mistakes");
    let link = Memo::new(move |_| {
        let hash = if is_starter.get() {
            story.starter_hash()
        } else {
            story.hash(None)
        };
        if is_local_file() {
            hash
        } else {
            site_address() + &hash
        }
    });
    let option = move |(starter, words): (bool, &'static str)| {
        let is_chosen = Signal::derive(move || is_starter.get() == starter);
        view! { <Radio group="link" is_chosen on_choose=move || is_starter.set(starter)>{words}</Radio> }
    };
    let purpose = move || match is_starter.get() {
        true => "Whoever opens it gets a copy of their own in the editor, gaps and all.",
        false => "The whole story is inside the link. If you change the story, send a new one.",
    };
    view! {
        <div class="way-to-share">
            <h3>"Send a link"</h3>
            <fieldset class="options" aria-label="The link is">
                {[(false, "To play"), (true, "A starter for a class")].map(option)}
            </fieldset>
            <p class="desk-note"><Text value=purpose /></p>
            {move || view! { <Link link=link.get() /> }}
        </div>
    }
}

fn caution(link: &str) -> Option<String> {
    if is_local_file() {
        return Some(
            "This Lyrica is a file on your device, so this is only the end of a link, to put after \
             the address of another Lyrica."
                .to_owned(),
        );
    }
    (link.len() > LONGEST_FOR_CHAT).then(|| {
        format!(
            "This link is {} characters long, and some chat programs cut one of over \
             {LONGEST_FOR_CHAT}. If it arrives cut, press Download and send that file instead. It \
             opens in the Workshop on any device.",
            link.len()
        )
    })
}

#[component]
fn Link(link: String) -> impl IntoView {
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
        {caution(&link).map(|caution| view! { <p class="desk-note is-caution">{caution}</p> })}
        <div class="link-row">
            <input type="text" readonly aria-label="Link to your story" value=link.clone() node_ref=field on:focus=move |_| drop(select()) />
            <Button label="Share link" icon="link" look=Look::Primary on:click=copy />
        </div>
        <p class="desk-news" role="status"><Text value=move || news.get() /></p>
        {(!is_local_file()).then(|| view! { <ToScan link /> })}
    }
}

#[component]
fn ToScan(link: String) -> impl IntoView {
    let Some(code) = QrCode::of(&link) else {
        return view! { <p class="desk-note">"This story is too long for a QR code."</p> }
            .into_any();
    };
    let (code, is_large) = (StoredValue::new(code), RwSignal::new(false));
    let drawing = move || {
        let QrCode { side, path } = code.get_value();
        view! {
            <svg class="qr-code" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")>
                <path d=path />
            </svg>
        }
    };
    view! {
        {drawing()}
        <div class="button-row"><Button label="Show it larger" on:click=move |_| is_large.set(true) /></div>
        <Show when=move || is_large.get()>
            <Dialog title="Scan this" on_dismiss=move || is_large.set(false) class:to-scan=true>{drawing()}</Dialog>
        </Show>
    }
    .into_any()
}
