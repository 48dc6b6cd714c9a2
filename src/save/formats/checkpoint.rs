//! The moment that `save` keeps, as stored.

use serde::{Deserialize, Serialize};

use super::state::StateV1;
use super::{FormatError, check_version, from_versioned_json, to_json};
use crate::forest::State;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct CheckpointV1 {
    version: u64,
    state: StateV1,
}

pub fn read(text: &str) -> Result<State, FormatError> {
    from_versioned_json::<CheckpointV1>(text)?.open()
}

pub fn write(state: &State) -> String {
    to_json(&CheckpointV1::new(state))
}

impl CheckpointV1 {
    pub fn new(state: &State) -> Self {
        CheckpointV1 {
            version: VERSION,
            state: state.into(),
        }
    }

    pub fn open(self) -> Result<State, FormatError> {
        check_version(self.version, VERSION)?;
        self.state.open()
    }
}
