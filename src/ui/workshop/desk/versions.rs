//! The earlier versions of the open draft, to look at and bring back.

use base::text::counted;
use leptos::prelude::*;
use workshop::Edit;
use workshop::drafts::{Draft, MOST_VERSIONS, Version};

use crate::ui::browser::local_time;
use crate::ui::widgets::{Button, Dialog, Look};
use crate::ui::workshop::open_draft::OpenDraft;
use crate::ui::workshop::studio::Studio;

#[component]
pub fn VersionsDialog(draft: OpenDraft, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let studio = Studio::get();
    let versions = untrack(|| draft.read(|it| it.versions.clone())).unwrap_or_default();
    let chosen = RwSignal::new(None::<Version>);
    let row = move |version: Version| {
        let lines = counted(version.text.lines().count(), "line");
        view! {
            <li>
                <button type="button" class="draft" on:click={
                    let version = version.clone();
                    move |_| chosen.set(Some(version.clone()))
                }>
                    <bdi>{format!("Until {}", local_time(version.until))}</bdi>
                    <span><bdi>{Draft::name_for(&version.text)}</bdi> {format!(" · {lines}")}</span>
                </button>
            </li>
        }
    };
    let rows: Vec<_> = versions.list().into_iter().map(row).collect();
    let note = match rows.is_empty() {
        true => {
            "None yet. A version is kept every few minutes as you write, and before you delete \
                 much."
                .to_owned()
        }
        false => format!(
            "Up to {MOST_VERSIONS} are kept: one every few minutes as you write, and one before you \
             delete much. Pick one to look at it."
        ),
    };
    let loss = versions.has_lost_some.then(|| {
        view! { <p class="desk-note is-caution">"Some older versions have gone, because this browser’s storage was full."</p> }
    });
    let bring_back = move |text: String| {
        draft.keep_version();
        let span = 0..studio.text().encode_utf16().count();
        studio.apply(Edit { span, text });
        on_close.run(());
    };
    view! {
        <Dialog title="Earlier versions" on_dismiss=on_close>
            <p class="desk-note">{note}</p>
            {loss}
            <div class="drafts"><ul>{rows}</ul></div>
        </Dialog>
        <ShowLet some=chosen let:version>
            <Preview version on_bring_back=bring_back on_close=move || chosen.set(None) />
        </ShowLet>
    }
}

#[component]
fn Preview(
    version: Version,
    #[prop(into)] on_bring_back: Callback<(String,)>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (until, text) = (local_time(version.until), version.text.clone());
    view! {
        <Dialog title="An earlier version" on_dismiss=on_close>
            <p class="desk-note">
                {format!("Your story until {until}. If you bring it back, the text that you have now becomes an earlier version.")}
            </p>
            <pre class="version" role="region" aria-label="Its text" tabindex="0" translate="no">{version.text}</pre>
            <div class="button-row">
                <Button label="Back to the list" on:click=move |_| on_close.run(()) />
                <Button label="Bring it back" look=Look::Primary on:click=move |_| on_bring_back.run((text.clone(),)) />
            </div>
        </Dialog>
    }
}
