//! Rosters inside JSON, as the make screen sends and saves them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use serde::Deserialize;

use super::file::grid::Ruling;
use super::options::ROSTERS;
use super::read::Roster;
use crate::base::finding::{Findings, finding};
use crate::options::values::Values;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upload {
    pub name: String,
    /// The file's bytes in base64, since a roster may be in any encoding.
    data: String,
    #[serde(default)]
    rows: Vec<Ruling>,
}

pub(crate) fn decoded(uploads: Vec<Upload>, findings: &mut Findings) -> Vec<Roster> {
    let decode = |Upload { name, data, rows }| {
        let bytes = STANDARD_PAD_INDIFFERENT.decode(&data);
        let bytes = bytes.map_err(|_| finding!("roster-not-base64").beside("roster"));
        Some(Roster::new(name, findings.keep(bytes)?).ruled(rows))
    };
    uploads.into_iter().filter_map(decode).collect()
}

/// Those that a config holds.
pub(crate) fn saved_rosters(values: &Values, findings: &mut Findings) -> Vec<Roster> {
    let uploads = values.json(&ROSTERS).map_or(Ok(Vec::new()), Vec::deserialize);
    let mistyped = |_| finding!("saved-rosters-damaged").beside("roster");
    let uploads = findings.keep(uploads.map_err(mistyped)).unwrap_or_default();
    decoded(uploads, findings)
}
