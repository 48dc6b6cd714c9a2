//! The warriors that a player has kept.
//!
//! Another tab or an import can change the roster at any time, so each change here finds its
//! warrior by value, never by a position remembered from earlier.

use super::name::Name;
use super::warrior::Warrior;

/// The roster holds at most this many.
pub const ROSTER_SIZE: usize = 200;

/// Why the roster was left as it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error("The roster is full, with {ROSTER_SIZE} warriors. Delete one to make room.")]
    Full,
    #[error("That warrior is already in the roster.")]
    AlreadyKept,
    #[error("That warrior is no longer in the roster.")]
    Missing,
}

/// Adds a warrior at `position`, or at the end if the roster is shorter than that.
pub fn insert(
    roster: &mut Vec<Warrior>,
    position: usize,
    warrior: &Warrior,
) -> Result<(), RosterError> {
    if roster.contains(warrior) {
        return Err(RosterError::AlreadyKept);
    }
    if roster.len() >= ROSTER_SIZE {
        return Err(RosterError::Full);
    }
    roster.insert(position.min(roster.len()), warrior.clone());
    Ok(())
}

/// Takes a warrior out, and says where it stood.
pub fn remove(roster: &mut Vec<Warrior>, warrior: &Warrior) -> Result<usize, RosterError> {
    let position = position(roster, warrior)?;
    roster.remove(position);
    Ok(position)
}

/// Renames a warrior, unless that would make it the double of another.
pub fn rename(
    roster: &mut [Warrior],
    warrior: &Warrior,
    name: Name,
) -> Result<Warrior, RosterError> {
    let position = position(roster, warrior)?;
    let renamed = Warrior { name, ..*warrior };
    if renamed != *warrior && roster.contains(&renamed) {
        return Err(RosterError::AlreadyKept);
    }
    roster[position] = renamed.clone();
    Ok(renamed)
}

/// "Kage the Ninja", or "Kage the Ninja (2)" for the second of that name and class.
pub fn title(roster: &[Warrior], position: usize) -> String {
    let Warrior { name, class, .. } = &roster[position];
    let is_namesake = |other: &&Warrior| other.class == *class && other.name == *name;
    let title = format!("{name} the {}", class.name());
    match roster[..position].iter().filter(is_namesake).count() {
        0 => title,
        earlier => format!("{title} ({})", earlier + 1),
    }
}

fn position(roster: &[Warrior], warrior: &Warrior) -> Result<usize, RosterError> {
    let position = roster.iter().position(|kept| kept == warrior);
    position.ok_or(RosterError::Missing)
}
