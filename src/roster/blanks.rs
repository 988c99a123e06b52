//! Blank cells in a column of classes or teams.
//!
//! They repeat the cell above only where each value is written once, at the head of its run.
//! Anywhere else a blank is a pupil who has been missed.

use std::collections::{HashMap, HashSet};

use super::cells;
use super::table::Entry;
use crate::base::problem::{Findings, Problem};
use crate::base::typed::quote;

pub(super) fn fill(entries: &mut [Entry], findings: &mut Findings) {
    fill_column(entries, "class", |entry| ("", &mut entry.class), findings);
    fill_column(entries, "team", |entry| (&entry.class, &mut entry.team), findings);
}

/// `cell` gives an entry's value, and the group within which values may repeat: a team stays in its
/// class. A group with no values at all is left alone.
fn fill_column(
    entries: &mut [Entry],
    what: &str,
    cell: fn(&mut Entry) -> (&str, &mut String),
    findings: &mut Findings,
) {
    let (mut first_rows, mut groups, mut written_once) = (HashMap::new(), HashSet::new(), true);
    for entry in entries.iter_mut() {
        // One row may hold several pupils.
        let place = entry.place.clone();
        let (group, value) = cell(entry);
        if !value.is_empty() {
            groups.insert(group.to_owned());
            written_once &= *first_rows
                .entry((group.to_owned(), value.clone()))
                .or_insert_with(|| place.clone())
                == place;
        }
    }
    let mut above = None;
    for entry in entries {
        let (group, value) = cell(entry);
        match &above {
            _ if !value.is_empty() => above = Some((group.to_owned(), value.clone())),
            _ if !groups.contains(group) => {}
            Some((its_group, its_value)) if written_once && its_group == group => {
                value.clone_from(its_value)
            }
            _ => {
                let who = entry
                    .pupil
                    .as_ref()
                    .filter(|name| cells::is_quotable(&name.given))
                    .map_or("this row".into(), |name| quote(&name.given));
                let hint = format!("fill in the {what}, or empty the whole column");
                findings.refuse(
                    Problem::new(format!("{who} has no {what} yet"), hint).at(&entry.place),
                );
            }
        }
    }
}
