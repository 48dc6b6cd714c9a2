//! Takes in story files, from the picker or dropped anywhere on the page, one at a time.

use std::collections::BTreeSet;

use base::text::isolated;
use leptos::ev;
use leptos::prelude::*;
use store::Key;
use web_sys::{DragEvent, File};
use workshop::drafts;
use workshop::story_file::{self, StoryFileError};

use crate::ui::browser::{bytes_of, files_in, listen, now};
use crate::ui::widgets::{Button, Text};
use crate::ui::workshop::open_draft::OpenDraft;

/// How the latest files are getting on.
#[derive(Clone, Default)]
struct Tally {
    chosen: usize,
    opened: usize,
    /// Each file that did not open, with the cause.
    refused: Vec<(String, String)>,
}

impl Tally {
    fn done(&self) -> usize {
        self.opened + self.refused.len()
    }

    fn is_busy(&self) -> bool {
        self.done() < self.chosen
    }
}

#[derive(Clone, Copy)]
pub struct Intake {
    /// Whether files are being dragged over the page.
    pub is_hovered: RwSignal<bool>,
    tally: RwSignal<Tally>,
    draft: OpenDraft,
    shows_list: RwSignal<bool>,
    ticked: RwSignal<BTreeSet<Key>>,
}

impl Intake {
    pub fn new(
        draft: OpenDraft,
        shows_list: RwSignal<bool>,
        ticked: RwSignal<BTreeSet<Key>>,
    ) -> Self {
        let (is_hovered, tally) = (RwSignal::new(false), RwSignal::default());
        let intake = Intake {
            is_hovered,
            tally,
            draft,
            shows_list,
            ticked,
        };
        // Text that is dragged about in the editor is left to the browser.
        let claim = |event: &DragEvent| {
            let files = event
                .data_transfer()
                .filter(|it| it.types().includes(&"Files".into(), 0));
            files.inspect(|_| event.prevent_default())
        };
        listen(&window(), ev::dragover, move |event| {
            is_hovered.set(claim(&event).is_some())
        });
        listen(&window(), ev::dragleave, move |_| is_hovered.set(false));
        listen(&window(), ev::drop, move |event| {
            is_hovered.set(false);
            if let Some(dropped) = claim(&event) {
                intake.take(files_in(dropped.files()));
            }
        });
        intake
    }

    /// One file by itself opens in the editor. Several are ticked in the list.
    pub fn take(self, files: Vec<File>) {
        let is_busy = self.tally.read_untracked().is_busy();
        let among_others = is_busy || files.len() > 1;
        if !is_busy {
            self.tally.set(Tally::default());
            self.ticked.write().clear();
        }
        self.tally.write().chosen += files.len();
        self.shows_list.set(true);
        let time = now();
        leptos::task::spawn_local(async move {
            let mut keys = Vec::new();
            for file in files {
                // The page draws, and answers, while each is read.
                let text = read(&file).await;
                if self.tally.is_disposed() {
                    return;
                }
                keys.extend(untrack(|| {
                    self.keep(&file.name(), text, among_others, time)
                }));
            }
            (self.draft.saves).change(|store| drafts::gather(store, &keys));
        });
    }

    /// Clears the report, unless there is more to come.
    fn dismiss(self) {
        if !self.tally.read_untracked().is_busy() {
            self.tally.set(Tally::default());
        }
    }

    /// What has been refused stays on show, since it tells a teacher whom to ask again.
    pub fn forget_opened(self) {
        if self.tally.read_untracked().refused.is_empty() {
            self.dismiss();
        }
    }

    /// Returns where a file went, if it is one of several.
    fn keep(
        self,
        file: &str,
        text: Result<String, StoryFileError>,
        among_others: bool,
        time: u64,
    ) -> Option<Key> {
        let kept = text.map_err(|cause| cause.to_string()).and_then(|text| {
            let kept = (self.draft.saves)
                .change(|store| drafts::open_file(store, (file, &text), among_others, time));
            kept.map_err(|cause| cause.to_string())
        });
        match kept {
            Ok(key) if among_others => {
                self.tally.write().opened += 1;
                self.ticked.write().insert(key.clone());
                return Some(key);
            }
            Ok(_) => {
                self.tally.set(Tally::default());
                self.draft.show_latest();
                self.shows_list.set(false);
            }
            Err(cause) => self.tally.write().refused.push((file.to_owned(), cause)),
        }
        None
    }
}

async fn read(file: &File) -> Result<String, StoryFileError> {
    if file.size() > story_file::MAX_BYTES as f64 {
        return Err(StoryFileError::TooLarge);
    }
    story_file::read(&bytes_of(file).await.ok_or(StoryFileError::Unopened)?)
}

/// How far the files have got, and why any was refused.
#[component]
pub fn IntakeReport(intake: Intake) -> impl IntoView {
    let tally = intake.tally;
    let is_busy = Memo::new(move |_| tally.read().is_busy());
    let news = move || {
        tally.with(|it| match (it.chosen, it.opened) {
            (0 | 1, _) => String::new(),
            (chosen, _) if is_busy.get() => format!("Opening {chosen} files…"),
            (chosen, opened) if opened == chosen => format!("All {chosen} files opened."),
            (chosen, opened) => format!("{opened} of {chosen} files opened."),
        })
    };
    // Files with one cause share one paragraph.
    let refusals = Memo::new(move |_| {
        let mut causes: Vec<(Vec<String>, String)> = Vec::new();
        for (file, cause) in tally.get().refused {
            let name = format!("“{}”", isolated(&file));
            match causes.iter_mut().find(|it| it.1 == cause) {
                Some((files, _)) => files.push(name),
                None => causes.push((vec![name], cause)),
            }
        }
        Vec::from_iter(
            causes
                .into_iter()
                .map(|(files, cause)| (files.join(", "), cause)),
        )
    });
    view! {
        <p class="desk-news" role="status"><Text value=news /></p>
        <Show when=move || is_busy.get()>
            <progress aria-label="Files opened" max=move || tally.read().chosen value=move || tally.read().done()></progress>
        </Show>
        <Show when=move || !refusals.read().is_empty()>
            <div class="notice refusals" role="alert">
                <div>
                    <For each=move || refusals.get() key=Clone::clone let((files, cause))>
                        <p><strong>"Not opened: " {files} "."</strong> " " {cause}</p>
                    </For>
                </div>
                <Button label="Dismiss" on:click=move |_| intake.dismiss() />
            </div>
        </Show>
    }
}
