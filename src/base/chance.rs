//! Seeded choices. fastrand's own draw a `usize`, so they would differ in a 32-bit browser.

use fastrand::Rng;

pub(crate) fn index_below(rng: &mut Rng, count: usize) -> usize {
    rng.u64(..count as u64) as usize
}

pub(crate) fn one_of<T: Copy>(rng: &mut Rng, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[index_below(rng, items.len())])
}

pub(crate) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|index| items.swap(index, index_below(rng, index + 1)));
}
