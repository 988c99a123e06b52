//! The fonts of one request, and which of them sets each character.

mod face;
mod system;

use std::sync::{Arc, LazyLock};

use crate::diag::Problem;
use crate::memo::Memo;

pub(crate) use face::{Face, Shaped};

macro_rules! bundled {
    ($file:literal) => {
        LazyLock::new(|| Face::bundled(include_bytes!(concat!("../../fonts/", $file))))
    };
}

/// The make screen sets its own text in this too.
pub(crate) static REGULAR_FILE: &[u8] = include_bytes!("../../fonts/Pretendard-Regular.ttf");

static REGULAR: LazyLock<Arc<Face>> = LazyLock::new(|| Face::bundled(REGULAR_FILE));
static BOLD: LazyLock<Arc<Face>> = bundled!("Pretendard-Bold.ttf");
static HANJA: LazyLock<Arc<Face>> = bundled!("NotoSansKR_400Regular.ttf");
pub(crate) static EMOJI: LazyLock<Arc<Face>> = bundled!("NotoEmoji_500Medium.ttf");

/// Each bundled family, with its licence.
pub(crate) const LICENCES: [(&str, &str); 3] = [
    ("Pretendard", include_str!("../../fonts/Pretendard-LICENSE.txt")),
    ("Noto Sans KR", include_str!("../../fonts/NotoSansKR-LICENSE.txt")),
    ("Noto Emoji", include_str!("../../fonts/NotoEmoji-LICENSE.txt")),
];

#[derive(Default)]
pub(crate) struct Fonts {
    /// The user's own font, tried first.
    own: Option<Arc<Face>>,
    installed: Memo<Vec<char>, Option<Arc<Face>>>,
}

impl Fonts {
    pub fn with_own(bytes: Vec<u8>) -> Result<Self, Problem> {
        let own = Face::foreign(Arc::new(bytes), 0).ok_or_else(|| {
            Problem::new(
                "this is not a font that can be embedded, or it is damaged",
                "use a whole .ttf, .otf or .ttc file",
            )
        })?;
        Ok(Self { own: Some(own), ..Self::default() })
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
            self.installed.get(&letters, || system::face_with(&letters))
        })
    }
}

/// Joiners, variation selectors and tags: they steer shaping and need no glyph of their own.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}
