//! A net as data. Its printed lines and its rigid fold both come from the same panels and hinges.
//!
//! In three dimensions x and y are the page's and z runs into it, so the printed side faces -z.

use glam::{DAffine3, DVec3};

use crate::base::geometry::{BezPath, Point, Rect, Shape, bounds, edges, polygon, polyline};
use crate::draw::scene::{Drawing, Line};

/// What a panel becomes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Belly,
    /// The slope on the side of the belly that leads to the ridge.
    RidgeSlope,
    /// The outermost layer of the back.
    Ridge,
    /// The slope on the side of the belly that leads to the core.
    CoreSlope,
    Core,
    Hook,
    /// The sliver that a cap's crease takes up as it goes round the core. It is printed as part of
    /// the cap.
    Bend,
    Cap,
    Tab,
    /// The two sides of a tent or of a flat stick.
    Near,
    Far,
}

impl Role {
    /// The number that is printed on such a panel, and that the guide points to.
    pub fn number(self) -> Option<usize> {
        [Self::Core, Self::Cap, Self::Tab]
            .iter()
            .position(|&role| role == self)
            .map(|index| index + 1)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Hinge {
    /// An earlier panel.
    pub parent: usize,
    pub ends: [Point; 2],
    /// Decides which way the hinge turns.
    pub fold: Line,
    /// How far it turns from flat.
    pub degrees: f64,
}

/// A convex polygon of card.
#[derive(Debug, Clone)]
pub(crate) struct Panel {
    pub role: Role,
    pub corners: Vec<Point>,
    pub hinge: Option<Hinge>,
}

#[derive(Debug, Clone)]
pub(crate) struct Net {
    /// The first stays put when the net is folded.
    pub panels: Vec<Panel>,
}

pub(crate) fn flat(point: Point) -> DVec3 {
    DVec3::new(point.x, point.y, 0.0)
}

fn same(a: Point, b: Point) -> bool {
    a.distance(b) < 1e-6
}

fn corners_of(area: Rect) -> Vec<Point> {
    vec![
        area.origin(),
        Point::new(area.x1, area.y0),
        Point::new(area.x1, area.y1),
        Point::new(area.x0, area.y1),
    ]
}

impl Panel {
    pub fn shape(&self) -> BezPath {
        polygon(self.corners.iter().copied())
    }

    pub fn bounds(&self) -> Rect {
        bounds(self.corners.iter().copied())
    }

    pub fn centroid(&self) -> Point {
        let moment = edges(&self.corners)
            .map(|(a, b)| (a.to_vec2() + b.to_vec2()) * a.to_vec2().cross(b.to_vec2()));
        (moment.fold(kurbo::Vec2::ZERO, |sum, part| sum + part) / (6.0 * self.shape().area()))
            .to_point()
    }
}

impl Net {
    pub fn new(role: Role, area: Rect) -> Self {
        Self { panels: vec![Panel { role, corners: corners_of(area), hinge: None }] }
    }

    /// Two equal panels, one above the other, with one fold between them.
    pub fn folded_card(width: f64, height: f64, fold: Line, degrees: f64) -> Self {
        let mut net = Self::new(Role::Near, Rect::new(0.0, height, width, 2.0 * height));
        net.add_strip(0, Role::Far, -height, fold, degrees);
        net
    }

    /// Adds a panel that is hinged along its first edge, and returns its index.
    pub fn add(
        &mut self,
        parent: usize,
        role: Role,
        mut corners: Vec<Point>,
        fold: Line,
        degrees: f64,
    ) -> usize {
        let hinge = Some(Hinge { parent, ends: [corners[0], corners[1]], fold, degrees });
        // The outline is traced by following edges, so all panels must wind the same way.
        if polygon(corners.iter().copied()).area() < 0.0 {
            corners.reverse();
        }
        self.panels.push(Panel { role, corners, hinge });
        self.panels.len() - 1
    }

    /// Adds a rectangle as wide as its parent: below it, or above it if `height` is negative.
    pub fn add_strip(
        &mut self,
        parent: usize,
        role: Role,
        height: f64,
        fold: Line,
        degrees: f64,
    ) -> usize {
        self.add_tapered(parent, role, (height, 0.0), fold, degrees)
    }

    /// Like [`Self::add_strip`], with its far side shorter by `taper` at each end.
    pub fn add_tapered(
        &mut self,
        parent: usize,
        role: Role,
        size: (f64, f64),
        fold: Line,
        degrees: f64,
    ) -> usize {
        let ((height, taper), parent_panel) = (size, &self.panels[parent]);
        let y = if height < 0.0 { parent_panel.bounds().y0 } else { parent_panel.bounds().y1 };
        let Rect { x0, x1, .. } =
            bounds(parent_panel.corners.iter().copied().filter(|corner| corner.y == y));
        let corners = [(x0, y), (x1, y), (x1 - taper, y + height), (x0 + taper, y + height)];
        self.add(parent, role, corners.map(Point::from).to_vec(), fold, degrees)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = (usize, &Panel)> {
        self.panels.iter().enumerate().filter(move |(_, panel)| panel.role == role)
    }

    pub fn hinges(&self) -> impl Iterator<Item = &Hinge> {
        self.panels.iter().filter_map(|panel| panel.hinge.as_ref())
    }

    pub fn bounds(&self) -> Rect {
        bounds(self.panels.iter().flat_map(|panel| panel.corners.iter().copied()))
    }

    /// The one closed line to cut: every stretch of edge that is not a hinge.
    pub fn outline(&self) -> BezPath {
        let joints: Vec<Point> = self.hinges().flat_map(|hinge| hinge.ends).collect();
        let is_hinge = |a: Point, b: Point| {
            self.hinges().any(|Hinge { ends: [p, q], .. }| {
                (same(a, *p) && same(b, *q)) || (same(a, *q) && same(b, *p))
            })
        };
        let mut free: Vec<(Point, Point)> = Vec::new();
        for (a, b) in self.panels.iter().flat_map(|panel| edges(&panel.corners)) {
            let on_edge = |p: &Point| (a.distance(*p) + p.distance(b) - a.distance(b)).abs() < 1e-9;
            let mut stops: Vec<Point> =
                joints.iter().copied().filter(on_edge).chain([a, b]).collect();
            stops.sort_by(|p, q| a.distance(*p).total_cmp(&a.distance(*q)));
            free.extend(
                stops
                    .windows(2)
                    .map(|pair| (pair[0], pair[1]))
                    .filter(|&(p, q)| !same(p, q) && !is_hinge(p, q)),
            );
        }
        let (mut corners, mut at) = (Vec::new(), free[0].0);
        while let Some(next) = free.iter().position(|edge| same(edge.0, at)) {
            corners.push(at);
            at = free.swap_remove(next).1;
        }
        polygon(corners)
    }

    /// The hinges that are printed. The two sides of a bend are one crease.
    pub fn creases(&self) -> impl Iterator<Item = &Hinge> {
        self.hinges().filter(|hinge| self.panels[hinge.parent].role != Role::Bend)
    }

    /// The cut and fold lines.
    pub fn lines(&self) -> Drawing {
        let mut drawing = Drawing::new();
        self.creases().for_each(|hinge| drawing.line(hinge.fold, polyline(hinge.ends)));
        drawing.line(Line::Cut, self.outline());
        drawing
    }

    /// Where each panel goes when its hinge has turned a share `progress(panel)` of the way.
    pub fn fold(&self, progress: impl Fn(&Panel) -> f64) -> Vec<DAffine3> {
        let mut poses: Vec<DAffine3> = Vec::new();
        for panel in &self.panels {
            poses.push(panel.hinge.as_ref().map_or(DAffine3::IDENTITY, |hinge| {
                let [from, to] = hinge.ends.map(flat);
                let axis = (to - from).normalize();
                // A mountain takes the panel behind the page, and a valley in front of it.
                let behind = axis.cross(flat(panel.centroid()) - from).z.signum();
                let way = if hinge.fold == Line::Valley { -behind } else { behind };
                let swing = DAffine3::from_axis_angle(
                    axis,
                    way * hinge.degrees.to_radians() * progress(panel),
                );
                poses[hinge.parent]
                    * DAffine3::from_translation(from)
                    * swing
                    * DAffine3::from_translation(-from)
            }));
        }
        poses
    }
}
