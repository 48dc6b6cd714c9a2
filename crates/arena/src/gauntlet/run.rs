//! One attempt at a ladder, as it is kept. Its battles follow from the seed and the choices, so
//! they are settled the moment that a choice is made.

use super::climb::Climb;
use super::grade::Grade;
use super::ladder::Pick;
use crate::name::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub seed: u64,
    /// Whether this ladder had been played to its end before.
    pub is_practice: bool,
    /// What the player called the warrior, if anything.
    pub name: Option<Name>,
    pub picks: Vec<Pick>,
    pub stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Choosing,
    /// The latest battle is on show.
    Watching,
    Finished(Finish),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    /// In UTC days since 1970.
    pub day: u32,
    pub is_won: bool,
    /// `None` until the reckoning has been worked out.
    pub grade: Option<Grade>,
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            is_practice: false,
            name: None,
            picks: Vec::new(),
            stage: Stage::Choosing,
        }
    }

    pub fn climb(&self) -> Climb {
        Climb::new(self.seed, self.name.as_ref(), &self.picks)
    }

    pub fn finish(&self) -> Option<Finish> {
        match self.stage {
            Stage::Finished(finish) => Some(finish),
            Stage::Choosing | Stage::Watching => None,
        }
    }

    pub fn is_in_progress(&self) -> bool {
        !self.picks.is_empty() && self.finish().is_none()
    }

    /// The battles that the player has watched and left.
    pub fn battles_seen(&self) -> usize {
        (self.picks.len()).saturating_sub(1 + usize::from(self.stage == Stage::Watching))
    }

    /// Takes a warrior, or a gift and the battle after it. At any other stage it does nothing.
    pub fn choose(&mut self, pick: Pick) {
        if self.stage == Stage::Choosing {
            if !self.picks.is_empty() {
                self.stage = Stage::Watching;
            }
            self.picks.push(pick);
        }
    }

    /// Leaves a battle for the next choice, or for the end.
    pub fn go_on(&mut self, today: u32) {
        if self.stage == Stage::Watching {
            let climb = self.climb();
            self.stage = match climb.is_over() {
                true => Stage::Finished(Finish {
                    day: today,
                    is_won: climb.is_won(),
                    grade: None,
                }),
                false => Stage::Choosing,
            };
        }
    }

    pub fn set_grade(&mut self, grade: Grade) {
        if let Stage::Finished(finish) = &mut self.stage {
            finish.grade = Some(grade);
        }
    }

    /// Whether play can lead to this. A run from outside must be checked.
    pub fn is_possible(&self) -> bool {
        let climb = self.climb();
        climb.picks == self.picks
            && match self.stage {
                Stage::Choosing => !climb.is_over(),
                Stage::Watching => !climb.battles.is_empty(),
                Stage::Finished(finish) => climb.is_over() && finish.is_won == climb.is_won(),
            }
    }

    /// Whether `other` is this very run, at the same point or a later one.
    pub(super) fn leads_to(&self, other: &Self) -> bool {
        let is_no_further = match (self.stage, other.stage) {
            (Stage::Finished(ours), Stage::Finished(theirs)) => {
                ours.day == theirs.day && (ours.grade.is_none() || theirs.grade.is_some())
            }
            (_, Stage::Watching) if self.picks.len() == other.picks.len() => {
                self.stage == Stage::Watching
            }
            _ => true,
        };
        (self.seed, self.is_practice) == (other.seed, other.is_practice)
            && (self.picks.is_empty() || self.name == other.name)
            && other.picks.starts_with(&self.picks)
            && is_no_further
    }
}
