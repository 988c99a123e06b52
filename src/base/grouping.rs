//! Counting and grouping what is alike.

use std::hash::Hash;

use foldhash::HashMap;

/// How often each value comes.
pub(crate) fn tally<T: Hash + Eq>(values: impl Iterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::default();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// The share of `items` for which something `holds`. It is 0 if there are none.
pub(crate) fn share<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> f64 {
    let count = |(held, all): (u32, u32), item| (held + u32::from(holds(item)), all + 1);
    let (held, all) = items.into_iter().fold((0, 0), count);
    f64::from(held) / f64::from(all.max(1))
}

/// In the order of each group's first item.
pub(crate) fn grouped<T, K: Hash + Eq>(
    items: impl Iterator<Item = T>,
    mut key: impl FnMut(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut groups, mut indices) = (Vec::<Vec<T>>::new(), HashMap::default());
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
