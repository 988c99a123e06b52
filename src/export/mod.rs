//! Scene to bytes. An exporter knows no game and no language.

mod dxf;
mod pdf;
mod png;
mod svg;

use clap::ValueEnum;

use crate::diag::Problem;
use crate::geom::Size;
use crate::scene::{Document, Line, Page};

pub(crate) use png::check_size as check_png_size;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Pdf,
    Png,
    Svg,
    Dxf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Layer {
    Art,
    Cut,
    Mountain,
    Valley,
}

impl Layer {
    fn line(self) -> Option<Line> {
        [None, Some(Line::Cut), Some(Line::Mountain), Some(Line::Valley)][self as usize]
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Export {
    pub format: Format,
    pub dpi: u32,
    pub layers: Vec<Layer>,
}

impl Export {
    pub fn holds_many_pages(&self) -> bool {
        self.format == Format::Pdf
    }

    /// Whether drawing a page of this size takes hundreds of megabytes.
    pub fn is_heavy(&self, paper: Size) -> bool {
        self.format == Format::Png && png::pixel_count(paper, self.dpi) > 40_000_000
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(|&line| self.layers.iter().any(|layer| layer.line() == Some(line)))
    }

    fn has_art(&self) -> bool {
        self.format != Format::Dxf && self.layers.contains(&Layer::Art)
    }

    /// Whether a page would be empty: a board has nothing for a cutting machine.
    pub fn leaves_blank(&self, page: &Page) -> bool {
        !self.has_art() && self.lines().all(|line| page.drawing.lines(line).is_empty())
    }

    /// One file. A format that holds a single page takes the first.
    pub fn write(&self, document: &Document<'_>) -> Result<Vec<u8>, Problem> {
        let page = document.pages[0];
        match self.format {
            Format::Pdf => pdf::write(document),
            Format::Png => png::write(page, self.dpi),
            Format::Svg => Ok(svg::write(page, document.title, self).into_bytes()),
            Format::Dxf => dxf::write(page, self),
        }
    }
}

/// A whole page as SVG, for the screen.
pub(crate) fn picture(page: &Page) -> String {
    svg::write(page, "", &Export { format: Format::Svg, dpi: 0, layers: Layer::value_variants().to_vec() })
}

/// A library refused what we built, which no input should be able to cause.
fn failed(format: &str, error: impl std::fmt::Display) -> Problem {
    Problem::new(
        format!("the {format} could not be written: {error}"),
        "please report this, with the command that you ran",
    )
}
