//! What a station looks like under its label.

use crate::base::geometry::{Circle, Point};
use crate::draw::ink::Ink;
use crate::draw::motif;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;

#[derive(Debug, Clone, Copy)]
pub(super) struct StationFace {
    /// Of an ordinary station.
    pub radius: f64,
    pub has_mission: bool,
    pub junction: Option<Junction>,
}

/// A junction is a painted rosette.
#[derive(Debug, Clone, Copy)]
pub(super) struct Junction {
    pub radius: f64,
    pub petals: Tone,
    /// The start's petals stay dark in every ink.
    pub is_start: bool,
    /// It gives way to a label.
    pub ornament: Option<Ornament>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Ornament {
    Taegeuk,
    Blossom,
}

impl StationFace {
    /// About the origin.
    pub fn draw(self, ink: Ink) -> Drawing {
        let mut drawing = Drawing::new();
        let inside = |inset: f64| Circle::new(Point::ZERO, self.radius - inset);
        let ground = |plain: Tone| ink.wash(if self.has_mission { Tone::Cool } else { plain });
        let Some(Junction { radius, petals, is_start, ornament }) = self.junction else {
            drawing.paint(inside(0.3), ground(Tone::Paper), ink.stroke(Tone::Primary, 0.6));
            drawing.stroke(inside(1.3), ink.stroke(Tone::Trim, 0.2));
            return drawing;
        };
        let (fill, edge) = (
            if is_start { ink.solid(petals) } else { ink.wash(petals) },
            ink.stroke(Tone::Primary, 0.5),
        );
        drawing.paint(motif::rosette(radius - 0.3, 16), fill, edge);
        drawing.paint(inside(0.6), ground(Tone::Ground), edge);
        match ornament {
            Some(Ornament::Taegeuk) => drawing.append(motif::taegeuk(ink, self.radius - 1.9)),
            Some(Ornament::Blossom) => drawing.append(motif::blossom(ink, self.radius - 4.1)),
            None => {}
        }
        drawing
    }
}
