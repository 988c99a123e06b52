//! The fonts of one request, and which of them sets each character.

use std::sync::{Arc, LazyLock};

use super::face::Face;
use crate::base::cache::Cache;
use crate::base::finding::{Finding, finding};
use crate::base::host::{Host, InstalledFont, NoHost};

macro_rules! bundled {
    ($file:literal) => {
        LazyLock::new(|| {
            Face::bundled(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/", $file)))
        })
    };
}

/// The make screen sets its own text in this too.
pub(crate) static REGULAR_FILE: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/Pretendard-Regular.ttf"));

static REGULAR: LazyLock<Arc<Face>> = LazyLock::new(|| Face::bundled(REGULAR_FILE));
static BOLD: LazyLock<Arc<Face>> = bundled!("Pretendard-Bold.ttf");
static HANJA: LazyLock<Arc<Face>> = bundled!("NotoSansKR_400Regular.ttf");
pub(crate) static EMOJI: LazyLock<Arc<Face>> = bundled!("NotoEmoji_500Medium.ttf");

/// Each bundled family, with its licence.
#[cfg(feature = "cli")]
pub(crate) const LICENCES: [(&str, &str); 3] = [
    (
        "Pretendard",
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/Pretendard-LICENSE.txt")),
    ),
    (
        "Noto Sans KR",
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/NotoSansKR-LICENSE.txt")),
    ),
    (
        "Noto Emoji",
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/NotoEmoji-LICENSE.txt")),
    ),
];

pub(crate) struct Fonts {
    host: &'static dyn Host,
    /// The user's own font, tried first.
    own: Option<Arc<Face>>,
    /// The host's faces by their ids, and the one that was found for some characters.
    installed: Cache<usize, Option<Arc<Face>>>,
    found: Cache<Vec<char>, Option<Arc<Face>>>,
}

/// The bundled fonts alone.
impl Default for Fonts {
    fn default() -> Self {
        Self::new(&NoHost, None)
    }
}

pub(crate) fn own_face(bytes: Vec<u8>) -> Result<Arc<Face>, Finding> {
    Face::foreign(Arc::new(bytes), 0).ok_or_else(|| finding!("bad-font"))
}

impl Fonts {
    pub fn new(host: &'static dyn Host, own: Option<Arc<Face>>) -> Self {
        Self { host, own, installed: Cache::default(), found: Cache::default() }
    }

    fn installed_with(&self, letters: &[char]) -> Option<Arc<Face>> {
        let load = |font: InstalledFont| {
            self.installed.get(&font.id, || Face::foreign(font.bytes, font.index))
        };
        self.host
            .fonts_with(letters)
            .filter_map(load)
            .find(|face| letters.iter().all(|&c| face.has(c)))
    }

    /// The first face that has every visible character of one grapheme cluster.
    pub fn face_for(&self, cluster: &str, bold: bool) -> Option<Arc<Face>> {
        let visible = || cluster.chars().filter(|&c| !is_invisible(c));
        let covers = |face: &&Arc<Face>| visible().all(|c| face.has(c));
        let asks_for_emoji = cluster.contains(['\u{fe0f}', '\u{20e3}']);
        let emoji_first = asks_for_emoji.then_some(&EMOJI);
        let text = if bold { &BOLD } else { &REGULAR };
        let bundled = emoji_first.into_iter().chain([text, &HANJA, &EMOJI]).map(LazyLock::force);
        self.own.iter().chain(bundled).find(covers).cloned().or_else(|| {
            let letters: Vec<char> = visible().collect();
            self.found.get(&letters, || self.installed_with(&letters))
        })
    }
}

/// Joiners, variation selectors and tags: they steer shaping and need no glyph of their own.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(c, '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}
