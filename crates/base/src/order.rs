//! Sorting whose code is downloaded once. The standard sorts are compiled anew for every type and
//! key, at more than a kilobyte each.

use std::cmp::Ordering;

pub trait Order<T> {
    /// A stable sort, which works out each key once.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord;
}

impl<T> Order<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        (0..self.len()).for_each(|at| self.swap(at, swaps[at]));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        let swaps = swaps(self.len(), &|a, b| self[a].cmp(&self[b]));
        (0..self.len()).for_each(|at| self.swap(at, swaps[at]));
    }
}

/// Takes out each item that is equal to an earlier one.
pub fn drop_repeats<T: Ord>(items: &mut Vec<T>) {
    let mut repeats = repeats(items.len(), &|a, b| items[a].cmp(&items[b])).into_iter();
    items.retain(|_| repeats.next() == Some(false));
}

/// How many of the `sorted` items are equal to `item`.
pub fn copies<T: Ord>(sorted: &[T], item: &T) -> usize {
    sorted.partition_point(|it| it <= item) - sorted.partition_point(|it| it < item)
}

/// A set that is made once and then only asked. It is much less code than a hash table or a B-tree.
pub struct Set<T>(Vec<T>);

impl<T: Ord> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = Vec::from_iter(items);
        items.order();
        items.dedup();
        Set(items)
    }
}

impl<T: Ord> Set<T> {
    pub fn contains(&self, item: &T) -> bool {
        self.0.binary_search(item).is_ok()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// The same for a map. Of equal keys, the first is kept.
pub struct Map<K, V>(Vec<(K, V)>);

impl<K: Ord + Copy, V> FromIterator<(K, V)> for Map<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.order_by(|entry| entry.0);
        Map(entries)
    }
}

impl<K: Ord + Copy, V: Copy> Map<K, V> {
    pub fn get(&self, key: K) -> Option<V> {
        let first = self.0.get(self.0.partition_point(|entry| entry.0 < key))?;
        (first.0 == key).then_some(first.1)
    }
}

/// The positions of the items, in the order of the items.
#[inline(never)]
fn ranking(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..count).collect();
    positions.sort_unstable_by(|a, b| compare(*a, *b).then(a.cmp(b)));
    positions
}

#[inline(never)]
fn repeats(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<bool> {
    let mut repeats = vec![false; count];
    for pair in ranking(count, compare).windows(2) {
        repeats[pair[1]] = compare(pair[0], pair[1]).is_eq();
    }
    repeats
}

/// For each position in turn, the one to swap it with so that the items end in order.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = ranking(count, compare);
    for at in 0..count {
        // An item from an earlier position has been swapped away, perhaps more than once.
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::{Dice, SeededDice, Stream};

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut dice = SeededDice::new(1, Stream::ArenaNames);
        for length in 0..200 {
            let items: Vec<_> = (0..length)
                .map(|at| (dice.index(10), length - at))
                .collect();
            let [mut ours, mut theirs] = [items.clone(), items];
            ours.order_by(|it| it.0);
            theirs.sort_by_key(|it| it.0);
            assert_eq!(ours, theirs);
            ours.order();
            theirs.sort();
            assert_eq!(ours, theirs);
        }
    }

    #[test]
    fn a_map_gives_the_first_value_of_a_key() {
        let map = Map::from_iter([(3, 'a'), (1, 'b'), (3, 'c')]);
        let found = [1, 2, 3, 4].map(|key| map.get(key));
        assert_eq!(found, [Some('b'), None, Some('a'), None]);
    }

    #[test]
    fn the_first_of_equal_items_is_kept_and_the_rest_can_be_counted() {
        let mut items = vec![3, 1, 3, 2, 1, 3];
        drop_repeats(&mut items);
        assert_eq!(items, [3, 1, 2]);
        assert_eq!([0, 1, 3].map(|it| copies(&[1, 3, 3, 4], &it)), [0, 1, 2]);
    }
}
