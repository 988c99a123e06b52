//! What is said of a file that is no roster.

use crate::base::limits;
use crate::base::problem::Problem;

pub(super) const SAVE_AS: &str = "copy the list into a spreadsheet, and save it as .xlsx or .csv";

pub(super) fn unreadable(what: &str) -> Problem {
    Problem::new(format!("this is {what}, which cannot be read as a roster"), SAVE_AS)
}

pub(super) fn empty() -> Problem {
    Problem::new("it is empty", "save the class list as .xlsx or .csv, with a row for each pupil")
}

pub(super) fn too_many_rows() -> Problem {
    Problem::new(
        format!("it has more than the limit of {} rows", limits::ROWS),
        "split it into smaller files",
    )
}
