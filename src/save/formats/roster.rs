//! The kept warriors, as stored.

use serde::{Deserialize, Serialize};

use super::{FormatError, VERSION, check_version, damaged, from_versioned_json, known, to_json};
use crate::arena::{Class, Name, ROSTER_SIZE, Stat, Stats, Warrior};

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
        check_version(self.version)?;
        if self.warriors.len() > ROSTER_SIZE {
            return Err(damaged("it has more than 200 warriors"));
        }
        let mut roster = Vec::new();
        for stored in self.warriors {
            let stats = [
                stored.health,
                stored.attack,
                stored.defence,
                stored.speed,
                stored.evade_percent,
            ];
            roster.push(Warrior {
                class: known(Class::from_id(&stored.class), "class", &stored.class)?,
                name: Name::new(&stored.name).map_err(|error| damaged(&error.to_string()))?,
                stats: Stats::new(stats).map_err(|error| damaged(&error.to_string()))?,
            });
        }
        Ok(roster)
    }
}
