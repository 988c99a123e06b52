//! What is printed on a stick.

use super::{Card, Design, Kind};
use crate::colour::Colour;
use crate::craft::{Camera, Model, Net, Panel, Role};
use crate::geom::{BezPath, PathEl, Point, Rect, Size, shift};
use crate::part::{CENTRE, Part};
use crate::scene::{Drawing, Stroke};
use crate::style::{CHESTNUT, END_GRAIN, INDIGO, Ink, PALE_JADE, PALE_WOOD, Pattern, Pen, TEXT, WHITE, motif};

const MARK_RADIUS: f64 = 6.2;
/// Bark runs on this far under the ridge, so that a stick that is folded a little off shows no green.
const BARK_UNDERLAP: f64 = 1.6;
/// Bark stops this short of a crease, so that the fold line stays visible.
const CREASE_ROOM: f64 = 0.45;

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
    /// A panel's printed colour, on the stick and in the guide's pictures. What ends up hidden is green.
    pub fn colour_of(&self, panel: &Panel) -> Colour {
        match panel.role {
            Role::Core | Role::Hook | Role::Bend | Role::Cap => PALE_JADE,
            Role::Tab => END_GRAIN,
            Role::Ridge | Role::Far => CHESTNUT,
            role if self.dark.contains(&role) => CHESTNUT,
            _ => PALE_WOOD,
        }
    }

    /// The middle of the flat side, where a mark goes.
    pub fn mark_at(net: &Net) -> Point {
        net.panels[0].centroid()
    }

    /// The strip of the core that shows beside the ridge.
    fn bare_core(&self, core: &Panel) -> Rect {
        let area = core.bounds();
        Rect { y1: area.y0 + self.top - self.ridge + BARK_UNDERLAP, ..area }
    }

    /// Three crosses down the middle of the back, which `panel` is the outer layer of.
    fn crosses(&self, ink: Ink, panel: &Panel) -> Drawing {
        let (area, mut drawing) = (panel.bounds(), Drawing::new());
        let width = if panel.role == Role::Ridge { self.top } else { area.height() };
        let at = |share: f64| Point::new(area.x0 + area.width() * share, area.y1 - width / 2.0);
        if self.crosses {
            let crosses: BezPath =
                [0.27, 0.5, 0.73].into_iter().flat_map(|x| motif::saltire(at(x), width * 0.32)).collect();
            drawing.stroke(crosses.clone(), ink.stroke(CHESTNUT.mix(TEXT, 0.6), 2.0));
            drawing.stroke(crosses, Stroke::new(if ink == Ink::Colour { PALE_WOOD } else { WHITE }, 1.3));
        }
        drawing
    }

    /// What a picture of the stick shows on its panels, beside their colours.
    pub fn decals(&self, ink: Ink, net: &Net, marked: bool) -> Vec<(Role, Drawing)> {
        let decal = |panel: &Panel| {
            let mut drawing = Drawing::new();
            match panel.role {
                Role::Belly | Role::Near if marked => {
                    drawing.place(shift(Self::mark_at(net)), motif::target(ink, MARK_RADIUS));
                }
                Role::Ridge | Role::Far => drawing = self.crosses(ink, panel),
                Role::Core => drawing.fill(self.bare_core(panel), ink.tone(CHESTNUT)),
                _ => return None,
            }
            Some((panel.role, drawing))
        };
        net.panels.iter().filter_map(decal).collect()
    }

    /// A finished stick, drawn inside `frame`, with the backdo mark if it is `marked`.
    pub fn picture(&self, ink: Ink, kind: Kind, marked: bool, camera: Camera, frame: Rect) -> Drawing {
        let net = self.net_of(kind, Card::of_weight(180));
        // A flat stick is left a little open, so that it has a side to see.
        let shut = if kind == Kind::Flat { 0.985 } else { 1.0 };
        let model = Model::new(&net, |_| shut, camera, frame);
        model.view(ink, |panel| self.colour_of(panel), &self.decals(ink, &net, marked))
    }

    /// One stick ready to cut out, with the backdo mark if it is `marked`.
    pub fn part(&self, pen: Pen<'_>, kind: Kind, card: Card, marked: bool) -> Part {
        let net = self.net_of(kind, card);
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
            let (colour, mut free) = (self.colour_of(panel), panel.bounds());
            if colour == CHESTNUT {
                let mut bark = Drawing::new();
                Self::bark(pen, &mut bark, free.inflate(0.0, -CREASE_ROOM));
                drawing.clip(panel.shape(), bark);
            } else {
                drawing.fill(panel.shape(), pen.ink.wash(colour));
            }
            let name = match panel.role {
                Role::Ridge | Role::Far => {
                    drawing.append(self.crosses(pen.ink, panel));
                    None
                }
                Role::Core => {
                    let bare = self.bare_core(panel);
                    Self::bark(pen, &mut drawing, Rect { y0: bare.y0 + CREASE_ROOM, ..bare });
                    free.y0 = bare.y1;
                    Some("stick.core")
                }
                Role::Hook => Some("stick.hook"),
                _ => None,
            };
            let number = panel.role.number().map(|number| pen.disc(number, 3.4, INDIGO));
            let name = name.map(|key| pen.phrase(key, pen.body(7.0).tight()));
            drawing.put(&Part::row(number.into_iter().chain(name), 1.5, 0.5), free.center(), CENTRE);
        }
        drawing
    }

    /// The dark side. Its grain is short, curved and unbroken, so that none of it looks like a fold line.
    fn bark(pen: Pen<'_>, drawing: &mut Drawing, area: Rect) {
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
    }
}
