//! Seeded, portable randomness.
//!
//! Links and saves replay only while a seed keeps its meaning. So the generator is a named one,
//! and ranges are cut from its raw output here: `rand` changes its own sampling between versions.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// An independent sequence of rolls within one seed.
///
/// The numbers are part of every link and save: add streams, but never renumber them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    ArenaStats = 1,
    ArenaNames = 2,
    ArenaBattle = 3,
    StoryLayout = 4,
    StoryFight = 5,
    GauntletLadder = 6,
    GauntletBattles = 7,
    LabSeeds = 8,
    StoryTexts = 9,
}

/// A chance in whole hundredths.
pub type Percent = u8;

/// A source of rolls. Rules take this trait so that tests can force the dice.
pub trait Dice {
    /// One of `0..sides`, each as likely as the others. `sides` is at least 1.
    fn below(&mut self, sides: u32) -> u32;

    /// A number from `low` to `high`, both included.
    fn between(&mut self, low: u8, high: u8) -> u8 {
        low + self.below(u32::from(high - low) + 1) as u8
    }

    /// True in exactly `percent` of 100 cases.
    fn chance(&mut self, percent: Percent) -> bool {
        self.below(100) < u32::from(percent)
    }

    /// A position in a list of `len` entries.
    fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }
}

/// A stream is counted in words of 32 bits.
pub const WORDS_PER_SEED: u64 = 2;

/// The dice of real play: one stream of one seed.
#[derive(Debug)]
pub struct SeededDice(ChaCha8Rng);

impl SeededDice {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream as u64);
        Self(generator)
    }

    /// The dice as they stood at an earlier [`position`](Self::position).
    pub fn resume(seed: u64, stream: Stream, position: u64) -> Self {
        let mut dice = Self::new(seed, stream);
        dice.0.set_word_pos(position.into());
        dice
    }

    /// A seed for another game. It uses up [`WORDS_PER_SEED`] of the stream.
    pub fn draw_seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// How much of the stream is used up.
    pub fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }
}

impl Dice for SeededDice {
    fn below(&mut self, sides: u32) -> u32 {
        // Words past the last whole multiple of `sides` would favour the low faces.
        let fair_limit = u32::MAX - u32::MAX % sides;
        loop {
            let word = self.0.next_u32();
            if word < fair_limit {
                return word % sides;
            }
        }
    }
}

/// Why some text is not a seed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("The seed must be a whole number from 0 to 18446744073709551615.")]
pub struct SeedError;

/// Reads a seed written in decimal digits, with no sign.
pub fn parse_seed(text: &str) -> Result<u64, SeedError> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(SeedError);
    }
    text.parse().map_err(|_| SeedError)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::ForcedDice;

    fn rolls(dice: &mut SeededDice) -> Vec<u32> {
        (0..8).map(|_| dice.below(100)).collect()
    }

    #[test]
    fn a_seed_keeps_its_rolls() {
        let mut dice = SeededDice::new(42, Stream::ArenaBattle);
        assert_eq!(rolls(&mut dice), [82, 4, 2, 58, 83, 99, 41, 83]);
    }

    #[test]
    fn streams_of_one_seed_differ() {
        assert_ne!(
            rolls(&mut SeededDice::new(42, Stream::ArenaStats)),
            rolls(&mut SeededDice::new(42, Stream::ArenaBattle))
        );
    }

    #[test]
    fn resumed_dice_go_on_where_they_stopped() {
        let mut dice = SeededDice::new(7, Stream::StoryFight);
        for _ in 0..20 {
            let mut resumed = SeededDice::resume(7, Stream::StoryFight, dice.position());
            assert_eq!(rolls(&mut resumed), rolls(&mut dice));
        }
    }

    #[test]
    fn five_percent_is_five_faces_of_a_hundred() {
        let mut dice = ForcedDice::new(0..100);
        assert_eq!((0..100).filter(|_| dice.chance(5)).count(), 5);
    }

    #[test]
    fn a_seed_is_a_decimal_u64() {
        assert_eq!(parse_seed("18446744073709551615"), Ok(u64::MAX));
        for bad in ["", "+1", "-1", "1.0", "0x10", " 1", "18446744073709551616"] {
            assert_eq!(parse_seed(bad), Err(SeedError), "{bad:?}");
        }
    }
}
