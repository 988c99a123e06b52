//! The fonts of one request, and which of them sets each character.

use std::sync::{Arc, LazyLock};

use super::face::{Face, Weight};
use super::own::OwnFont;
use crate::base::cache::Cache;
use crate::base::host::{Host, InstalledFont, NoHost};

type Bundled = LazyLock<Arc<Face>>;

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

/// Each family, regular then bold.
static TEXT: [Bundled; 2] =
    [LazyLock::new(|| Face::bundled(REGULAR_FILE)), bundled!("Pretendard-Bold.ttf")];
static SCRIPTS: [[Bundled; 2]; 4] = [
    [bundled!("NotoSansArabic_400Regular.ttf"), bundled!("NotoSansArabic_700Bold.ttf")],
    [bundled!("NotoSansHebrew_400Regular.ttf"), bundled!("NotoSansHebrew_700Bold.ttf")],
    [bundled!("NotoSansDevanagari_400Regular.ttf"), bundled!("NotoSansDevanagari_700Bold.ttf")],
    [bundled!("NotoSansThai_400Regular.ttf"), bundled!("NotoSansThai_700Bold.ttf")],
];
static HANJA: Bundled = bundled!("NotoSansKR_400Regular.ttf");
pub(crate) static EMOJI: Bundled = bundled!("NotoEmoji_500Medium.ttf");

macro_rules! licences {
    ($($name:literal in $file:literal,)*) => {
        [$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/", $file)))),*]
    };
}

/// Each bundled family, with its licence.
pub(crate) const LICENCES: [(&str, &str); 7] = licences! {
    "Pretendard" in "Pretendard-LICENSE.txt",
    "Noto Sans KR" in "NotoSansKR-LICENSE.txt",
    "Noto Emoji" in "NotoEmoji-LICENSE.txt",
    "Noto Sans Arabic" in "NotoSansArabic-LICENSE.txt",
    "Noto Sans Hebrew" in "NotoSansHebrew-LICENSE.txt",
    "Noto Sans Devanagari" in "NotoSansDevanagari-LICENSE.txt",
    "Noto Sans Thai" in "NotoSansThai-LICENSE.txt",
};

pub(crate) struct Fonts {
    host: &'static dyn Host,
    /// Tried first.
    own: Option<OwnFont>,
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

impl Fonts {
    pub fn new(host: &'static dyn Host, own: Option<OwnFont>) -> Self {
        Self { host, own, installed: Cache::default(), found: Cache::default() }
    }

    fn installed_with(&self, letters: &[char]) -> Option<Arc<Face>> {
        let load = |font: InstalledFont| {
            self.installed.get(&font.id, || {
                Face::foreign(font.bytes, font.index, Weight::AsDrawn)
                    .filter(|face| face.may_be_embedded())
            })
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
        let weight = usize::from(bold);
        let bundled = emoji_first
            .into_iter()
            .chain([&TEXT[weight], &HANJA, &EMOJI])
            .chain(SCRIPTS.iter().map(|family| &family[weight]))
            .map(LazyLock::force);
        self.own.iter().map(|own| &own.faces[weight]).chain(bundled).find(covers).cloned().or_else(
            || {
                let letters: Vec<char> = visible().collect();
                self.found.get(&letters, || self.installed_with(&letters))
            },
        )
    }
}

/// Joiners, variation selectors and tags: they steer shaping and need no glyph of their own.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(c, '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}
