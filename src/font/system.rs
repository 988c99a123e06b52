//! The computer's own fonts. They are scanned only when a character is in no other font.

use std::sync::{Arc, LazyLock};

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use skrifa::{FontRef, MetadataProvider};

use super::Face;
use crate::memo::Memo;

struct Installed {
    database: Database,
    /// The plainest faces first: the first that has a script is often a condensed bold.
    ranked: Vec<ID>,
    loaded: Memo<ID, Option<Arc<Face>>>,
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
    Installed { database, ranked, loaded: Memo::default() }
});

pub(super) fn face_with(letters: &[char]) -> Option<Arc<Face>> {
    let Installed { database, ranked, loaded } = &*INSTALLED;
    let maps = |data: &[u8], index: u32| {
        FontRef::from_index(data, index).is_ok_and(|font| letters.iter().all(|&c| font.charmap().map(c).is_some()))
    };
    let load = |id: ID| database.with_face_data(id, |data, index| Face::foreign(Arc::new(data.to_vec()), index))?;
    ranked
        .iter()
        .filter(|&&id| database.with_face_data(id, maps) == Some(true))
        .filter_map(|id| loaded.get(id, || load(*id)))
        .find(|face| letters.iter().all(|&c| face.has(c)))
}
