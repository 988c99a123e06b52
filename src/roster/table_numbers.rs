//! Numbering the tables of a saved grouping.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::reading::{BlockReading, Entry, Layout};

/// A class's tables keep their numbers, unless two of them have the same one.
pub(super) struct TableNumbers {
    /// The numbers assigned so far, keyed by block and by the table's own number or report row.
    given: HashMap<(usize, usize), usize>,
    taken: HashSet<usize>,
    wished: BTreeSet<usize>,
    next: usize,
}

impl TableNumbers {
    pub fn of(wishes: impl Iterator<Item = usize>) -> Self {
        Self { given: HashMap::new(), taken: HashSet::from([0]), wished: wishes.collect(), next: 0 }
    }

    pub fn number(&mut self, index: usize, entry: &Entry, block: &BlockReading) -> Option<usize> {
        let wish = entry.table?;
        let own = if block.layout == Some(Layout::Report) { entry.row } else { wish };
        Some(*self.given.entry((index, own)).or_insert_with(|| {
            if self.taken.insert(wish) {
                return wish;
            }
            self.next =
                (self.next + 1..).find(|number| !self.wished.contains(number)).unwrap_or(wish);
            self.next
        }))
    }
}

/// A pupil whose row has a team but no table gets the table of that team.
pub(super) fn fill_tables(block: &mut BlockReading) {
    let team = |entry: &Entry| (entry.class.clone(), entry.team.clone());
    let seated = block.entries.iter().rev().filter_map(|entry| Some((entry.table?, team(entry))));
    let tables: HashMap<_, _> = seated.map(|(table, team)| (team, table)).collect();
    for entry in block.entries.iter_mut().filter(|_| !tables.is_empty()) {
        entry.table = entry.table.or_else(|| tables.get(&team(entry)).copied());
    }
}
