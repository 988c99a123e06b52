//! The cells of a column of classes or teams: blanks, ditto marks, dates and strays.

use std::collections::{BTreeSet, HashSet};

use super::people::{Verdict, left_out};
use super::profile::Profile;
use crate::base::choice::Choice;
use crate::base::finding::{Finding, finding};
use crate::base::grouping::tally;
use crate::base::limits;
use crate::base::message::message;
use crate::roster::cell::kind::{
    has_digit, has_letter, is_ditto, is_formula_error, is_quotable, is_vacant, undated,
    whole_number,
};
use crate::roster::cell::label::{GroupKind, is_mascot, uncounted};
use crate::roster::cell::words::Sense;
use crate::roster::file::grid::{GridRow, column_letter};
use crate::roster::reading::{BlockReading, Entry, row_and_name};

/// Reads the labels of one column, from top to bottom.
pub(super) struct LabelColumn {
    column: usize,
    /// Its labels are numbers or have a team's or a class's form, so a plain word is none.
    is_formal: bool,
    /// Each label is written at the head of its run, and holds for the blanks below it.
    is_run_headed: bool,
    /// Its labels are single letters, of which X may be one.
    is_lettered: bool,
    common: HashSet<String>,
    above: String,
    /// Labels that a spreadsheet had turned into dates.
    pub undated: BTreeSet<String>,
}

fn is_formal(label: &str) -> bool {
    has_digit(label) || GroupKind::perhaps(label).is_some()
}

impl LabelColumn {
    /// `outer` is the column within whose groups these labels may come again.
    pub fn of(profile: &Profile<'_>, outer: Option<&Profile<'_>>) -> Self {
        let mut group = "";
        let written: Vec<(&str, &str)> = profile
            .shown
            .iter()
            .enumerate()
            .map(|(index, &label)| {
                group = outer
                    .map(|outer| outer.shown[index])
                    .filter(|outer| !outer.is_empty())
                    .unwrap_or(group);
                (group, label)
            })
            .collect();
        let is_once = tally(written.iter().filter(|(_, label)| !label.is_empty()))
            .into_values()
            .all(|count| count == 1);
        let is_never_twice_running =
            written.windows(2).all(|pair| pair[0] != pair[1] || pair[0].1.is_empty());
        Self {
            column: profile.column,
            is_formal: profile.share(is_formal) >= 0.7 && profile.repeats(),
            is_run_headed: is_once || (is_never_twice_running && profile.filled() < 0.67),
            is_lettered: profile.share(|label| label.len() == 1 && has_letter(label)) >= 0.7,
            common: tally(profile.values.iter())
                .into_iter()
                .filter(|(_, count)| *count > 2)
                .map(|(label, _)| label.to_string())
                .collect(),
            above: String::new(),
            undated: BTreeSet::new(),
        }
    }

    /// A label does not run on into another class.
    pub fn restart(&mut self) {
        self.above.clear();
    }

    /// A row's label, or the verdict if its cell says that the pupil has no such group.
    pub fn read(&mut self, row: &GridRow, is_verbatim: bool) -> Result<String, Verdict> {
        let text = row.shown(self.column);
        let date = undated(text);
        self.undated.extend(date.clone());
        self.above = match (date, text) {
            (Some(date), _) => date,
            _ if is_formula_error(text) => return Err(left_out(finding!("row-formula-failed"))),
            _ if is_verbatim => text.into(),
            (_, "") if !self.is_run_headed => String::new(),
            _ if text.is_empty() || is_ditto(text) => return Ok(self.above.clone()),
            _ if Sense::Staff.is(text) => return Err(left_out(message!("row-staff"))),
            _ if self.is_stray(text) => {
                return Err(left_out(finding!(
                    "row-no-group",
                    column = column_letter(self.column)
                )));
            }
            _ => whole_number(&uncounted_label(text)),
        };
        Ok(self.above.clone())
    }

    fn is_stray(&self, text: &str) -> bool {
        let is_own_letter = self.is_lettered && text.len() == 1 && has_letter(text);
        let is_absence = Sense::Away.is(text) || text == "?" || (is_vacant(text) && !is_own_letter);
        is_absence
            || (self.is_formal
                && !is_formal(text)
                && !self.common.contains(text)
                && !is_mascot(text))
    }
}

/// On one line, and without a count after it.
fn uncounted_label(text: &str) -> String {
    let text = text.replace('\n', " ");
    if text.ends_with(')') { uncounted(&text).into() } else { text }
}

/// Refuses each entry that lacks a class, or a team, where its fellows have one. Such a blank is a
/// pupil who has been missed.
pub(super) fn refuse_missed(block: &mut BlockReading) {
    let has_classes = block.entries.iter().any(|entry| !entry.class.is_empty());
    let with_teams: HashSet<&str> = block
        .entries
        .iter()
        .filter(|entry| !entry.team.is_empty())
        .map(|entry| entry.class.as_str())
        .collect();
    let has_tables = block.entries.iter().any(|entry| entry.table.is_some());
    let missed = |entry: &Entry| {
        let lacks = match () {
            () if has_classes && entry.class.is_empty() => Sense::Class,
            () if entry.team.is_empty()
                && entry.seat.is_none()
                && with_teams.contains(entry.class.as_str()) =>
            {
                Sense::Team
            }
            () if has_tables && entry.table.is_none() => Sense::Table,
            () => return None,
        };
        let name =
            entry.pupil.as_ref().map(|name| name.given.as_str()).filter(|name| is_quotable(name));
        Some(finding!("no-group-yet", role = lacks.word()).at(row_and_name(entry.row, name)))
    };
    let missed: Vec<Finding> =
        block.entries.iter().filter_map(missed).take(limits::BAD_ROWS).collect();
    block.findings.errors.extend(missed);
}
