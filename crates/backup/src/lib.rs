//! Everything that is kept, as a whole: the list of it, its export, and the import of more.
//!
//! This is the one place that knows every kind of save.

mod file;
mod import;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use adventure::saves::{SavedGame, SharedText, Shelf, StoryId, old};
use arena::gauntlet::Logbook;
use arena::{Habits, Roster};
pub use file::ImportError;
pub use import::{Import, Preview};
use settings::Settings;
use store::{Export, Kind, Store};
use story::World;
use workshop::drafts::Draft;

pub const KINDS: [Kind; 7] = [
    Kind::of::<SavedGame>(),
    Kind::of::<SharedText>(),
    Kind::of::<Draft>(),
    Kind::of::<Roster>(),
    Kind::of::<Logbook>(),
    Kind::of::<Habits>(),
    Kind::of::<Settings>(),
];

/// The stories that are at hand. Only with its story can a game be told to be impossible.
pub type Worlds = BTreeMap<StoryId, Arc<World>>;

/// What is kept of one kind.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Holding {
    pub title: &'static str,
    pub count: usize,
    pub bytes: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Inventory {
    /// Each kind of which a person has made or played something.
    pub holdings: Vec<Holding>,
    /// The bytes of old text and old versions, which give way.
    pub history: usize,
    /// The bytes of all that is ours in storage.
    pub total: usize,
}

pub fn open_all(store: &mut Store) {
    for kind in KINDS {
        store.open(kind, &kind.key());
    }
    for story in old::stories_in(store) {
        Shelf(story).open(store);
    }
}

pub fn export(store: &mut Store, worlds: &Worlds) -> Export {
    open_all(store);
    store.refresh();
    // An import would refuse the whole file for one of these.
    for (story, world) in worlds {
        Shelf(*story).reject_impossible(store, world);
    }
    store.export(&KINDS)
}

/// Call [`open_all`] first.
pub fn inventory(store: &Store) -> Inventory {
    let usage = store.usage();
    let holding = |kind: Kind| {
        let sizes = usage.iter().filter(|(key, _)| key.kind() == kind.name);
        Holding {
            title: kind.title,
            count: count(store, kind),
            bytes: sizes.map(|(_, usage)| usage.saves).sum(),
        }
    };
    Inventory {
        holdings: Vec::from_iter(KINDS.map(holding).into_iter().filter(|it| it.count > 0)),
        history: usage.values().map(|usage| usage.history).sum(),
        total: usage.values().map(|it| it.saves + it.history).sum(),
    }
}

fn count(store: &Store, kind: Kind) -> usize {
    let saves = store.saves().filter(|(key, _)| key.kind() == kind.name);
    saves.map(|(_, save)| save.beyond(None)).sum()
}
