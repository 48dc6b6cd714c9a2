//! Every save in one file, and such a file taken in again.
//!
//! The file is `{format: "lyrica-backup", version, saves, unreadable}`. Each of `saves` is `{key,
//! save, history}`, and `unreadable` holds texts.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{FormatError, damaged, known};
use crate::format::{Kind, Save};
use crate::json;
use crate::key::{History, Key, PART_MARK, Stamp};
use crate::record::SaveError;
use crate::store::Store;

/// More than storage has room for.
const MOST_SAVES: usize = 5000;
const LONGEST_KEY: usize = 100;

/// Every field is required, so that a misspelt one is noticed and not dropped.
#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    saves: Vec<Entry>,
    unreadable: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    key: String,
    save: Value,
    /// By their stamps.
    history: BTreeMap<String, Value>,
}

/// What a backup file holds.
#[derive(Clone, Default)]
pub struct Backup {
    pub saves: Vec<(Key, Rc<dyn Save>)>,
    /// The text of the saves that could not be read when it was made.
    pub unreadable: Vec<String>,
}

pub struct Export {
    pub file: String,
    /// Whether some history was left out, so that the file can be imported.
    pub is_cut: bool,
}

impl Backup {
    pub const FORMAT: &str = "lyrica-backup";
    pub const VERSION: u64 = 3;
    pub const MAX_BYTES: usize = 10 * 1024 * 1024;

    /// Reads a file of [`Self::VERSION`], whose saves must be of these `kinds`.
    pub fn read(text: &str, kinds: &[Kind]) -> Result<Self, FormatError> {
        let file: File = json::read(text)?;
        let mut saves = Vec::new();
        for entry in file.saves {
            let key = Key::new(&entry.key);
            let is_plain = entry.key.len() <= LONGEST_KEY && !entry.key.contains(PART_MARK);
            let kind = kinds.iter().find(|it| is_plain && key.is_under(&it.key()));
            let kind = known(kind, "kind of save", &entry.key)?;
            let mut history = History::new();
            for (stamp, part) in &entry.history {
                let stamp = known(Stamp::parse(stamp), "part of a history", stamp)?;
                history.insert(stamp, json::write(part).into());
            }
            let save = kind.read(&json::write(&entry.save), history)?;
            saves.extend(save.map(|save| (key, save)));
        }
        let unreadable = file.unreadable;
        Ok(Backup { saves, unreadable })
    }

    /// Refuses a backup that would take too long to merge.
    pub fn checked(self) -> Result<Self, FormatError> {
        match self.saves.len() + self.unreadable.len() > MOST_SAVES {
            true => Err(damaged("it has too many saves")),
            false => Ok(self),
        }
    }
}

impl Store {
    /// All that this tab holds of these `kinds`, saved or not, and all that it cannot read. Open
    /// them first.
    pub fn export(&self, kinds: &[Kind]) -> Export {
        let is_wanted = |key: &Key| kinds.iter().any(|kind| kind.name == key.kind());
        let as_json = |text: &str| json::read(text).unwrap_or_else(|_| Value::from(text));
        let mut file = File {
            format: Backup::FORMAT.to_owned(),
            version: Backup::VERSION,
            saves: Vec::new(),
            unreadable: self.unreadable_texts(),
        };
        let mut parts = BTreeMap::new();
        for (index, (key, save)) in self.saves().filter(|it| is_wanted(it.0)).enumerate() {
            file.saves.push(Entry {
                key: key.as_str().to_owned(),
                save: as_json(&save.text()),
                history: BTreeMap::new(),
            });
            parts.extend((save.parts().into_iter()).map(|(stamp, text)| ((stamp, index), text)));
        }
        let mut size = json::write(&file).len();
        for ((stamp, index), text) in parts.into_iter().rev() {
            let (stamp, part) = (stamp.to_string(), as_json(&text));
            size += json::write(&(&stamp, &part)).len();
            if size > Backup::MAX_BYTES {
                break;
            }
            file.saves[index].history.insert(stamp, part);
        }
        Export {
            file: json::write(&file),
            is_cut: size > Backup::MAX_BYTES,
        }
    }

    /// How many things importing this save would add.
    pub fn count_new(&self, key: &Key, save: &dyn Save) -> usize {
        let ours = self.merger(key, save).map(|(key, _)| &self.records[key]);
        save.beyond(ours.and_then(|record| record.value.as_deref()))
    }

    /// Adds the saves of `backup` to ours, and removes nothing. Open every kind first. It is `Ok`
    /// only if all of them reached storage.
    pub fn import(&mut self, backup: Backup) -> Result<(), SaveError> {
        self.refresh();
        let mut keys = Vec::new();
        for (key, save) in backup.saves {
            if key.series().is_none() && self.record(&key, save.kind()).is_unreadable() {
                if save.beyond(None) == 0 {
                    continue;
                }
                // If there is no room for that, its error stays and says so.
                self.set_aside(&key).ok();
            }
            keys.push(self.absorb(&key, save));
        }
        self.save_the_rest();
        let (mut texts, ours) = (backup.unreadable, self.unreadable_texts());
        texts.retain(|text| !ours.contains(text));
        self.commit(&[], self.batch_aside(&texts))?;
        keys.iter().try_for_each(|key| self.outcome(key))
    }
}
