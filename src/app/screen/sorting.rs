//! Telling what a dropped file is, so that it goes where it belongs.

use std::path::Path;

use serde_json::Value;

use super::order::HOST;
use crate::base::audience::Audience;
use crate::base::finding::Findings;
use crate::base::inputs::Inputs;
use crate::draw::font::fonts::Fonts;
use crate::draw::text::typesetter::Typesetter;
use crate::games::list::GAMES;
use crate::missions::read::{Asker, read_bytes};
use crate::options::check::Checker;
use crate::options::values::Values;
use crate::roster::file::format::{FileContent, open_roster};
use crate::roster::read::{Roster, read_rosters};
use crate::roster::reading::BlockReading;

/// Returns "settings", "roster" or "missions" if the content shows which the file is. Otherwise it
/// returns "either" for a list that could hold names or words, and "neither" for anything else.
///
/// A file counts as missions only if its headings say so. Missions are stored and printed in full,
/// so mistaking a roster for them would expose private data.
pub(super) fn kind_of(bytes: &[u8], audience: Audience) -> &'static str {
    match open_roster(bytes, None, audience.lang, &|_| Ok(None)) {
        Err(_) => return "neither",
        Ok((FileContent::Json(json), _)) => {
            return match serde_json::from_str::<Value>(&json) {
                // In a report, `kits` is a list. In a config it is a number, if it is there at all.
                Ok(all) if all["kits"].is_array() => "roster",
                Ok(_) => "settings",
                Err(_) => "neither",
            };
        }
        Ok(_) => {}
    }
    let (values, path, lang) = (&Values::default(), Path::new("list"), audience.lang);
    let asker = Asker { values, facts: GAMES[0], users_lang: lang, kits_lang: lang };
    let missions = read_bytes(path, bytes, &asker, &mut Findings::default());
    let text = &Typesetter::new(Fonts::new(&HOST, None));
    let checker = &mut Checker { values, findings: &mut Findings::default(), text };
    let roster = Roster::new(path, bytes.into());
    let (_, reading) =
        read_rosters(&[roster], checker, &mut Inputs::new(&HOST).for_user(Some(lang)));
    let is_headed = |block: &&BlockReading| {
        let mut used = block.columns.iter().filter(|column| column.role.is_some());
        block.is_certain && used.any(|column| column.heading.is_some())
    };
    let listed: usize = reading.blocks.iter().filter(is_headed).map(|it| it.entries.len()).sum();
    // A word such as "kid" far down a list of words looks like a heading, so the rows under roster
    // headings must make up at least half of the list.
    let has_pupils = listed > 0 && listed * 2 >= missions.missions.len();
    match (has_pupils, missions.is_headed) {
        (true, false) => "roster",
        (false, true) => "missions",
        _ => "either",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds_in(folder: &str) -> Vec<(String, &'static str)> {
        let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        let paths = files.map(|file| file.unwrap().path());
        let lists = paths.filter(|path| path.is_file() && !path.ends_with("expected.json"));
        let kind = |path: &Path| kind_of(&std::fs::read(path).unwrap(), Audience::of_screen("en"));
        lists.map(|path| (path.display().to_string(), kind(&path))).collect()
    }

    #[test]
    fn no_roster_is_taken_for_missions_and_no_list_of_missions_for_a_roster() {
        for (folders, right, wrong) in [
            (&["rosters", "rosters/private", "rosters/kinds"][..], "roster", "missions"),
            (&["missions", "missions/more"][..], "missions", "roster"),
        ] {
            let kinds: Vec<_> =
                folders.iter().flat_map(|folder| kinds_in(&format!("tests/{folder}"))).collect();
            let those = |wanted| kinds.iter().filter(move |(_, kind)| *kind == wanted);
            assert_eq!(those(wrong).collect::<Vec<_>>(), [] as [&(String, &str); 0]);
            assert!(those(right).count() * 3 > kinds.len(), "{kinds:?}");
        }
    }
}
