//! One copy of the standard sort for every kind of list.
//!
//! `slice::sort` is compiled afresh for each type and key, at about 4 KB of wasm a time. So is
//! collecting into a `BTreeSet`, which sorts first.

use std::cmp::Ordering;
use std::collections::BTreeSet;

/// A stable sort.
pub fn sort_by_key<T: Clone, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let order = order(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    *items = order
        .into_iter()
        .map(|index| items[index].clone())
        .collect();
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|a, b| compare(*a, *b));
    order
}

pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}
