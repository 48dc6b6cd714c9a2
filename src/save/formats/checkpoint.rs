//! The moment that `save` keeps, as stored.

use serde::{Deserialize, Serialize};

use super::state::{Ids, StateV2};
use super::v1::StateV1;
use super::{FormatError, Header, blame, check_version, edition_of, from_json, to_json};
use crate::adventure::{State, View};
use crate::story::World;

const VERSION: u64 = 2;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CheckpointV2 {
    version: u64,
    /// Which text of the story it was made with. Empty if that is not known.
    edition: String,
    state: StateV2,
}

#[derive(Deserialize)]
pub struct CheckpointV1 {
    version: u64,
    state: StateV1,
}

pub fn read(text: &str) -> Result<CheckpointV2, FormatError> {
    match check_version(from_json::<Header>(text)?.version, VERSION)? {
        1 => from_json::<CheckpointV1>(text)?.convert(),
        _ => from_json::<CheckpointV2>(text)?.checked(),
    }
}

pub fn write(checkpoint: &CheckpointV2) -> String {
    to_json(checkpoint)
}

impl CheckpointV2 {
    pub fn new(view: View) -> Self {
        CheckpointV2 {
            version: VERSION,
            edition: edition_of(view.world),
            state: StateV2::new(view),
        }
    }

    /// Checks as much as can be checked without the story.
    pub(super) fn checked(self) -> Result<Self, FormatError> {
        check_version(self.version, VERSION)?;
        self.state.check()?;
        Ok(self)
    }

    pub fn open(&self, world: &World) -> Result<State, FormatError> {
        let state = self.state.open(&Ids::of(world));
        state.map_err(|error| blame(error, &self.edition, world))
    }
}

impl CheckpointV1 {
    pub(super) fn convert(self) -> Result<CheckpointV2, FormatError> {
        check_version(self.version, 1)?;
        Ok(CheckpointV2 {
            version: VERSION,
            edition: String::new(),
            state: self.state.convert()?,
        })
    }
}
