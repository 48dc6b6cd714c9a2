//! The guide and the reference. They are pages of docs/, which the packager has turned into HTML.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::studio::Studio;
use crate::ui::browser::{Mounted, after_render, fetch_text, focus_in_place};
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
    // `target` is a page's name, perhaps with a `#` and one of its headings.
    let open = move |target: String, takes_focus: bool| {
        let (name, heading) = target.split_once('#').unwrap_or((&target, ""));
        let (name, heading) = (name.to_owned(), format!("[data-heading='{heading}']"));
        page.set(name.clone());
        leptos::task::spawn_local(async move {
            let fetched = fetch_text(&format!("manual/{name}.txt")).await;
            if page.try_get_untracked() == Some(name) {
                has_failed.set(fetched.is_none());
                html.set(fetched.unwrap_or_default());
                if takes_focus {
                    focus_in_place(scroller);
                }
                after_render(move || _ = turn_to(scroller, &heading));
            }
        });
    };
    // Each kind of story has its own path through the guide.
    let genre = Memo::new(move |_| studio.check.outline.read().genre);
    let path = move || format!("{GUIDE}#{}", genre.get_untracked().entry().path);
    let opened_for = StoredValue::new(genre.get_untracked());
    open(path(), true);
    Effect::new(move || {
        let genre = genre.get();
        studio.pane.track();
        studio.is_writing.track();
        // What is hidden cannot be scrolled, so this waits until the guide is on show.
        after_render(move || {
            let is_shown = scroller.element().is_some_and(|it| it.client_width() > 0);
            if is_shown && opened_for.get_value() != genre && *page.read_untracked() == GUIDE {
                opened_for.set_value(genre);
                open(path(), false);
            }
        });
    });
    let follow = move |tap: MouseEvent| {
        let tapped: Element = event_target(&tap);
        let within = |selector| tapped.closest(selector).ok().flatten();
        let example = within("[data-example]").and_then(|it| it.previous_element_sibling());
        if let Some(name) = within("[data-manual]").and_then(|it| it.get_attribute("data-manual")) {
            open(name, true);
        } else if let Some(text) = example.and_then(|it| it.text_content()) {
            studio.draft.start(text);
        }
    };
    view! {
        <Show when=move || *page.read() != GUIDE>
            <Button label="Back to the guide" icon="step-back" look=Look::Quiet on:click=move |_| open(path(), true) />
        </Show>
        <Show when=move || has_failed.get()>
            <Notice message="This page could not be downloaded. Check your connection.">
                <Button label="Try again" on:click=move |_| open(page.get(), true) />
            </Notice>
        </Show>
        <div class="manual" role="region" aria-label="Guide" tabindex="0" node_ref=scroller inner_html=html on:click=follow></div>
    }
}

fn turn_to(scroller: NodeRef<html::Div>, heading: &str) -> Option<()> {
    let frame = scroller.element()?;
    frame.set_scroll_top(0);
    let top_of = |it: &Element| it.get_bounding_client_rect().top() as i32;
    let heading = frame.query_selector(heading).ok()??;
    frame.set_scroll_top(top_of(&heading) - top_of(&frame));
    Some(())
}
