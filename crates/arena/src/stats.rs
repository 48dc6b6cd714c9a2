//! The five stats: their legal values, and how they are typed and shown.

use std::ops::Index;

use base::dice::Dice;

/// Every stat is a whole number up to this. Evade is held in hundredths.
pub const MAX_STAT: u8 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Health,
    Attack,
    Defence,
    Speed,
    Evade,
}

/// The values from `low` to `high`, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub low: u8,
    pub high: u8,
}

impl Span {
    pub const fn new(low: u8, high: u8) -> Self {
        Self { low, high }
    }

    pub fn contains(self, value: u8) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn count(self) -> u8 {
        self.high - self.low + 1
    }

    pub fn values(self) -> std::ops::Range<u8> {
        self.low..self.high + 1
    }
}

/// Why a value cannot be a stat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum StatError {
    #[error("{} must be a whole number from {} to 100.", .0.name(), .0.legal().low)]
    NotWhole(Stat),
    #[error("{} must be from {} to {}.", .0.name(), .0.legal().low, .0.limit_text())]
    OutOfRange(Stat),
    #[error("Evade must be a chance from 0 to 1, such as 0.35 or 35%.")]
    NotAChance,
    #[error("Evade cannot be finer than hundredths: 0.35 works, but 0.355 does not.")]
    TooFine,
}

impl Stat {
    /// In the order in which they are rolled, which every link depends on.
    pub const ALL: [Self; 5] = [
        Self::Health,
        Self::Attack,
        Self::Defence,
        Self::Speed,
        Self::Evade,
    ];

    /// The stat as links and saves spell it.
    pub fn id(self) -> &'static str {
        ["health", "attack", "defence", "speed", "evade"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Health", "Attack", "Defence", "Speed", "Evade"][self as usize]
    }

    /// The values to which a player may fix this stat.
    pub fn legal(self) -> Span {
        Span::new(u8::from(self == Self::Health), MAX_STAT)
    }

    fn limit_text(self) -> &'static str {
        match self {
            Self::Evade => "1, such as 0.35 or 35%",
            _ => "100",
        }
    }

    pub fn check(self, value: u8) -> Result<u8, StatError> {
        if self.legal().contains(value) {
            Ok(value)
        } else {
            Err(StatError::OutOfRange(self))
        }
    }

    /// A value as it is shown and as links spell it: "80", or "0.35" for evade.
    pub fn text(self, value: u8) -> String {
        match self {
            Self::Evade => format!("{}.{:02}", value / 100, value % 100),
            _ => value.to_string(),
        }
    }

    /// A span as it is shown: "40–60", "0.30–0.50" for evade, or just "40".
    pub fn span_text(self, span: Span) -> String {
        match span.count() {
            1 => self.text(span.low),
            _ => format!("{}–{}", self.text(span.low), self.text(span.high)),
        }
    }

    /// Reads a typed value. A blank is `None`: the stat is rolled.
    pub fn parse(self, text: &str) -> Result<Option<u8>, StatError> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let (number, places, unreadable, too_fine) = match (self, text.strip_suffix('%')) {
            (Self::Evade, Some(percent)) => (
                percent.trim_end(),
                0,
                StatError::NotAChance,
                StatError::TooFine,
            ),
            (Self::Evade, None) => (text, 2, StatError::NotAChance, StatError::TooFine),
            _ => (
                text,
                0,
                StatError::NotWhole(self),
                StatError::NotWhole(self),
            ),
        };
        // "1,000" may mean a thousand, so a whole number takes no comma.
        if self != Self::Evade && number.contains(',') {
            return Err(unreadable);
        }
        let decimal = Decimal::read(number, places).ok_or(unreadable)?;
        let value = self.check(decimal.units)?;
        if decimal.has_remainder {
            return Err(too_fine);
        }
        Ok(Some(value))
    }
}

/// A typed number, counted in units of its last wanted decimal place.
struct Decimal {
    /// Stops at 255, which no stat allows.
    units: u8,
    has_remainder: bool,
}

impl Decimal {
    fn read(text: &str, places: usize) -> Option<Self> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let digits = [whole, fraction].concat().into_bytes();
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let wanted = whole.len() + places;
        let mut units = 0_u8;
        for place in 0..wanted {
            let digit = digits.get(place).map_or(0, |digit| digit - b'0');
            units = units.saturating_mul(10).saturating_add(digit);
        }
        Some(Self {
            units,
            has_remainder: digits.iter().skip(wanted).any(|&digit| digit != b'0'),
        })
    }
}

/// A legal value for each stat. Index it by [`Stat`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stats([u8; 5]);

impl Stats {
    /// Checks values given in the order of [`Stat::ALL`].
    pub fn new(values: [u8; 5]) -> Result<Self, StatError> {
        for stat in Stat::ALL {
            stat.check(values[stat as usize])?;
        }
        Ok(Self(values))
    }

    /// The legal values nearest to these, which are in the order of [`Stat::ALL`].
    pub(super) fn nearest(values: [i16; 5]) -> Self {
        Self(Stat::ALL.map(|stat| {
            let Span { low, high } = stat.legal();
            values[stat as usize].max(low.into()).min(high.into()) as u8
        }))
    }

    /// Adds to each stat, as far as it stays legal.
    pub(super) fn changed_by(self, changes: [i16; 5]) -> Self {
        Self::nearest(Stat::ALL.map(|stat| i16::from(self[stat]) + changes[stat as usize]))
    }
}

impl Index<Stat> for Stats {
    type Output = u8;

    fn index(&self, stat: Stat) -> &u8 {
        &self.0[stat as usize]
    }
}

/// The stats that a player has fixed, each to a legal value. The rest are rolled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FixedStats([Option<u8>; 5]);

impl FixedStats {
    pub fn get(&self, stat: Stat) -> Option<u8> {
        self.0[stat as usize]
    }

    /// Fixes a stat, or frees it with `None`. An error changes nothing.
    pub fn set(&mut self, stat: Stat, value: Option<u8>) -> Result<(), StatError> {
        self.0[stat as usize] = value.map(|value| stat.check(value)).transpose()?;
        Ok(())
    }

    pub(super) fn with(mut self, stat: Stat, value: u8) -> Self {
        self.0[stat as usize] = Some(value.max(stat.legal().low).min(MAX_STAT));
        self
    }

    /// Fixes a stat to a typed value, or frees it with a blank. An error changes nothing.
    pub fn set_text(&mut self, stat: Stat, text: &str) -> Result<(), StatError> {
        self.set(stat, stat.parse(text)?)
    }

    /// Rolls all five stats, then puts the fixed values in place of theirs (A12).
    pub(super) fn roll(&self, spans: [Span; 5], dice: &mut impl Dice) -> Stats {
        Stats(Stat::ALL.map(|stat| {
            let span = spans[stat as usize];
            let rolled = dice.between(span.low, span.high);
            self.get(stat).unwrap_or(rolled)
        }))
    }
}

impl From<Stats> for FixedStats {
    fn from(stats: Stats) -> Self {
        Self(stats.0.map(Some))
    }
}
