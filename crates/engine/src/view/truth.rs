//! Which conditions hold, and so which version of a text is told.

use base::dice::{Dice, SeededDice, Stream};
use story::words::typed_form;
use story::{Chance, Check, Picture, Prose, Test, Text};

use super::View;
use crate::state::Phase;

impl View<'_> {
    /// A chance that has yet to fall in this turn is given the benefit of the doubt.
    pub fn holds(self, condition: &[Test]) -> bool {
        (condition.iter()).all(|test| self.truth(test.check).is_none_or(|it| it == test.wanted))
    }

    pub fn is_true(self, check: Check) -> bool {
        self.truth(check) == Some(true)
    }

    fn truth(self, check: Check) -> Option<bool> {
        Some(match check {
            Check::Carrying(object) => self.carries(self.world.noun(object)),
            Check::In(place) => self.place == place,
            Check::Remembered(fact) => self.has(fact),
            Check::Fighting(foe) => self.foe() == Some(foe),
            Check::SeenEverywhere => self.visited.len() == self.world.places().len(),
            Check::Won => self.phase == Phase::Won,
            Check::Number(number, ordering, value) => {
                self.numbers[number.index()].cmp(&value) == ordering
            }
            Check::Here(object) => self.is_here(object),
            Check::At(object, place) => self.is_at(object, place),
            Check::Within(object, holder) => self.is_within(object, holder),
            Check::Chance(chance) => return self.fall(chance),
            Check::Either(either) => self.world[either].iter().any(|it| self.holds(it)),
        })
    }

    /// A text is asked for many times in a turn, so its chance is read off the dice and not rolled.
    fn fall(self, chance: Chance) -> Option<bool> {
        let entry = self.world[chance];
        if !entry.is_for_text {
            return self.falls.of(chance);
        }
        let position = self.dice_position.wrapping_mul(u64::BITS.into()) + chance.index() as u64;
        let mut dice = SeededDice::resume(self.seed, Stream::StoryTexts, position);
        Some(dice.below(entry.of.into()) < entry.times.into())
    }

    /// The version of `prose` that is told now.
    pub fn choose(self, prose: &Prose) -> Option<&Text> {
        let version = prose.0.iter().rfind(|(condition, _)| self.holds(condition));
        version.map(|(_, text)| text)
    }

    /// The same, as bare words with their blanks filled in.
    pub fn words(self, prose: &Prose) -> Option<String> {
        self.choose(prose).map(|text| self.filled(&text.words))
    }

    pub fn picture(self, prose: &Prose) -> Option<Picture> {
        self.choose(prose).map(|text| Picture::read(&text.words))
    }

    /// `words` with values for `{fuel}` and `{name}`. Any other braces stay as they are.
    pub fn filled(self, words: &str) -> String {
        let value_of = |blank: &str| match (typed_form(blank), self.world) {
            (name, world) if name == "name" && !world.name_question.is_empty() => {
                Some(self.name.clone())
            }
            (name, world) => Some(self.numbers[world.number_called(&name)?.index()].to_string()),
        };
        let mut pieces = words.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece
                .split_once('}')
                .and_then(|(blank, rest)| Some((value_of(blank)?, rest)))
            {
                Some((value, rest)) => text.extend([&value, rest]),
                None => text.extend(["{", piece]),
            }
        }
        text
    }
}
