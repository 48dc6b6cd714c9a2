//! The settings, as stored. assets/page/theme.js reads `theme` too, before the game starts.

use serde::{Deserialize, Serialize};

use super::{FormatError, check_version, from_versioned_json, known, to_json};
use crate::save::settings::{Choice, Settings};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct SettingsV1 {
    version: u64,
    theme: String,
    text_size: String,
    motion: String,
}

pub fn read(text: &str) -> Result<Settings, FormatError> {
    from_versioned_json::<SettingsV1>(text)?.open()
}

pub fn write(settings: Settings) -> String {
    to_json(&SettingsV1::new(settings))
}

impl SettingsV1 {
    pub fn new(settings: Settings) -> Self {
        SettingsV1 {
            version: VERSION,
            theme: settings.theme.id().to_owned(),
            text_size: settings.text_size.id().to_owned(),
            motion: settings.motion.id().to_owned(),
        }
    }

    pub fn open(self) -> Result<Settings, FormatError> {
        check_version(self.version, VERSION)?;
        Ok(Settings {
            theme: known(Choice::from_id(&self.theme), "theme", &self.theme)?,
            text_size: known(
                Choice::from_id(&self.text_size),
                "text size",
                &self.text_size,
            )?,
            motion: known(
                Choice::from_id(&self.motion),
                "motion setting",
                &self.motion,
            )?,
        })
    }
}
