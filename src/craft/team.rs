//! Teams and kits, and how a team's colour, pattern, emblem and name are shown.

use unicode_segmentation::UnicodeSegmentation;

use super::Emblem;
use crate::colour::Colour;
use crate::geom::{Point, Rect, Shape, Size};
use crate::part::{CENTRE, Part};
use crate::scene::Drawing;
use crate::style::{Ink, Pattern, Pen, TEXT, WHITE};
use crate::text::Type;

#[derive(Debug, Clone)]
pub(crate) struct Team {
    /// Empty for a name that is written by hand.
    pub name: String,
    pub colour: Colour,
    pub emblem: Emblem,
    /// Its place at the board, from 0, which picks its pattern.
    pub seat: usize,
    pub members: Vec<String>,
}

/// The teams at one board.
#[derive(Debug, Clone)]
pub(crate) struct Kit {
    pub class: Option<String>,
    /// From 1, within the class.
    pub table: usize,
    pub teams: Vec<Team>,
}

impl Team {
    /// A key for shared art that depends on everything about a team but its names.
    pub fn look(&self) -> String {
        format!("{} {} {}", self.colour, self.seat, self.emblem.key())
    }

    /// Covers a shape in the team's colour, or in mono its pattern.
    pub fn cloth(&self, pen: Pen<'_>, drawing: &mut Drawing, shape: impl Shape + Clone) {
        drawing.fill(shape.clone(), pen.ink.wash(self.colour));
        if pen.ink == Ink::Mono {
            Pattern::of_seat(self.seat).cover(drawing, shape, Colour::BLACK, 3.6);
        }
    }

    pub fn badge(&self, pen: Pen<'_>, size: f64) -> Part {
        Part::centred((size, size), self.emblem.badge(pen, self.colour, size))
    }

    /// The badge on a disc of the team's cloth.
    pub fn medallion(&self, pen: Pen<'_>, size: f64) -> Part {
        pen.repeated(&format!("medallion {size} {}", self.look()), || {
            let tile = Rect::from_center_size(Point::ZERO, (size, size)).to_rounded_rect(size * 0.3);
            let mut drawing = Drawing::new();
            self.cloth(pen, &mut drawing, tile);
            drawing.stroke(tile, pen.ink.stroke(TEXT, 0.25));
            drawing.put(&self.badge(pen, size * 0.78), Point::ZERO, CENTRE);
            Part::centred((size, size), drawing)
        })
    }

    /// The name for printing on the team's cloth. On a pattern, or to be written by hand, it gets a white plate.
    pub fn name_on_cloth(&self, pen: Pen<'_>, points: f64, room: Size) -> Part {
        let plated = self.name.is_empty() || pen.ink == Ink::Mono;
        let ground = if plated { WHITE } else { pen.ink.wash(self.colour) };
        let name = self.name_in(pen, Type::new(points, ground.lettering()).bold().tight().centred(), room);
        if !plated {
            return name;
        }
        let mut drawing = Drawing::new();
        drawing.fill(name.size.to_rect().inflate(0.5, 0.25).to_rounded_rect(0.6), WHITE);
        drawing.put(&name, name.size.to_rect().center(), CENTRE);
        Part::new(name.size, drawing)
    }

    /// The name fitted to `room`, or a line to write it on.
    pub fn name_in(&self, pen: Pen<'_>, style: Type, room: Size) -> Part {
        if self.name.is_empty() {
            return pen.blank(room.width.min(40.0), room.height.min(6.0));
        }
        pen.text.fit(&self.name, style, room)
    }

    /// The members in a row. One whose name cannot be printed gets a line to write on.
    pub fn member_names(&self, pen: Pen<'_>) -> Vec<&str> {
        self.members.iter().map(|name| if pen.text.can_print(name).is_ok() { name } else { "__________" }).collect()
    }

    /// As many members as fit `room`, and a count of the rest, whom the teacher's page lists.
    pub fn members_in(&self, pen: Pen<'_>, style: Type, room: Size) -> Part {
        // No team area has room for more.
        const MOST: usize = 60;
        let names = self.member_names(pen);
        let listing = |shown: usize| match names.len() - shown {
            0 => names.join(", "),
            rest => format!("{} +{rest}", names[..shown].join(", ")),
        };
        let fitted = (0..=names.len().min(MOST)).rev().find_map(|shown| pen.text.try_fit(&listing(shown), style, room));
        fitted.unwrap_or_default()
    }
}

impl Kit {
    /// "3-1 · Table 2", for every sheet of a batch.
    pub fn label(&self, pen: Pen<'_>) -> String {
        let table = pen.numbered("kit.table", self.table);
        self.class.as_ref().map_or_else(|| table.clone(), |class| format!("{class} · {table}"))
    }

    /// The label in the smallest type, for a piece. A long class name loses its middle, since classes differ at the end.
    pub fn tag(&self, pen: Pen<'_>, style: Type, width: f64) -> Part {
        let line = |class: String| pen.text.line(&format!("{class}{}", self.table), style);
        let class: Vec<&str> = self.class.as_deref().unwrap_or_default().graphemes(true).collect();
        let shortened = |kept: usize| {
            let gap = if kept + 1 < class.len() { "…" } else { "" };
            line(format!("{}{gap}{}·", class[..kept].concat(), class[class.len() - 1]))
        };
        (0..class.len()).rev().map(shortened).find(|part| part.size.width <= width).unwrap_or_else(|| line("#".into()))
    }
}
