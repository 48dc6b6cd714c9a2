//! A list whose `push` is inlined even in a build for size, where `Vec::push` stays a call that
//! takes a third of the search's time.

use std::ops::Deref;

#[derive(Default)]
pub struct List<T> {
    /// Only the first `len` count; the rest are room.
    items: Box<[T]>,
    len: usize,
}

impl<T: Copy> List<T> {
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.len == self.items.len() {
            self.grow(item);
        }
        self.items[self.len] = item;
        self.len += 1;
    }

    #[cold]
    fn grow(&mut self, filler: T) {
        let mut items = std::mem::take(&mut self.items).into_vec();
        items.resize(2 * self.len + 32, filler);
        self.items = items.into_boxed_slice();
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        if index < self.len {
            Some(&mut self.items[index])
        } else {
            None
        }
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}
