//! Chances that know whether they are impossible or certain, however they round.

use std::fmt;
use std::ops::{AddAssign, Mul};

/// A probability in the making. `possible` follows from whole numbers alone, never from `value`.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Weight {
    pub value: f64,
    pub possible: bool,
}

impl Weight {
    pub fn ratio(cases: u32, of: u32) -> Self {
        Self {
            value: f64::from(cases) / f64::from(of),
            possible: cases > 0,
        }
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.possible |= other.possible;
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            value: self.value * other.value,
            possible: self.possible && other.possible,
        }
    }
}

/// How likely something is. It is shown as "65.0%", "<0.1%" or ">99.9%", and as "0%" or "100%"
/// only when no roll of the dice could have it otherwise.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Chance {
    Impossible,
    /// Strictly between 0 and 1.
    Open(f64),
    Certain,
}

impl Chance {
    /// The chance of one among `cases`, of which exactly one happens.
    pub(super) fn among(cases: &[Weight], index: usize) -> Self {
        if !cases[index].possible {
            Self::Impossible
        } else if cases.iter().filter(|case| case.possible).count() == 1 {
            Self::Certain
        } else {
            // Not `clamp`, whose panic message would bring float formatting into the download.
            let above_zero = cases[index].value.max(f64::MIN_POSITIVE);
            Self::Open(above_zero.min(1.0 - f64::EPSILON))
        }
    }

    /// The share that `cases` are of all. It is 0 if there are none at all.
    pub fn ratio(cases: u32, of: u32) -> Self {
        match cases {
            0 => Self::Impossible,
            _ if cases == of => Self::Certain,
            _ => Self::Open(f64::from(cases) / f64::from(of)),
        }
    }

    /// From 0 to 1, unrounded.
    pub fn value(self) -> f64 {
        match self {
            Self::Impossible => 0.0,
            Self::Open(value) => value,
            Self::Certain => 1.0,
        }
    }
}

/// The chance that two independent things both happen.
impl Mul for Chance {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        match (self, other) {
            (Self::Impossible, _) | (_, Self::Impossible) => Self::Impossible,
            (Self::Certain, Self::Certain) => Self::Certain,
            _ => Self::Open((self.value() * other.value()).max(f64::MIN_POSITIVE)),
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Impossible => formatter.write_str("0%"),
            Self::Certain => formatter.write_str("100%"),
            Self::Open(value) if value < 0.001 => formatter.write_str("<0.1%"),
            Self::Open(value) if value > 0.999 => formatter.write_str(">99.9%"),
            Self::Open(value) => {
                let tenths = (value * 1000.0).round() as u32;
                write!(formatter, "{}.{}%", tenths / 10, tenths % 10)
            }
        }
    }
}
