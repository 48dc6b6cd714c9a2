//! The kept warriors, as stored.

use serde::{Deserialize, Serialize};
use store::{Format, FormatError, History, Key, damaged, json};

use crate::{Class, Name, Roster, Stat, Stats, Warrior};

/// Imports can take a roster past its usual size, but not this far.
const MOST_WARRIORS: usize = 10_000;

#[derive(Serialize, Deserialize)]
struct RosterV2 {
    version: u64,
    warriors: Vec<WarriorV1>,
    /// Version 1 has none.
    #[serde(default)]
    former_warriors: Vec<WarriorV1>,
}

#[derive(Serialize, Deserialize)]
struct WarriorV1 {
    name: String,
    class: String,
    health: u8,
    attack: u8,
    defence: u8,
    speed: u8,
    evade_percent: u8,
}

impl Roster {
    pub fn key() -> Key {
        Key::new(Self::KIND)
    }
}

impl Format for Roster {
    const KIND: &str = "roster";
    const VERSION: u64 = 2;
    const TITLE: &str = "Warriors";

    fn read(text: &str, _: History) -> Result<Option<Self>, FormatError> {
        let stored: RosterV2 = json::read(text)?;
        Ok(Some(Roster {
            warriors: open_all(&stored.warriors)?,
            deleted: open_all(&stored.former_warriors)?,
        }))
    }

    fn write(&self) -> String {
        json::write(&RosterV2 {
            version: Self::VERSION,
            warriors: self.warriors.iter().map(WarriorV1::new).collect(),
            former_warriors: self.deleted.iter().map(WarriorV1::new).collect(),
        })
    }

    fn merge(&self, theirs: &Self) -> Option<Self> {
        let mut both = self.clone();
        both.join(theirs);
        Some(both)
    }

    fn count_beyond(&self, other: Option<&Self>) -> usize {
        let is_new = |warrior: &&Warrior| other.is_none_or(|it| !it.warriors.contains(warrior));
        self.warriors.iter().filter(is_new).count()
    }
}

fn open_all(list: &[WarriorV1]) -> Result<Vec<Warrior>, FormatError> {
    if list.len() > MOST_WARRIORS {
        return Err(damaged("it has far too many warriors"));
    }
    let open = |(number, stored): (usize, &WarriorV1)| {
        stored
            .open()
            .map_err(|cause| match Name::stored(&stored.name) {
                Ok(name) => damaged(&format!("warrior {number}, {name}: {cause}")),
                Err(_) => damaged(&format!("warrior {number}: {cause}")),
            })
    };
    (1..).zip(list).map(open).collect()
}

impl WarriorV1 {
    fn new(warrior: &Warrior) -> Self {
        WarriorV1 {
            name: warrior.name.as_str().to_owned(),
            class: warrior.class.id().to_owned(),
            health: warrior.stats[Stat::Health],
            attack: warrior.stats[Stat::Attack],
            defence: warrior.stats[Stat::Defence],
            speed: warrior.stats[Stat::Speed],
            evade_percent: warrior.stats[Stat::Evade],
        }
    }

    /// The warrior, or what is wrong with it.
    fn open(&self) -> Result<Warrior, String> {
        let stats = [
            self.health,
            self.attack,
            self.defence,
            self.speed,
            self.evade_percent,
        ];
        let no_class = || format!("there is no class called \"{}\"", self.class);
        Ok(Warrior {
            class: Class::from_id(&self.class).ok_or_else(no_class)?,
            name: Name::stored(&self.name).map_err(|error| error.to_string())?,
            stats: Stats::new(stats).map_err(|error| error.to_string())?,
        })
    }
}
