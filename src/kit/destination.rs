//! Where the output goes, and in which format.

use std::path::{Path, PathBuf};

use super::options::{DPI, FORMAT, LAYERS, OUTPUT, PRINT_THEN_CUT};
use crate::base::choice::Choice;
use crate::base::finding::finding;
use crate::base::geometry::Size;
use crate::base::typed::quote;
use crate::export::format::{Export, Format, Layer};
use crate::export::png::check_png_size;
use crate::options::check::Checker;
use crate::options::values::{is_standard_stream, names_folder};
use crate::paper::sheet::cutter;

const CUTTER_DPI: u32 = 300;

#[derive(Debug, Clone)]
pub(crate) struct Destination {
    /// A file, a folder when the output is split, or `-`.
    pub path: PathBuf,
    /// What the output is called when no path is given.
    pub name: String,
    pub export: Export,
}

impl Destination {
    /// `stem` names the output when the options do not.
    pub(super) fn check(stem: &str, split: bool, paper: Size, checker: &mut Checker<'_>) -> Self {
        let values = checker.values;
        let given = values.path(&OUTPUT);
        let extension = given
            .filter(|path| !names_folder(path))
            .and_then(Path::extension)
            .map(|text| text.to_string_lossy());
        let by_extension = extension.as_ref().and_then(|text| Format::from_word(text));
        let by_flag = checker.given(&FORMAT);
        let is_for_cutter = values.has(&PRINT_THEN_CUT);
        let usual = if is_for_cutter { Format::Png } else { Format::Pdf };
        let format = by_extension.or(by_flag).unwrap_or(usual);
        if is_for_cutter && format == Format::Pdf {
            checker.refuse(&PRINT_THEN_CUT, finding!("cutter-takes-no-pdf"));
        }
        let drawn_in_pixels: &[Format] =
            if is_for_cutter { &[Format::Png, Format::Svg] } else { &[Format::Png] };

        if given.is_some_and(|path| path.as_os_str().is_empty()) {
            checker.refuse(&OUTPUT, finding!("empty-path"));
        } else if split && (by_extension.is_some() || given.is_some_and(is_standard_stream)) {
            checker.refuse(&OUTPUT, finding!("split-needs-folder"));
        } else if let Some(extension) =
            extension.filter(|_| !split && by_extension.is_none() && !values.has(&FORMAT))
        {
            checker.refuse(&OUTPUT, finding!("unknown-format", typed = quote(&extension)));
        }
        let mut unused = |option: &'static str, given: bool, used_by: &[Format]| {
            if given && !used_by.contains(&format) {
                checker.findings.warn(
                    finding!("no-effect-on-format", format = format.word()).in_option(option),
                );
            }
        };
        unused("format", by_flag.is_some(), by_flag.as_slice());
        unused("dpi", values.has(&DPI), drawn_in_pixels);
        unused("layers", values.has(&LAYERS), &[Format::Svg, Format::Dxf]);

        let dpi = if is_for_cutter && !values.has(&DPI) { CUTTER_DPI } else { checker.value(&DPI) };
        if drawn_in_pixels.contains(&format) {
            let size = if is_for_cutter { cutter::SHEET } else { paper };
            checker.keep(&DPI, check_png_size(size, dpi));
        }
        let layers = checker.list(&LAYERS).filter(|_| matches!(format, Format::Svg | Format::Dxf));
        let file = PathBuf::from(format!("{stem}.{}", format.word()));
        let path = match given {
            Some(folder) if !split && names_folder(folder) => folder.join(file),
            Some(path) => path.into(),
            None if split => stem.into(),
            None => file,
        };
        let layers = layers.unwrap_or_else(|| Layer::ALL.to_vec());
        Self { path, name: stem.into(), export: Export { format, dpi, layers, is_for_cutter } }
    }
}
