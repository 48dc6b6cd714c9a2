//! Tells the player whenever something is not being saved or has given way, and offers the ways out.

use adventure::saves::{SavedGame, SharedText, StoryId, old};
use arena::gauntlet::Logbook;
use arena::{Habits, Roster};
use leptos::prelude::*;
use settings::Settings;
use store::{Format, FormatError, Key, SaveError, Store};
use workshop::drafts::Draft;

use super::export::ExportButton;
use super::signals::Saves;
use crate::ui::browser::{download, focus_in_place};
use crate::ui::stories::name_of;
use crate::ui::widgets::{Button, Heading, Lazy, Notice, Question, Toast, in_part};

/// `done` if the change reached storage, and otherwise the truth.
pub fn news_of(saved: Result<(), SaveError>, done: &str) -> String {
    match saved {
        Ok(()) => done.to_owned(),
        Err(cause) => format!("Not saved, because {cause}. The change lasts only until you leave."),
    }
}

#[component]
pub fn SaveErrors() -> impl IntoView {
    let (saves, Heading(heading)) = (Saves::get(), Heading::get());
    let evictions = move || {
        let shown = saves.evictions.get().into_iter().filter(|it| it.1);
        shown.map(|(words, _)| words)
    };
    let dismiss = move |words: &'static str| {
        focus_in_place(heading);
        saves.evictions.write().insert(words, false);
    };
    view! {
        <For each=move || saves.read(messages) key=Clone::clone let((message, unreadable))>
            <Notice message>
                <Lazy download=in_part!(saves, fn(Option<Key>) -> AnyView, ways_out) let:ways_out>
                    {ways_out(unreadable.clone())}
                </Lazy>
            </Notice>
        </For>
        <div role="status">
            <For each=evictions key=|words| *words let:words>
                <div class="notice">
                    <p>{words}</p>
                    <Button label="OK" on:click=move |_| dismiss(words) />
                </div>
            </For>
        </div>
    }
}

/// A habit that could not be written still holds for this visit, and is no cause for alarm.
pub(super) fn worth_telling(store: &Store) -> impl Iterator<Item = (&Key, &SaveError)> {
    let is_slight = |key: &Key, error: &SaveError| {
        key.kind() == Habits::KIND && matches!(error, SaveError::Storage(_))
    };
    (store.errors()).filter(move |(key, error)| !is_slight(key, error))
}

/// Each with the key of the unreadable save that it is about, if it is about one.
fn messages(store: &Store) -> Vec<(String, Option<Key>)> {
    let (mut messages, mut unwritten) = (Vec::new(), Vec::new());
    for (key, error) in worth_telling(store) {
        match error {
            SaveError::Storage(cause) => unwritten.push((key.kind(), cause)),
            SaveError::Unreadable(cause) => {
                messages.push((unreadable(key, cause), Some(key.clone())))
            }
        }
    }
    // Full storage is one error, however many saves it stops.
    if let Some((_, cause)) = unwritten.first() {
        let message = if unwritten.iter().any(|it| it.0 == Draft::KIND) {
            format!("Your writing is not being saved, because {cause}. Export it before you leave.")
        } else if unwritten.iter().all(|it| it.0 == Settings::KIND) {
            format!("Your settings are not being saved, because {cause}.")
        } else {
            format!("Your game is not being saved, because {cause}. Export it before you leave.")
        };
        messages.insert(0, (message, None));
    }
    messages
}

fn unreadable(key: &Key, cause: &FormatError) -> String {
    let story = |story: Option<StoryId>| story.map(name_of).unwrap_or_default();
    let (subject, is_in_the_way) = match key.kind() {
        Roster::KIND | Habits::KIND | Settings::KIND => (format!("Your {} save", key.kind()), true),
        Logbook::KIND => ("Your Gauntlet save".to_owned(), true),
        SharedText::KIND => ("The text of a shared story".to_owned(), true),
        Draft::KIND => ("One of your stories".to_owned(), false),
        SavedGame::KIND => (format!("One {} save", story(StoryId::of_key(key))), false),
        _ => {
            let part = key.as_str().rsplit(':').next().unwrap_or_default();
            (
                format!("Your {} {part} save", story(old::story_of(key))),
                false,
            )
        }
    };
    let advice = match cause {
        FormatError::Newer(_) => " Go online and reload to update Lyrica.",
        FormatError::Damaged(_) => "",
    };
    let outlook = match is_in_the_way {
        true => "but a new one cannot be saved until you set it aside",
        false => "and the others still work",
    };
    format!("{subject} {cause}.{advice} It has not been deleted, {outlook}.")
}

fn ways_out(unreadable: Option<Key>) -> AnyView {
    match unreadable {
        Some(key) => view! { <UnreadableChoices key /> }.into_any(),
        None => ExportButton().into_any(),
    }
}

#[component]
fn UnreadableChoices(key: Key) -> impl IntoView {
    let (saves, toast, Heading(heading)) = (Saves::get(), Toast::get(), Heading::get());
    let key = StoredValue::new(key);
    let download_it = move |_| {
        let key = key.get_value();
        let raw = saves.read(|store| store.raw(&key));
        download(&format!("lyrica-{}.txt", key.kind()), raw.as_bytes());
    };
    // Why it could not be set aside, which leaves deleting as the only way on.
    let obstacle = RwSignal::new(None::<String>);
    let set_aside = move |_| {
        focus_in_place(heading);
        match saves.change(|store| store.set_aside(&key.get_value())) {
            Ok(()) => toast.show("Set aside. You can still download it from Settings and saves."),
            Err(cause) => obstacle.set(Some(cause.to_string())),
        }
    };
    let delete_if = move |agreed: bool| {
        obstacle.set(None);
        if agreed {
            toast.show(
                match saves.change(|store| store.discard(&key.get_value())) {
                    Ok(()) => "Deleted.".to_owned(),
                    Err(cause) => format!("It could not be deleted, because {cause}."),
                },
            );
        }
    };
    view! {
        <Button label="Download it" icon="download" on:click=download_it />
        <Button label="Set it aside" on:click=set_aside />
        <ShowLet some=obstacle let:cause>
            <Question title="Delete it instead?" yes="Delete it" no="Keep it" on_answer=delete_if>
                <p>{format!("It could not be set aside, because {cause}. Deleting it cannot be undone.")}</p>
                <div class="button-row">
                    <Button label="Download it first" icon="download" on:click=download_it />
                </div>
            </Question>
        </ShowLet>
    }
}
