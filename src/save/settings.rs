//! How the player likes the page to look.

/// A setting with a few options.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each option with its id, which saves and styles use, and its label.
    const OPTIONS: &[(Self, &str, &str)];

    fn id(self) -> &'static str {
        let option = Self::OPTIONS.iter().find(|option| option.0 == self);
        option.map_or("", |option| option.1)
    }

    fn from_id(id: &str) -> Option<Self> {
        let option = Self::OPTIONS.iter().find(|option| option.1 == id);
        option.map(|option| option.0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub text_size: TextSize,
    pub motion: Motion,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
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
