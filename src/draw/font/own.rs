//! The user's own font file: which of its faces to print in, regular and bold.

use std::sync::Arc;

use skrifa::attribute::Style;
use skrifa::raw::{FileRef, TableProvider};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};

use super::face::{Face, Weight};
use crate::base::finding::{Finding, finding};
use crate::base::host::FontBytes;
use crate::base::wording::Lang;

const REGULAR: f32 = 400.0;
const BOLD: f32 = 700.0;
const LEAST_BOLD: f32 = 600.0;
/// More than any real collection has.
const MOST_FACES: usize = 200;

pub(crate) struct OwnFont {
    /// Regular, then bold.
    pub(super) faces: [Arc<Face>; 2],
}

/// What one face of the file says about itself.
struct Listing {
    index: u32,
    family: String,
    is_korean: bool,
    is_plain: bool,
    /// The lightest and the heaviest that it can be.
    weights: (f32, f32),
}

impl Listing {
    fn of(index: u32, font: &FontRef<'_>) -> Self {
        /// The bit of the Wansung code page in the OS/2 table.
        const KOREAN: u32 = 1 << 19;
        let name = |id| font.localized_strings(id).english_or_first().map(|name| name.to_string());
        let family = name(StringId::TYPOGRAPHIC_FAMILY_NAME)
            .or(name(StringId::FAMILY_NAME))
            .unwrap_or_default();
        let pages = font.os2().ok().and_then(|table| table.ul_code_page_range_1()).unwrap_or(0);
        let (attributes, axis) = (font.attributes(), font.axes().get_by_tag(Tag::new(b"wght")));
        let drawn = attributes.weight.value();
        Self {
            index,
            is_korean: pages & KOREAN != 0,
            is_plain: attributes.style == Style::Normal && !family.contains("Mono"),
            weights: axis.map_or((drawn, drawn), |axis| (axis.min_value(), axis.max_value())),
            family,
        }
    }

    fn nearest(&self, wanted: f32) -> f32 {
        wanted.max(self.weights.0).min(self.weights.1)
    }

    fn miss(&self, wanted: f32) -> u32 {
        (self.nearest(wanted) - wanted).abs() as u32
    }

    fn weight_for(&self, wanted: f32) -> Weight {
        match self.nearest(wanted) {
            weight if wanted == BOLD && weight < LEAST_BOLD => Weight::Thickened,
            weight if self.weights.0 < self.weights.1 => Weight::Varied(weight),
            _ => Weight::AsDrawn,
        }
    }
}

impl OwnFont {
    pub fn read(bytes: Vec<u8>, lang: Lang) -> Result<Self, Finding> {
        Self::choose(Arc::new(bytes), lang).ok_or_else(|| finding!("bad-font"))
    }

    fn choose(bytes: FontBytes, lang: Lang) -> Option<Self> {
        let file = FileRef::new((*bytes).as_ref()).ok()?;
        let fonts = (0..).zip(file.fonts().take(MOST_FACES));
        let listings: Vec<Listing> =
            fonts.filter_map(|(index, font)| Some(Listing::of(index, &font.ok()?))).collect();
        // Hanja are drawn differently in each country's face.
        let is_foreign = |face: &Listing| {
            let is_named = face.family.split(' ').any(|word| ["K", "KR"].contains(&word));
            (lang == Lang::Ko).then_some((!is_named, !face.is_korean))
        };
        let regular = listings
            .iter()
            .min_by_key(|face| (is_foreign(face), !face.is_plain, face.miss(REGULAR)))?;
        let family = listings.iter().filter(|face| face.family == regular.family);
        let bold = family.min_by_key(|face| (!face.is_plain, face.miss(BOLD)))?;
        let face = |listing: &Listing, wanted| {
            Face::foreign(bytes.clone(), listing.index, listing.weight_for(wanted))
        };
        Some(Self { faces: [face(regular, REGULAR)?, face(bold, BOLD)?] })
    }

    pub fn warning(&self) -> Option<Finding> {
        let forbidden = self.faces.iter().find(|face| !face.may_be_embedded())?;
        Some(finding!("font-forbids-embedding", name = forbidden.postscript_name()))
    }
}
