//! What is printed on a stick.

use super::{Design, Fit, Kind};
use crate::colour::Colour;
use crate::craft::{Camera, Model, Net, Panel, Role};
use crate::geom::{BezPath, PathEl, Point, Rect, Size, shift};
use crate::part::{CENTRE, Part};
use crate::scene::{Drawing, Stroke};
use crate::style::{CHESTNUT, INDIGO, Ink, PALE_JADE, PALE_WOOD, Pattern, Pen, TEXT, WHITE, motif};

const MARK_RADIUS: f64 = 6.2;

/// The side of a stick that shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Pale,
    /// Pale, with the backdo mark.
    Marked,
    Dark,
    /// Dark, with crosses.
    Crossed,
}

/// A small upright stick, for charts.
pub(crate) fn icon(pen: Pen<'_>, side: Side, size: Size) -> Part {
    pen.repeated(&format!("stick {side:?} {size}"), || {
        let (body, mut drawing) = (size.to_rect(), Drawing::new());
        let fill =
            if matches!(side, Side::Dark | Side::Crossed) { pen.ink.dark(CHESTNUT) } else { pen.ink.wash(PALE_WOOD) };
        drawing.paint(body.to_rounded_rect(size.width * 0.42), fill, pen.ink.stroke(CHESTNUT, 0.25));
        match side {
            Side::Marked => drawing.place(shift(body.center()), motif::target(pen.ink, size.width * 0.42)),
            Side::Crossed => {
                let cross =
                    |share: f64| motif::saltire(Point::new(size.width / 2.0, size.height * share), size.width * 0.27);
                let line = Stroke::new(pen.ink.wash(PALE_WOOD), size.width * 0.09);
                drawing.stroke([0.27, 0.5, 0.73].into_iter().flat_map(cross).collect::<BezPath>(), line);
            }
            Side::Pale | Side::Dark => {}
        }
        Part::new(size, drawing)
    })
}

impl Design {
    /// A panel's printed colour, on the stick and in the guide's pictures.
    pub fn colour_of(&self, panel: &Panel) -> Colour {
        match panel.role {
            Role::Core | Role::Hook | Role::Cap | Role::Tab => PALE_JADE,
            role if role == Role::Far || self.dark.contains(&role) => CHESTNUT,
            _ => PALE_WOOD,
        }
    }

    /// The middle of the flat side, where a mark goes.
    pub fn mark_at(net: &Net) -> Point {
        net.panels[0].centroid()
    }

    /// A finished stick, drawn inside `frame`, with the backdo mark if it is `marked`.
    pub fn picture(&self, ink: Ink, kind: Kind, marked: bool, camera: Camera, frame: Rect) -> Drawing {
        let (net, mut mark) = (self.net_of(kind, Fit::for_card(180)), Drawing::new());
        if marked {
            mark.place(shift(Self::mark_at(&net)), motif::target(ink, MARK_RADIUS));
        }
        // A flat stick is left a little open, so that it has a side to see.
        let shut = if kind == Kind::Flat { 0.985 } else { 1.0 };
        Model::new(&net, |_| shut, camera, frame).view(ink, |panel| self.colour_of(panel), marked.then_some(&mark))
    }

    /// One stick ready to cut out, with the backdo mark if it is `marked`.
    pub fn part(&self, pen: Pen<'_>, kind: Kind, fit: Fit, marked: bool) -> Part {
        let net = self.net_of(kind, fit);
        let mut art = Drawing::sharing(pen.art("stick net", || self.print(pen, &net)));
        if marked {
            art.place(shift(Self::mark_at(&net)), motif::target(pen.ink, MARK_RADIUS));
        }
        art.append(net.lines());
        let (extent, mut drawing) = (net.bounds(), Drawing::new());
        drawing.place(shift((-extent.x0, -extent.y0)), art);
        Part::new(extent.size(), drawing)
    }

    fn print(&self, pen: Pen<'_>, net: &Net) -> Drawing {
        let mut drawing = Drawing::new();
        for panel in &net.panels {
            let (colour, area) = (self.colour_of(panel), panel.bounds());
            if colour == CHESTNUT {
                // The fill stops short of each crease, so that the fold line stays visible.
                self.bark(pen, &mut drawing, area.inflate(0.0, -0.45), matches!(panel.role, Role::Ridge | Role::Far));
            } else {
                drawing.fill(panel.shape(), pen.ink.wash(colour));
            }
            let number = panel.role.number().map(|number| pen.disc(number, 3.7, INDIGO));
            let name = match panel.role {
                Role::Core => Some("stick.core"),
                Role::Hook => Some("stick.hook"),
                _ => None,
            };
            let name = name.map(|key| pen.phrase(key, pen.body(7.0).tight()));
            let label = Part::row(number.into_iter().chain(name), 1.5, 0.5);
            drawing.put(&label, panel.centroid(), CENTRE);
        }
        drawing
    }

    /// The dark side. Its grain is short, curved and unbroken, so that none of it looks like a fold line.
    fn bark(&self, pen: Pen<'_>, drawing: &mut Drawing, area: Rect, is_top: bool) {
        if pen.ink == Ink::Colour {
            drawing.fill(area, CHESTNUT);
            let mut rng = fastrand::Rng::with_seed(area.y0.abs() as u64);
            let flecks = (area.area() / 75.0) as u32;
            let fleck = |i: u32| {
                let x = area.x0 + 8.0 + (area.width() - 16.0) * (f64::from(i) + rng.f64()) / f64::from(flecks);
                let y = area.y0 + 0.8 + (area.height() - 1.6) * rng.f64();
                let (length, swell) = (3.0 + 4.5 * rng.f64(), 0.4 + 0.4 * rng.f64());
                let (start, end) = (Point::new(x - length, y), Point::new(x + length, y));
                [
                    PathEl::MoveTo(start),
                    PathEl::QuadTo((x, y - swell).into(), end),
                    PathEl::QuadTo((x, y + swell).into(), start),
                ]
            };
            drawing.fill((0..flecks).flat_map(fleck).collect::<BezPath>(), CHESTNUT.mix(Colour::BLACK, 0.22));
        } else {
            Pattern::Hatch.cover(drawing, area, Colour::BLACK, if pen.ink == Ink::Mono { 0.8 } else { 2.4 });
        }
        if is_top && self.crosses {
            let cross = |share: f64| {
                motif::saltire(Point::new(area.x0 + area.width() * share, area.center().y), area.height() * 0.4)
            };
            let crosses: BezPath = [0.27, 0.5, 0.73].into_iter().flat_map(cross).collect();
            drawing.stroke(crosses.clone(), pen.ink.stroke(CHESTNUT.mix(TEXT, 0.6), 2.0));
            drawing.stroke(crosses, Stroke::new(if pen.ink == Ink::Colour { PALE_WOOD } else { WHITE }, 1.3));
        }
    }
}
