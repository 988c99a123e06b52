//! Blocks that recur from page to page: numbered headings, panels, tick boxes and tables.

use super::block::{Align, Anchor, Block, CENTRE, LEFT, TOP};
use super::measure::Measure;
use super::scale;
use super::scene::Drawing;
use super::text::typesetter::TextStyle;
use super::theme::{Hue, Tone};
use super::tools::Tools;
use crate::base::geometry::{Circle, Point, Rect, Size, polyline, rect};
use crate::colour::rgb::Colour;

/// A table cell, and where it sits in its column.
pub(crate) type Cell = (Block, Align);

impl Tools {
    /// A number or letter on a disc.
    pub fn disc(&self, label: impl ToString, diameter: f64, colour: impl Hue) -> Block {
        let (fill, diameter) = (self.ink.solid(colour), diameter.max(self.text.least / 2.0));
        let mut drawing = Drawing::new();
        drawing.paint(
            Circle::new(Point::ZERO, diameter / 2.0 - 0.15),
            fill,
            self.ink.stroke(colour, 0.3),
        );
        let style = TextStyle::new(diameter * 1.85, fill.lettering()).bold();
        drawing.put(&self.text.line(&label.to_string(), style), Point::ZERO, CENTRE);
        Block::centred((diameter, diameter), drawing)
    }

    /// A section's title, after its number if it has one, with a rule running on to `width`.
    pub fn heading(&self, number: Option<usize>, title: &str, width: f64) -> Block {
        const HEIGHT: f64 = 5.2;
        let disc = number.map(|number| self.disc(number, HEIGHT, Tone::Accent));
        let room = width - disc.as_ref().map_or(0.0, |_| HEIGHT + 1.8);
        let words = Block::row(
            disc.into_iter().chain([self.text.fit(
                title,
                self.strong(scale::HEADING + scale::HALF),
                (room, HEIGHT),
            )]),
            1.8,
            Align::Centre,
        );
        let (height, mut drawing) = (HEIGHT.max(words.size.height), Drawing::new());
        let end = drawing.put(&words, (0.0, height / 2.0), LEFT).x1 + 2.5;
        if end < width - 4.0 {
            drawing.stroke(
                polyline([(end, height / 2.0), (width, height / 2.0)]),
                self.ink.stroke(Tone::Rule, 0.25),
            );
        }
        Block::new((width, height), drawing)
    }

    /// A heading over its content.
    pub fn section(
        &self,
        number: Option<usize>,
        title: &str,
        width: f64,
        content: impl IntoIterator<Item = Block>,
    ) -> Block {
        Block::column(
            [self.heading(number, title, width)].into_iter().chain(content),
            1.4,
            Align::Start,
        )
    }

    /// The pale rounded ground that pictures and notes sit on.
    pub fn ground(&self, drawing: &mut Drawing, area: Rect) {
        drawing.paint(
            area.to_rounded_rect(2.2),
            self.ink.wash(Tone::Ground),
            self.ink.stroke(Tone::Rule, 0.25),
        );
    }

    /// The same without its wash, for large areas, to spare ink.
    pub fn outline(&self, drawing: &mut Drawing, area: Rect) {
        drawing.stroke(area.to_rounded_rect(2.2), self.ink.stroke(Tone::Rule, 0.3));
    }

    /// `content` anchored on a ground of `size`.
    pub fn panel(&self, content: &Block, size: impl Into<Size>, anchor: Anchor) -> Block {
        let size = size.into();
        let mut drawing = Drawing::new();
        self.ground(&mut drawing, size.to_rect());
        drawing.put(content, anchor.within(size), anchor);
        Block::new(size, drawing)
    }

    /// A ground of `width` that is as tall as its content needs.
    pub fn note(&self, content: &Block, width: f64) -> Block {
        self.panel(content, (width, content.size.height + 4.0), CENTRE)
    }

    /// Grounds of `width`, which are equally tall if they stand side by side.
    pub fn notes_abreast(&self, contents: &[Block], width: f64, measure: Measure) -> Vec<Block> {
        let tallest = contents.iter().map(|content| content.size.height).fold(0.0, f64::max);
        measure.abreast(contents.iter().map(|content| {
            let height = if measure.is_narrow { content.size.height } else { tallest };
            self.note(&content.boxed((content.size.width, height), TOP), width)
        }))
    }

    /// A box to tick, level with a line of `style`.
    pub fn tick_box(&self, style: TextStyle) -> Block {
        let mut drawing = Drawing::new();
        drawing.paint(
            Rect::from_center_size(Point::ZERO, (2.9, 2.9)).to_rounded_rect(0.5),
            Colour::WHITE,
            self.ink.stroke(Tone::Primary, 0.3),
        );
        Block::centred((3.2, style.line_height()), drawing)
    }

    /// A dot that leads a line of `style`.
    pub fn bullet(&self, style: TextStyle) -> Block {
        let mut drawing = Drawing::new();
        drawing.fill(Circle::new(Point::ZERO, 0.6), self.ink.dark(Tone::Accent));
        Block::centred((1.6, style.line_height()), drawing)
    }

    /// Our own wording, hanging from a bullet or a box.
    pub fn item(&self, lead: Block, text: &str, style: TextStyle, width: f64) -> Block {
        let words = self.text.prose(text, style, width - lead.size.width - 1.4);
        Block::row([lead, words], 1.4, Align::Start)
    }

    /// A line to write on.
    pub fn blank(&self, width: f64, height: f64) -> Block {
        let mut drawing = Drawing::new();
        drawing.stroke(
            polyline([(0.2, height - 0.4), (width - 0.2, height - 0.4)]),
            self.ink.stroke(Tone::Text, 0.2),
        );
        Block::new((width, height), drawing)
    }

    /// Rows of cells in columns of the given widths. The first row is the head.
    pub fn table(&self, widths: &[f64], rows: Vec<Vec<Cell>>, padding: f64) -> Block {
        let width: f64 = widths.iter().sum();
        let (mut drawing, mut y) = (Drawing::new(), 0.0);
        for (index, row) in rows.iter().enumerate() {
            let height =
                row.iter().map(|(part, _)| part.size.height).fold(0.0, f64::max) + 2.0 * padding;
            if index % 2 == 1 {
                drawing.fill(rect(0.0, y + 0.2, width, height - 0.2), self.ink.wash(Tone::Ground));
            }
            let mut x = 0.0;
            for ((part, align), column) in row.iter().zip(widths) {
                drawing.put(
                    part,
                    (x + 1.5 + (column - 3.0) * align.share(), y + height / 2.0),
                    Anchor(*align, Align::Centre),
                );
                x += column;
            }
            y += height;
            let rule = if index == 0 {
                self.ink.stroke(Tone::Primary, 0.35)
            } else {
                self.ink.stroke(Tone::Rule, 0.15)
            };
            drawing.stroke(polyline([(0.0, y), (width, y)]), rule);
        }
        Block::new((width, y), drawing)
    }
}
