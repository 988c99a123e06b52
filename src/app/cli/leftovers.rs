//! Files of an earlier run that lie among this one's, where they would be printed with them.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::Path;

use regex_lite::Regex;

use crate::base::choice::Choice;
use crate::base::finding::{Finding, finding};
use crate::base::typed::{first_few, shown};
use crate::kit::printout::Printout;
use crate::options::values::is_standard_stream;

const MOST_NAMED: usize = 12;

/// With `fills_folder`, the run was to make every file of its format there.
pub(super) fn leftovers(printout: &Printout, fills_folder: bool) -> Option<Finding> {
    let (asked, export) = (&printout.destination.path, &printout.destination.export);
    if is_standard_stream(asked) || (export.holds_many_pages() && !fills_folder) {
        return None;
    }
    let first = &printout.files[0].path;
    let text = |name: Option<&OsStr>| Some(regex_lite::escape(name?.to_str()?));
    let stem = if fills_folder { ".*".into() } else { text(asked.file_stem())? };
    let extension = text(first.extension()).unwrap_or(export.format.word().into());
    let like_ours = Regex::new(&format!(r"^{stem}(-\d+-[a-z]+)?\.{extension}$")).ok()?;
    let ours: HashSet<&OsStr> =
        printout.files.iter().filter_map(|file| file.path.file_name()).collect();
    let folder = Path::new(".").join(first.parent()?).read_dir().ok()?;
    let mut names: Vec<String> = folder
        .filter_map(|entry| Some(entry.ok()?.file_name()))
        .filter(|name| !ours.contains(&**name) && like_ours.is_match(&name.to_string_lossy()))
        .map(|name| shown(&first.with_file_name(name)))
        .collect();
    names.sort();
    let count = names.len();
    (count > 0)
        .then(|| finding!("stale-files", count = count, files = first_few(names, MOST_NAMED)))
}
