//! A net in one pose, as flat polygons in space.

use glam::{DAffine3, DVec3};

use crate::base::geometry::{Point, Shape, edges};
use crate::paper::net::{Net, Panel, Role, flat};

/// Whether a panel runs the length of the stick.
pub(crate) fn is_strip(panel: &Panel) -> bool {
    !matches!(panel.role, Role::Bend | Role::Cap | Role::Tab)
}

/// Whether two panels share a hinge. They can then lie on each other, but never cross.
pub(crate) fn joined(net: &Net, a: usize, b: usize) -> bool {
    let hangs_from = |child: usize, parent| {
        net.panels[child].hinge.as_ref().is_some_and(|hinge| hinge.parent == parent)
    };
    hangs_from(a, b) || hangs_from(b, a)
}

/// A panel, then each one between it and the belly.
pub(crate) fn chain(net: &Net, panel: usize) -> impl Iterator<Item = usize> + '_ {
    std::iter::successors(Some(panel), |&panel| {
        net.panels[panel].hinge.as_ref().map(|hinge| hinge.parent)
    })
}

/// The pairs of panels that could run into each other.
pub(crate) fn unjoined(net: &Net) -> impl Iterator<Item = (usize, usize)> + '_ {
    (0..net.panels.len())
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .filter(|&(a, b)| !joined(net, a, b))
}

pub(crate) struct Solid<'a> {
    pub net: &'a Net,
    pub poses: Vec<DAffine3>,
    pub corners: Vec<Vec<DVec3>>,
}

impl<'a> Solid<'a> {
    pub fn new(net: &'a Net, progress: impl Fn(&Panel) -> f64) -> Self {
        let poses = net.fold(progress);
        let placed = |(panel, pose): (&Panel, &DAffine3)| {
            panel.corners.iter().map(|&corner| pose.transform_point3(flat(corner))).collect()
        };
        Self { net, corners: net.panels.iter().zip(&poses).map(placed).collect(), poses }
    }

    pub fn finished(net: &'a Net) -> Self {
        Self::new(net, |_| 1.0)
    }

    pub fn index(&self, role: Role) -> usize {
        self.net.with_role(role).next().unwrap().0
    }

    /// A point in a panel's own frame, where z is its height off the panel.
    fn local(&self, point: DVec3, panel: usize) -> DVec3 {
        self.poses[panel].matrix3.transpose() * (point - self.poses[panel].translation)
    }

    fn is_over(&self, local: DVec3, panel: usize) -> bool {
        edges(&self.net.panels[panel].corners)
            .all(|(a, b)| (b - a).cross(Point::new(local.x, local.y) - a) >= 0.0)
    }

    /// From a line to the middle of a panel's thickness.
    pub fn distance(&self, line: (DVec3, DVec3), panel: usize) -> f64 {
        let (from, to) = (self.local(line.0, panel), self.local(line.1, panel));
        if from.z * to.z < 0.0 && self.is_over(from.lerp(to, from.z / (from.z - to.z)), panel) {
            return 0.0;
        }
        let to_face =
            [from, to].into_iter().filter(|&end| self.is_over(end, panel)).map(|end| end.z.abs());
        to_face
            .chain(edges(&self.corners[panel]).map(|edge| between(line, edge)))
            .fold(f64::MAX, f64::min)
    }

    /// Between the middles of two panels. Being convex, they are nearest on an edge of one.
    pub fn gap(&self, a: usize, b: usize) -> f64 {
        let one_way =
            |a: usize, b: usize| edges(&self.corners[a]).map(move |edge| self.distance(edge, b));
        one_way(a, b).chain(one_way(b, a)).fold(f64::MAX, f64::min)
    }

    /// The first panel that a ray meets, and whether it meets the printed side.
    pub fn hit(&self, from: DVec3, heading: DVec3) -> Option<(usize, bool)> {
        let meet =
            |panel: usize| {
                let start = self.local(from, panel);
                let way = self.local(from + heading, panel) - start;
                let far = -start.z / way.z;
                (far > 1e-9 && far.is_finite() && self.is_over(start + way * far, panel))
                    .then_some((far, panel, way.z > 0.0))
            };
        let nearest = (0..self.poses.len()).filter_map(meet).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, panel, printed)| (panel, printed))
    }

    pub fn middle(&self, panel: usize) -> DVec3 {
        self.poses[panel].transform_point3(flat(self.net.panels[panel].centroid()))
    }

    pub fn centre_of_mass(&self) -> DVec3 {
        let areas: Vec<f64> = self.net.panels.iter().map(|panel| panel.shape().area()).collect();
        let moment: DVec3 =
            areas.iter().enumerate().map(|(panel, &area)| self.middle(panel) * area).sum();
        moment / areas.iter().sum::<f64>()
    }
}

/// Where a point is when the stick is seen from its end: x across the belly, and y up.
pub(crate) fn end_on(point: DVec3) -> Point {
    Point::new(point.y, point.z)
}

/// The distance between two stretches of line.
fn between((a, a_end): (DVec3, DVec3), (b, b_end): (DVec3, DVec3)) -> f64 {
    let (u, v) = (a_end - a, b_end - b);
    let foot = |point: DVec3, start: DVec3, way: DVec3| {
        start + way * ((point - start).dot(way) / way.length_squared().max(1e-18)).clamp(0.0, 1.0)
    };
    let across = u.cross(v);
    let share = (b - a).cross(v).dot(across) / across.length_squared().max(1e-18);
    // The nearest point of the whole lines, kept to one stretch and then to the other.
    let on_b = foot(a + u * share.clamp(0.0, 1.0), b, v);
    foot(on_b, a, u).distance(on_b)
}
