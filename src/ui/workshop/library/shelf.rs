//! What is known of the list, which outlasts its dialog.

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use store::Key;
use workshop::drafts;
use workshop::verdict::Finding;

use super::intake::Intake;
use crate::ui::browser::now;
use crate::ui::workshop::open_draft::OpenDraft;

/// A draft as it was when last edited.
pub type Edition = (Key, u64);

#[derive(Clone, Copy)]
pub struct Shelf {
    pub draft: OpenDraft,
    pub is_open: RwSignal<bool>,
    pub ticked: RwSignal<BTreeSet<Key>>,
    pub intake: Intake,
    /// They are never stored, because a later solver may know better.
    pub verdicts: RwSignal<BTreeMap<Edition, Finding>>,
    /// The deletions of this visit, latest last: each one's keys, and what to call them.
    pub deleted: RwSignal<Vec<(Vec<Key>, String)>>,
    /// The story that the list was left for, so that it opens at the same spot again.
    pub last_opened: StoredValue<Option<Key>>,
}

impl Shelf {
    pub fn new(draft: OpenDraft) -> Self {
        let (is_open, ticked) = (RwSignal::new(false), RwSignal::default());
        Shelf {
            draft,
            is_open,
            ticked,
            intake: Intake::new(draft, is_open, ticked),
            verdicts: RwSignal::default(),
            deleted: RwSignal::default(),
            last_opened: StoredValue::default(),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn listed(self) -> Vec<Edition> {
        self.draft.saves.read(|store| {
            let drafts = drafts::shelved(store).into_iter();
            drafts
                .map(|(key, draft)| (key.clone(), draft.edited))
                .collect()
        })
    }

    /// In the order of the list.
    pub fn ticked_ones(self) -> Vec<Edition> {
        let mut listed = self.listed();
        listed.retain(|it| self.ticked.read().contains(&it.0));
        listed
    }

    /// The files that came in together, by the key of the first in the list.
    pub fn classes(self) -> BTreeMap<Key, Vec<Key>> {
        self.draft.saves.read(|store| {
            let drafts = drafts::shelved(store);
            let classes =
                drafts.chunk_by(|a, b| a.1.collected.is_some() && a.1.collected == b.1.collected);
            let keys = classes.map(|class| Vec::from_iter(class.iter().map(|it| it.0.clone())));
            keys.filter(|it| it.len() > 1)
                .map(|it| (it[0].clone(), it))
                .collect()
        })
    }

    pub fn delete(self, keys: Vec<Key>, name: String) {
        let is_open = self.draft.key().is_some_and(|it| keys.contains(&it));
        (self.draft.saves).change(|store| {
            keys.iter()
                .for_each(|key| drafts::delete(store, key, now()))
        });
        self.ticked.write().retain(|it| !keys.contains(it));
        self.intake.forget_opened();
        self.deleted.write().push((keys, name));
        if is_open {
            self.draft.show_latest();
        }
    }
}
