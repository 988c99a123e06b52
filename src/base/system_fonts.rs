//! The computer's own fonts. They are scanned only when a character is in no other font.

use std::sync::{Arc, LazyLock};

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use skrifa::{FontRef, MetadataProvider};

use super::cache::Cache;
use super::host::InstalledFont;

struct Installed {
    database: Database,
    /// The plainest faces first: the first that has a script is often a condensed bold.
    ranked: Vec<ID>,
    loaded: Cache<usize, Option<InstalledFont>>,
}

static INSTALLED: LazyLock<Installed> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    // A "last resort" font maps every character to a labelled box.
    let mut faces: Vec<&FaceInfo> =
        database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_key(|&face| {
        let odd = (
            face.style != Style::Normal,
            face.stretch != Stretch::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
        );
        (odd, &face.post_script_name)
    });
    let ranked = faces.iter().map(|face| face.id).collect();
    Installed { database, ranked, loaded: Cache::default() }
});

pub(super) fn with(letters: &[char]) -> impl Iterator<Item = InstalledFont> {
    let Installed { database, ranked, loaded } = &*INSTALLED;
    let maps = |data: &[u8], index: u32| {
        let font = FontRef::from_index(data, index);
        font.is_ok_and(|font| letters.iter().all(|&c| font.charmap().map(c).is_some()))
    };
    let load = |id: usize| {
        let copy = |data: &[u8], index| InstalledFont { id, bytes: Arc::new(data.to_vec()), index };
        database.with_face_data(ranked[id], copy)
    };
    (0..ranked.len())
        .filter(move |&id| database.with_face_data(ranked[id], maps) == Some(true))
        .filter_map(move |id| loaded.get(&id, || load(id)))
}
