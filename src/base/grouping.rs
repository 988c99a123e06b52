//! Counting and grouping what is alike.

use std::collections::HashMap;
use std::hash::Hash;

/// How often each value comes.
pub(crate) fn tally<T: Hash + Eq>(values: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// In the order of each group's first item.
pub(crate) fn grouped<T, K: Hash + Eq>(
    items: impl Iterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut groups, mut indices) = (Vec::<Vec<T>>::new(), HashMap::new());
    for item in items {
        let index = *indices.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(index + 1), Vec::new);
        groups[index].push(item);
    }
    groups
}

/// "4-6" and "9", for 4, 5, 6 and 9.
pub(crate) fn runs_of(numbers: &[usize]) -> impl Iterator<Item = String> {
    numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [only] => only.to_string(),
        _ => format!("{}-{}", run[0], run[run.len() - 1]),
    })
}
