//! A backup on its way in: what it would change, and then the change.

use adventure::saves::{Handover, OpenError, SavedGame, Shelf, StoryId, arrange_import};
use settings::Settings;
use store::{Backup, Format, Kind, SaveError, Store};

use crate::file::{self, ImportError};
use crate::{KINDS, Worlds, count, open_all};

#[derive(Clone)]
pub struct Import {
    backup: Backup,
    /// Apart from the rest, because they are the one thing that replaces ours.
    settings: Option<Settings>,
    worlds: Worlds,
}

/// What a player needs to know before importing.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Preview {
    /// Each kind that the file has something of.
    pub rows: Vec<Row>,
    pub handovers: Vec<Handover>,
    /// The file's settings, if they differ from ours.
    pub settings: Option<Settings>,
    /// Whether any settings have been chosen here.
    pub has_own_settings: bool,
    /// How many saves in it could not be read when it was made.
    pub unreadable: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Row {
    pub title: &'static str,
    pub here: usize,
    /// What the file has that is not here.
    pub new: usize,
}

impl Import {
    /// A game from another text of its story is no fault: it is kept, though it cannot be played.
    pub fn read(bytes: &[u8], worlds: Worlds) -> Result<Self, ImportError> {
        let mut backup = file::read(bytes)?;
        for (key, save) in &backup.saves {
            let world = StoryId::of_key(key).and_then(|story| worlds.get(&story));
            if let (Some(game), Some(world)) = (save.downcast::<SavedGame>(), world)
                && let Err(OpenError::Impossible(error)) = game.play_in(world)
            {
                return Err(error.into());
            }
        }
        let settings = backup
            .saves
            .extract_if(.., |it| it.0.kind() == Settings::KIND);
        let settings = settings.last().and_then(|it| it.1.downcast().copied());
        Ok(Import {
            backup,
            settings,
            worlds,
        })
    }

    /// Call [`open_all`] first.
    pub fn preview(&self, store: &Store) -> Preview {
        let row = |kind: Kind| {
            let saves = self.backup.saves.iter();
            let saves =
                saves.filter(|(key, save)| key.kind() == kind.name && save.beyond(None) > 0);
            let new: Vec<usize> = saves.map(|it| store.count_new(&it.0, &*it.1)).collect();
            (!new.is_empty()).then(|| Row {
                title: kind.title,
                here: count(store, kind),
                new: new.iter().sum(),
            })
        };
        let ours = store.get::<Settings>(&Settings::key()).copied();
        Preview {
            rows: KINDS.into_iter().filter_map(row).collect(),
            handovers: arrange_import(&mut self.backup.clone(), store, &self.worlds),
            settings: (self.settings).filter(|theirs| *theirs != ours.unwrap_or_default()),
            has_own_settings: ours.is_some(),
            unreadable: self.backup.unreadable.len(),
        }
    }

    /// Adds everything to what is here. It is `Ok` only if all of it reached storage.
    pub fn apply(mut self, store: &mut Store, takes_settings: bool) -> Result<(), SaveError> {
        open_all(store);
        store.refresh();
        let handovers = arrange_import(&mut self.backup, store, &self.worlds);
        let imported = store.import(self.backup);
        for handover in handovers {
            Shelf(handover.story).drop_unplayed(store);
        }
        match self.settings.filter(|_| takes_settings) {
            Some(settings) => {
                store.update(&Settings::key(), |ours| *ours = settings);
                imported.and(store.outcome(&Settings::key()))
            }
            None => imported,
        }
    }
}
