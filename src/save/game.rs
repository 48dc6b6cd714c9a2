//! An adventure that can be kept, summed up and exported whether or not its story is at hand.

use std::mem::take;
use std::sync::Arc;

use super::formats::FormatError;
use super::formats::play::PlayV2;
use crate::adventure::transcript::Transcript;
use crate::adventure::{Adventure, Progress, Summary};
use crate::story::World;

#[derive(Debug, Clone)]
pub enum Game {
    Open(Box<Adventure>),
    /// As it was stored, because its story has not been fetched or no longer fits it.
    Sealed(Box<PlayV2>, Transcript),
}

impl From<Adventure> for Game {
    fn from(adventure: Adventure) -> Self {
        Game::Open(Box::new(adventure))
    }
}

impl Game {
    pub fn adventure(&self) -> Option<&Adventure> {
        match self {
            Game::Open(adventure) => Some(adventure),
            Game::Sealed(..) => None,
        }
    }

    pub fn adventure_mut(&mut self) -> Option<&mut Adventure> {
        match self {
            Game::Open(adventure) => Some(adventure),
            Game::Sealed(..) => None,
        }
    }

    pub fn transcript(&self) -> &Transcript {
        match self {
            Game::Open(adventure) => &adventure.transcript,
            Game::Sealed(_, transcript) => transcript,
        }
    }

    /// All of it but its text.
    pub fn play(&self) -> PlayV2 {
        match self {
            Game::Open(adventure) => PlayV2::new(adventure),
            Game::Sealed(play, _) => (**play).clone(),
        }
    }

    pub fn summary(&self) -> Summary {
        match self {
            Game::Open(adventure) => adventure.summary(),
            Game::Sealed(play, transcript) => play.summary(transcript),
        }
    }

    /// Whether anything has changed since the start.
    pub fn is_played(&self) -> bool {
        self.summary().progress != Progress::Unplayed
    }

    /// Makes it an adventure in `world`. If it does not fit there, it is left sealed.
    pub fn open(&mut self, world: &Arc<World>) -> Result<(), FormatError> {
        if let Game::Open(adventure) = self
            && adventure.world.edition != world.edition
        {
            let play = Box::new(PlayV2::new(adventure));
            *self = Game::Sealed(play, take(&mut adventure.transcript));
        }
        if let Game::Sealed(play, transcript) = self {
            let mut adventure = play.open(world, transcript.last())?;
            adventure.transcript = take(transcript);
            *self = adventure.into();
        }
        Ok(())
    }
}
