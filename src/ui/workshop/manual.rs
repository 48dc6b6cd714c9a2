//! The guide and the reference. They are pages of docs/, which the packager has turned into HTML.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::studio::Studio;
use crate::ui::browser::{fetch_text, focus_in_place};
use crate::ui::widgets::{Button, Look, Notice};

const GUIDE: &str = "workshop-guide";

#[component]
pub fn ManualPane() -> impl IntoView {
    let studio = Studio::get();
    let scroller = NodeRef::<html::Div>::new();
    let (page, html) = (
        RwSignal::new(GUIDE.to_owned()),
        RwSignal::new(String::new()),
    );
    let has_failed = RwSignal::new(false);
    let open = move |name: String| {
        page.set(name.clone());
        leptos::task::spawn_local(async move {
            let fetched = fetch_text(&format!("manual/{name}.txt")).await;
            if page.try_get_untracked() == Some(name) {
                has_failed.set(fetched.is_none());
                html.set(fetched.unwrap_or_default());
                focus_in_place(scroller);
                scroller.get_untracked().inspect(|it| it.set_scroll_top(0));
            }
        });
    };
    open(GUIDE.to_owned());
    let follow = move |tap: MouseEvent| {
        let tapped: Element = event_target(&tap);
        let within = |selector| tapped.closest(selector).ok().flatten();
        let example = within("[data-example]").and_then(|it| it.previous_element_sibling());
        if let Some(name) = within("[data-manual]").and_then(|it| it.get_attribute("data-manual")) {
            open(name);
        } else if let Some(text) = example.and_then(|it| it.text_content()) {
            studio.draft.start(text);
        }
    };
    view! {
        <Show when=move || *page.read() != GUIDE>
            <Button label="Back to the guide" icon="step-back" look=Look::Quiet on:click=move |_| open(GUIDE.to_owned()) />
        </Show>
        <Show when=move || has_failed.get()>
            <Notice message="This page could not be downloaded. Check your connection.">
                <Button label="Try again" on:click=move |_| open(page.get()) />
            </Notice>
        </Show>
        <div class="manual" role="region" aria-label="Guide" tabindex="0" node_ref=scroller inner_html=html on:click=follow></div>
    }
}
