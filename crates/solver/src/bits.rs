//! A set of small numbered things, at one bit each.

use std::marker::PhantomData;

use story::{Object, Place, RuleId};

pub trait Numbered: Copy {
    fn number(self) -> usize;
}

impl Numbered for Place {
    fn number(self) -> usize {
        self.index()
    }
}

impl Numbered for Object {
    fn number(self) -> usize {
        self.index()
    }
}

impl Numbered for RuleId {
    fn number(self) -> usize {
        self.index()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Bits<T>(Vec<u64>, PhantomData<T>);

impl<T> Default for Bits<T> {
    fn default() -> Self {
        Bits(Vec::new(), PhantomData)
    }
}

impl<T: Numbered> Bits<T> {
    pub fn has(&self, item: T) -> bool {
        let bit = item.number();
        (self.0.get(bit / 64)).is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    /// Says whether `item` is new.
    pub fn add(&mut self, item: T) -> bool {
        let (word, bit) = (item.number() / 64, 1 << (item.number() % 64));
        if self.0.len() <= word {
            self.0.resize(word + 1, 0);
        }
        let is_new = self.0[word] & bit == 0;
        self.0[word] |= bit;
        is_new
    }
}

impl<T: Numbered> Extend<T> for Bits<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.add(item);
        }
    }
}

impl<T: Numbered> FromIterator<T> for Bits<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut bits = Bits::default();
        bits.extend(items);
        bits
    }
}
