//! Where the output goes, and in which format.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::options::OutputOptions;
use crate::diag::{Problem, quote};
use crate::export::{Export, Format, Layer, check_png_size};
use crate::geom::Size;
use crate::setting::{Checker, word};

#[derive(Debug, Clone)]
pub(crate) struct Destination {
    /// A file, a folder when the output is split, or `-`.
    pub path: PathBuf,
    pub export: Export,
}

pub(crate) fn is_stdout(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Destination {
    /// `stem` names the output when the options do not.
    pub(super) fn check(
        options: &OutputOptions,
        stem: &str,
        split: bool,
        paper: Size,
        checker: &mut Checker<'_>,
    ) -> Self {
        let given = options.output.as_deref();
        let names_folder = |path: &Path| path.to_string_lossy().ends_with(std::path::is_separator);
        let extension =
            given.filter(|path| !names_folder(path)).and_then(Path::extension).map(|text| text.to_string_lossy());
        let by_extension = extension.as_ref().and_then(|text| Format::from_str(text, true).ok());
        let by_flag = checker.choice("format", &options.format);
        let format = by_extension.or(by_flag).unwrap_or(Format::Pdf);

        if given.is_some_and(|path| path.as_os_str().is_empty()) {
            checker.refuse("output", "the path is empty", "name a file, such as kit.pdf");
        } else if split && (by_extension.is_some() || given.is_some_and(is_stdout)) {
            checker.refuse(
                "output",
                "with --split this names a folder",
                "give a folder, such as -o kits/, and --format if it is not PDF",
            );
        } else if let Some(extension) =
            extension.filter(|_| !split && by_extension.is_none() && options.format.is_none())
        {
            checker.refuse(
                "output",
                format!("unknown format {}", quote(&extension)),
                "end the name with .pdf, .png, .svg or .dxf, or add --format",
            );
        }
        let mut unused = |option: &str, given: bool, used_by: &[Format]| {
            if given && !used_by.contains(&format) {
                checker.findings.warn(
                    Problem::new(format!("this has no effect on a {} file", word(&format)), "leave it out")
                        .in_option(option),
                );
            }
        };
        unused("format", by_flag.is_some(), by_flag.as_slice());
        unused("dpi", options.dpi.is_some(), &[Format::Png]);
        unused("layers", !options.layers.is_empty(), &[Format::Svg, Format::Dxf]);

        let dpi = checker.number("dpi", &options.dpi, 10..=100_000).unwrap_or(150);
        if format == Format::Png {
            checker.keep("dpi", check_png_size(paper, dpi));
        }
        let layers = checker.choices("layers", &options.layers).filter(|_| matches!(format, Format::Svg | Format::Dxf));
        let file = PathBuf::from(format!("{stem}.{}", word(&format)));
        let path = match given {
            Some(folder) if !split && names_folder(folder) => folder.join(file),
            Some(path) => path.into(),
            None if split => stem.into(),
            None => file,
        };
        Self {
            path,
            export: Export { format, dpi, layers: layers.unwrap_or_else(|| Layer::value_variants().to_vec()) },
        }
    }
}
