//! Folds a net and lists what would go wrong in card. Each game's tests hold its stick to this.

use glam::{DAffine3, DVec3};

use super::{Design, Fit, thickness};
use crate::craft::net::{Net, Role, flat};
use crate::geom::{Point, Shape, bounds, edges};
use crate::scene::Line;

#[derive(Debug, PartialEq, Clone, Copy)]
pub enum Fault {
    OpenSeam,
    PanelsCross,
    CoreOutside,
    ShortCap,
    LooseTab,
    BlankSideShows,
    RestsOnSlope,
    MarkHidden,
}

struct Folded<'a> {
    net: &'a Net,
    poses: Vec<DAffine3>,
}

impl Folded<'_> {
    fn index(&self, role: Role) -> usize {
        self.net.with_role(role).next().unwrap().0
    }

    fn corners(&self, panel: usize) -> Vec<DVec3> {
        self.net.panels[panel].corners.iter().map(|&corner| self.poses[panel].transform_point3(flat(corner))).collect()
    }

    fn distance(&self, point: DVec3, panel: usize) -> f64 {
        let local = self.poses[panel].inverse().transform_point3(point);
        let (at, corners) = (Point::new(local.x, local.y), &self.net.panels[panel].corners);
        let to_edge =
            |(a, b): (Point, Point)| a.lerp(b, ((at - a).dot(b - a) / (b - a).hypot2()).clamp(0.0, 1.0)).distance(at);
        let inside = edges(corners).all(|(a, b)| (b - a).cross(at - a) >= 0.0);
        local.z.hypot(if inside { 0.0 } else { edges(corners).map(to_edge).fold(f64::MAX, f64::min) })
    }

    /// The first panel that a ray meets, and whether it meets the printed side.
    fn hit(&self, from: DVec3, heading: DVec3) -> Option<(usize, bool)> {
        let meet = |(panel, pose): (usize, &DAffine3)| {
            let (start, way) = (pose.inverse().transform_point3(from), pose.inverse().transform_vector3(heading));
            let far = -start.z / way.z;
            let at = start + way * far;
            (far > 1e-9 && far.is_finite() && self.net.panels[panel].shape().contains(Point::new(at.x, at.y)))
                .then_some((far, panel, way.z > 0.0))
        };
        self.poses
            .iter()
            .enumerate()
            .filter_map(meet)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, panel, printed)| (panel, printed))
    }

    /// Two convex panels are nearest somewhere on the edge of one, so walking the edges finds any contact.
    fn crosses(&self, a: usize, b: usize, card: f64) -> bool {
        let hinge = [(a, b), (b, a)].into_iter().find_map(|(child, parent)| {
            let hinge = self.net.panels[child].hinge.as_ref().filter(|hinge| hinge.parent == parent)?;
            Some(hinge.ends.map(|end| self.poses[parent].transform_point3(flat(end))))
        });
        let at_crease = |point: DVec3| {
            hinge.is_some_and(|[from, to]| (point - from).cross((to - from).normalize()).length() < 2.5 * card)
        };
        edges(&self.corners(a))
            .flat_map(|(from, to)| (0..100).map(move |step| from.lerp(to, f64::from(step) / 100.0)))
            .any(|point| !at_crease(point) && self.distance(point, b) < card - 1e-6)
    }
}

pub fn faults(design: &Design, net: &Net, gsm: u32) -> Vec<Fault> {
    let (folded, card) = (Folded { net, poses: net.fold(|_| 1.0) }, thickness(gsm));
    let panels = 0..net.panels.len();
    let [belly, back1, ridge, core, hook] =
        [Role::Belly, Role::Back1, Role::Ridge, Role::Core, Role::Hook].map(|role| folded.index(role));
    let inside_height = folded.corners(ridge)[0].z - card;

    let free_edge = folded.corners(back1).into_iter().filter(|&corner| folded.distance(corner, ridge) > 1e-6);
    let seam = free_edge.map(|corner| folded.distance(corner, belly) - card).fold(0.0, f64::max);

    let section =
        [Role::Back3, Role::Ridge, Role::Back1].into_iter().flat_map(|role| folded.corners(folded.index(role)));
    let mut shell: Vec<Point> = section.map(|corner| Point::new(corner.y, corner.z)).collect();
    let middle = bounds(shell.iter().copied()).center();
    shell.sort_by(|a, b| (*a - middle).atan2().total_cmp(&(*b - middle).atan2()));
    let within_shell =
        |point: &DVec3| edges(&shell).all(|(a, b)| (b - a).cross(Point::new(point.y, point.z) - a) > -1e-6);

    let under_hook = |corner: &DVec3| {
        let covered = folded.hit(*corner, DVec3::Z).is_some_and(|(panel, _)| panel == hook);
        covered && folded.distance(*corner, hook) < card + 0.3 && (0.0..=design.length).contains(&corner.x)
    };
    let recess = net
        .with_role(Role::Cap)
        .flat_map(|(cap, _)| folded.corners(cap))
        .map(|corner| corner.x.min(design.length - corner.x))
        .fold(0.0, f64::max);
    let shows_print = |step: u32| {
        let along = recess + 0.01 + (design.length - 2.0 * recess - 0.02) * f64::from(step % 5) / 4.0;
        let (sin, cos) = (f64::from(step) * 0.37).sin_cos();
        let out = DVec3::new(0.0, cos, sin);
        folded.hit(DVec3::new(along, middle.x, middle.y) + out * 50.0, -out).is_some_and(|(_, printed)| printed)
    };
    let below_mark = flat(Design::mark_at(net)) - DVec3::Z * 50.0;
    let tips = design.landings(net);

    [
        (Fault::OpenSeam, seam > 0.3),
        (Fault::PanelsCross, panels.clone().any(|a| panels.clone().any(|b| a != b && folded.crosses(a, b, card)))),
        (Fault::CoreOutside, ![core, hook].iter().all(|&panel| folded.corners(panel).iter().all(within_shell))),
        (Fault::ShortCap, net.with_role(Role::Cap).any(|(_, cap)| cap.shape().bounding_box().width() <= inside_height)),
        (Fault::LooseTab, !net.with_role(Role::Tab).all(|(tab, _)| folded.corners(tab).iter().all(under_hook))),
        (Fault::BlankSideShows, !(0..600).all(shows_print)),
        (Fault::RestsOnSlope, tips[0].1 == 0 || tips[2].1 == 0 || tips[1].1 != 0 || tips[3].1 != 0),
        (Fault::MarkHidden, folded.hit(below_mark, DVec3::Z) != Some((belly, true))),
    ]
    .into_iter()
    .filter_map(|(fault, found)| found.then_some(fault))
    .collect()
}

pub fn assert_folds_in_every_card(design: &Design) {
    for gsm in (80..=300).step_by(20).chain([250]) {
        let net = design.net(Fit::for_card(gsm));
        assert_eq!(faults(design, &net, gsm), [], "{gsm} g/m²");
        assert!(net.panels.iter().all(|panel| panel.shape().bounding_box().size().min_side() >= 4.5), "{gsm} g/m²");
        assert_eq!(net.hinges().filter(|hinge| hinge.fold == Line::Valley).count(), 2);
        let panels: f64 = net.panels.iter().map(|panel| panel.area()).sum();
        assert!((net.outline().area() - panels).abs() < 1e-6, "one outline holds every panel");
    }
}

pub fn assert_known_mistakes_are_caught(design: &Design) {
    let fit = Fit::for_card(180);
    let mut net = design.net(fit);
    net.panels.last_mut().unwrap().hinge.as_mut().unwrap().fold = Line::Mountain;
    assert!(faults(design, &net, 180).contains(&Fault::LooseTab), "a valley made a mountain");

    let upright = faults(design, &design.net(Fit { leaning: false, ..fit }), 180);
    assert!(upright.contains(&Fault::ShortCap) && upright.contains(&Fault::LooseTab), "an upright cap");

    assert!(faults(design, &design.net(Fit::with_allowance(0.0)), 180).contains(&Fault::PanelsCross), "no allowance");

    let mut net = design.net(fit);
    net.panels.iter_mut().filter_map(|panel| panel.hinge.as_mut()).for_each(|hinge| hinge.fold = Line::Valley);
    let inside_out = faults(design, &net, 180);
    assert!(
        inside_out.contains(&Fault::BlankSideShows) && inside_out.contains(&Fault::MarkHidden),
        "rolled the wrong way"
    );

    let mut net = design.net(fit);
    net.panels[1].hinge.as_mut().unwrap().degrees -= 8.0;
    assert!(faults(design, &net, 180).contains(&Fault::OpenSeam), "a crease left open");

    let mut net = design.net(fit);
    net.panels[5].hinge.as_mut().unwrap().degrees = 0.0;
    assert!(faults(design, &net, 180).contains(&Fault::CoreOutside), "the hook left unbent");
}
