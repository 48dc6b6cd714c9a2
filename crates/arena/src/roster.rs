//! The warriors that a player has kept.
//!
//! Another tab or an import can change the roster at any time, so each change here finds its
//! warrior by value, never by a position remembered from earlier.

use crate::name::Name;
use crate::warrior::Warrior;

/// With this many, no more can be kept. An import may still take the roster past it.
pub const ROSTER_SIZE: usize = 200;

/// Why the roster was left as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("The roster is full: it holds {ROSTER_SIZE} warriors. Delete one to make room.")]
    Full,
    #[error("That warrior is already in the roster.")]
    AlreadyKept,
    #[error("That warrior is no longer in the roster.")]
    Missing,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Roster {
    pub warriors: Vec<Warrior>,
    /// Those who can be brought back, latest last.
    pub deleted: Vec<Warrior>,
}

impl Roster {
    /// Adds a warrior at `position`, or at the end if the roster is shorter than that.
    pub fn insert(&mut self, position: usize, warrior: &Warrior) -> Result<(), RosterError> {
        if self.warriors.contains(warrior) {
            return Err(RosterError::AlreadyKept);
        }
        if self.warriors.len() >= ROSTER_SIZE {
            return Err(RosterError::Full);
        }
        (self.warriors).insert(position.min(self.warriors.len()), warrior.clone());
        self.forget(warrior);
        Ok(())
    }

    /// Moves a warrior to the deleted ones, and says where it stood.
    pub fn delete(&mut self, warrior: &Warrior) -> Result<usize, RosterError> {
        let position = self.position(warrior)?;
        self.deleted.push(self.warriors.remove(position));
        Ok(position)
    }

    /// Deletes a deleted warrior for good.
    pub fn forget(&mut self, warrior: &Warrior) {
        self.deleted.retain(|deleted| deleted != warrior);
    }

    /// Renames a warrior, unless that would make it the double of another.
    pub fn rename(&mut self, warrior: &Warrior, name: Name) -> Result<Warrior, RosterError> {
        let position = self.position(warrior)?;
        let renamed = Warrior { name, ..*warrior };
        if renamed != *warrior && self.warriors.contains(&renamed) {
            return Err(RosterError::AlreadyKept);
        }
        self.warriors[position] = renamed.clone();
        self.forget(&renamed);
        Ok(renamed)
    }

    /// Adds another roster's warriors after ours. One that either has kept is not a deleted one.
    pub fn join(&mut self, theirs: &Self) {
        for warrior in &theirs.warriors {
            if !self.warriors.contains(warrior) {
                self.warriors.push(warrior.clone());
                self.forget(warrior);
            }
        }
        for warrior in &theirs.deleted {
            if !self.warriors.contains(warrior) && !self.deleted.contains(warrior) {
                self.deleted.push(warrior.clone());
            }
        }
    }

    fn position(&self, warrior: &Warrior) -> Result<usize, RosterError> {
        let position = self.warriors.iter().position(|kept| kept == warrior);
        position.ok_or(RosterError::Missing)
    }
}

/// "Kage the Ninja", or "Kage the Ninja (2)" for the second of that name and class.
pub fn title(warriors: &[Warrior], position: usize) -> String {
    let Warrior { name, class, .. } = &warriors[position];
    let is_namesake = |other: &&Warrior| other.class == *class && other.name == *name;
    let title = format!("{name} the {}", class.name());
    match warriors[..position].iter().filter(is_namesake).count() {
        0 => title,
        earlier => format!("{title} ({})", earlier + 1),
    }
}
