//! How the player likes the page to look. assets/page/theme.js reads what is stored too.

use std::fmt;

use serde::{Deserialize, Serialize};
use store::{Format, FormatError, History, Key, json, known};

/// A setting with a few options.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each option with its id, which saves and styles use, and its label.
    const OPTIONS: &[(Self, &str, &str)];

    fn id(self) -> &'static str {
        let option = Self::OPTIONS.iter().find(|option| option.0 == self);
        option.map_or("", |option| option.1)
    }

    fn label(self) -> &'static str {
        let option = Self::OPTIONS.iter().find(|option| option.0 == self);
        option.map_or("", |option| option.2)
    }

    fn from_id(id: &str) -> Option<Self> {
        let option = Self::OPTIONS.iter().find(|option| option.1 == id);
        option.map(|option| option.0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    pub theme: Theme,
    pub text_size: TextSize,
    pub motion: Motion,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Choice for Theme {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::System, "system", "Automatic"),
        (Self::Light, "light", "Light"),
        (Self::Dark, "dark", "Dark"),
    ];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum TextSize {
    Small,
    #[default]
    Medium,
    Large,
    Huge,
}

impl Choice for TextSize {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Small, "small", "Small"),
        (Self::Medium, "medium", "Medium"),
        (Self::Large, "large", "Large"),
        (Self::Huge, "huge", "Huge"),
    ];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Motion {
    #[default]
    System,
    Reduced,
    Full,
}

impl Choice for Motion {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::System, "system", "Automatic"),
        (Self::Reduced, "reduced", "Reduced"),
        (Self::Full, "full", "Full"),
    ];
}

#[derive(Serialize, Deserialize)]
struct SettingsV1 {
    version: u64,
    theme: String,
    text_size: String,
    motion: String,
}

impl Settings {
    pub fn key() -> Key {
        Key::new(Self::KIND)
    }
}

impl fmt::Display for Settings {
    /// "dark theme, large text, reduced motion"
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let labels = [
            self.theme.label(),
            self.text_size.label(),
            self.motion.label(),
        ];
        let [theme, text, motion] = labels.map(str::to_lowercase);
        write!(out, "{theme} theme, {text} text, {motion} motion")
    }
}

impl Format for Settings {
    const KIND: &str = "settings";
    const VERSION: u64 = 1;
    const TITLE: &str = "Settings";

    fn read(text: &str, _: History) -> Result<Option<Self>, FormatError> {
        fn choice<C: Choice>(kind: &str, id: &str) -> Result<C, FormatError> {
            known(C::from_id(id), kind, id)
        }
        let stored: SettingsV1 = json::read(text)?;
        Ok(Some(Settings {
            theme: choice("theme", &stored.theme)?,
            text_size: choice("text size", &stored.text_size)?,
            motion: choice("motion setting", &stored.motion)?,
        }))
    }

    fn write(&self) -> String {
        json::write(&SettingsV1 {
            version: Self::VERSION,
            theme: self.theme.id().to_owned(),
            text_size: self.text_size.id().to_owned(),
            motion: self.motion.id().to_owned(),
        })
    }

    /// Only the player changes them.
    fn merge(&self, _: &Self) -> Option<Self> {
        Some(*self)
    }

    /// They are not worth stopping anyone for.
    fn count_beyond(&self, _: Option<&Self>) -> usize {
        0
    }
}
