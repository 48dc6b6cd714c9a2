//! The kept warriors, as stored.

use serde::{Deserialize, Serialize};

use super::{FormatError, check_version, damaged, from_versioned_json, to_json};
use crate::arena::{Class, Name, ROSTER_SIZE, Stat, Stats, Warrior};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct RosterV1 {
    version: u64,
    warriors: Vec<WarriorV1>,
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

pub fn read(text: &str) -> Result<Vec<Warrior>, FormatError> {
    from_versioned_json::<RosterV1>(text)?.open()
}

pub fn write(roster: &[Warrior]) -> String {
    to_json(&RosterV1::new(roster))
}

impl RosterV1 {
    pub fn new(roster: &[Warrior]) -> Self {
        let stored = |warrior: &Warrior| WarriorV1 {
            name: warrior.name.as_str().to_owned(),
            class: warrior.class.id().to_owned(),
            health: warrior.stats[Stat::Health],
            attack: warrior.stats[Stat::Attack],
            defence: warrior.stats[Stat::Defence],
            speed: warrior.stats[Stat::Speed],
            evade_percent: warrior.stats[Stat::Evade],
        };
        RosterV1 {
            version: VERSION,
            warriors: roster.iter().map(stored).collect(),
        }
    }

    pub fn open(self) -> Result<Vec<Warrior>, FormatError> {
        check_version(self.version, VERSION)?;
        if self.warriors.len() > ROSTER_SIZE {
            return Err(damaged("it has more than 200 warriors"));
        }
        let mut roster = Vec::new();
        for (index, stored) in self.warriors.iter().enumerate() {
            let name_it = |cause| match Name::stored(&stored.name) {
                Ok(name) => damaged(&format!("warrior {}, {name}: {cause}", index + 1)),
                Err(_) => damaged(&format!("warrior {}: {cause}", index + 1)),
            };
            roster.push(stored.open().map_err(name_it)?);
        }
        Ok(roster)
    }
}

impl WarriorV1 {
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
