//! Traditional ornaments and small signs. Each is drawn about the origin unless it says otherwise.

use kurbo::{Arc, ParamCurve, ParamCurveDeriv};

use super::ink::Ink;
use super::scene::{Drawing, Stroke};
use super::theme::Tone;
use crate::base::geometry::{
    Affine, BezPath, Circle, PathEl, Point, Shape, TOLERANCE, Vec2, polar, polygon, polyline, turn,
};
use crate::colour::rgb::Colour;

fn arc(centre: Point, radius: f64, from: f64, sweep: f64) -> Arc {
    Arc::new(centre, (radius, radius), from.to_radians(), sweep.to_radians(), 0.0)
}

/// The three-coloured taegeuk of fans and drums.
pub(crate) fn taegeuk(ink: Ink, radius: f64) -> Drawing {
    let mut blade = BezPath::new();
    blade.move_to(Point::ZERO);
    let sweeps = [
        arc(polar(radius / 2.0, 0.0), radius / 2.0, 180.0, 180.0),
        arc(Point::ZERO, radius, 0.0, 120.0),
        arc(polar(radius / 2.0, 120.0), radius / 2.0, 120.0, -180.0),
    ];
    blade.extend(sweeps.iter().flat_map(|sweep| sweep.append_iter(TOLERANCE)));
    blade.close_path();
    let mut drawing = Drawing::new();
    for (fill, degrees) in [
        (ink.wash(Tone::Accent), -120.0),
        (ink.solid(Tone::Primary), 0.0),
        (ink.wash(Tone::Trim), 120.0),
    ] {
        let edge = if ink.has_colour() { Colour::WHITE } else { Colour::BLACK };
        drawing.paint(turn(degrees) * &blade, fill, Stroke::new(edge, (radius * 0.04).max(0.2)));
    }
    drawing
}

/// A ring of round petals that reaches `radius`, like a painted rafter end.
pub(crate) fn rosette(radius: f64, petals: u32) -> BezPath {
    let step = 360.0 / f64::from(petals);
    let (cusp, reach) = (radius * 0.87, radius * 1.045);
    let mut path = BezPath::new();
    path.move_to(polar(cusp, step / 2.0));
    for petal in 0..petals {
        let from = (f64::from(petal) + 0.5) * step;
        path.curve_to(
            polar(reach, from + step * 0.1),
            polar(reach, from + step * 0.9),
            polar(cusp, from + step),
        );
    }
    path.close_path();
    path
}

/// A lucky cloud, about 0.4 as high as it is wide, with its tail to the right.
pub(crate) fn cloud(ink: Ink, width: f64) -> Drawing {
    let mut body = BezPath::new();
    body.move_to((-38.0, 17.0));
    body.curve_to((-54.0, 17.0), (-54.0, -6.0), (-36.0, -4.0));
    body.curve_to((-37.0, -24.0), (-6.0, -26.0), (-4.0, -7.0));
    body.curve_to((6.0, -14.0), (20.0, -6.0), (17.0, 4.0));
    body.curve_to((30.0, 12.0), (40.0, 8.0), (50.0, 1.0));
    body.curve_to((44.0, 17.0), (26.0, 19.0), (8.0, 15.0));
    body.curve_to((0.0, 22.0), (-12.0, 21.0), (-17.0, 15.0));
    body.curve_to((-23.0, 20.0), (-31.0, 19.0), (-38.0, 17.0));
    body.close_path();
    let mut curls = BezPath::new();
    curls.move_to((-4.0, -7.0));
    curls.curve_to((-3.0, 6.0), (-22.0, 8.0), (-24.0, -3.0));
    curls.curve_to((-25.0, -11.0), (-13.0, -12.0), (-14.0, -4.0));
    curls.move_to((-36.0, -4.0));
    curls.curve_to((-28.0, -1.0), (-28.0, 10.0), (-37.0, 9.0));
    curls.move_to((17.0, 4.0));
    curls.curve_to((14.0, 11.0), (3.0, 10.0), (5.0, 3.0));
    let (scale, line) =
        (Affine::scale(width / 100.0), ink.stroke(Tone::Secondary, (width * 0.014).max(0.25)));
    let mut drawing = Drawing::new();
    drawing.paint(scale * body, ink.wash(Tone::Cool), line);
    drawing.stroke(scale * curls, line);
    drawing
}

/// A band of lattice fretwork, from the origin to `width` and `height`.
pub(crate) fn lattice(ink: Ink, width: f64, height: f64) -> Drawing {
    const KEY: [(f64, f64); 7] =
        [(0.0, 3.0), (0.0, 0.0), (4.0, 0.0), (4.0, 1.6), (2.0, 1.6), (2.0, 3.0), (5.6, 3.0)];
    let keys = (width / (height * 2.0)).round().max(1.0);
    let scale = Affine::scale_non_uniform(width / keys / 5.6, height / 3.0);
    let points = (0..keys as u32)
        .flat_map(|key| KEY[..6].iter().map(move |(x, y)| (x + f64::from(key) * 5.6, *y)));
    let mut drawing = Drawing::new();
    drawing.stroke(
        scale * polyline(points.chain([(keys * KEY[6].0, KEY[6].1)])),
        ink.stroke(Tone::Trim, 0.3),
    );
    drawing
}

/// An arrowhead `length` long, with its tip on `tip`.
pub(crate) fn arrowhead(tip: Point, heading: Vec2, length: f64) -> BezPath {
    let back = heading.normalize() * -length;
    let side = back.turn_90() * 0.5;
    polygon([tip, tip + back + side, tip + back * 0.78, tip + back - side])
}

/// An arrow that bows to its right by `bend` times its length.
pub(crate) fn arrow(
    drawing: &mut Drawing,
    from: impl Into<Point>,
    to: impl Into<Point>,
    bend: f64,
    stroke: Stroke,
) {
    let (from, to) = (from.into(), to.into());
    let curve = kurbo::QuadBez::new(from, from.midpoint(to) + (to - from).turn_90() * bend, to);
    let head = 1.1 + stroke.width * 2.4;
    let shaft = 1.0 - (head * 0.6 / (from.distance(to) * (1.0 + bend.abs()))).min(0.5);
    drawing.stroke(curve.subsegment(0.0..shaft), stroke);
    drawing.fill(arrowhead(to, curve.deriv().eval(shaft).to_vec2(), head), stroke.colour);
}

/// An arrow along some points, edged in white so that it shows on any ground.
pub(crate) fn trail(drawing: &mut Drawing, points: &[Point], stroke: Stroke) {
    let (head, Some(&tip)) = (1.1 + stroke.width * 2.4, points.last()) else { return };
    let neck = points.iter().rposition(|point| point.distance(tip) > head * 0.6).unwrap_or(0);
    let heading = (tip - points[neck]).normalize();
    let shaft = polyline(points[..=neck].iter().copied().chain([tip - heading * head * 0.6]));
    let head = arrowhead(tip, heading, head);
    drawing.stroke(shaft.clone(), Stroke::new(Colour::WHITE, stroke.width + 0.5));
    drawing.stroke(head.clone(), Stroke::new(Colour::WHITE, 0.5));
    drawing.stroke(shaft, stroke);
    drawing.fill(head, stroke.colour);
}

/// The backdo mark, which reads the same either way round.
pub(crate) fn target(ink: Ink, radius: f64) -> Drawing {
    let mut drawing = Drawing::new();
    drawing.paint(
        Circle::new(Point::ZERO, radius * 0.88),
        Colour::WHITE,
        ink.stroke(Tone::Accent, radius * 0.24),
    );
    drawing.fill(Circle::new(Point::ZERO, radius * 0.42), ink.dark(Tone::Accent));
    drawing
}

/// The cross that is burnt into the back of a wooden stick.
pub(crate) fn saltire(centre: Point, reach: f64) -> BezPath {
    [45.0, 135.0]
        .into_iter()
        .flat_map(|degrees| polyline([reach, -reach].map(|r| centre + polar(r, degrees).to_vec2())))
        .collect()
}

/// A plum blossom.
pub(crate) fn blossom(ink: Ink, radius: f64) -> Drawing {
    let mut petals = BezPath::new();
    petals.move_to(polar(radius * 0.52, -126.0));
    for middle in (0..5).map(|petal| f64::from(petal) * 72.0 - 90.0) {
        petals.curve_to(
            polar(radius * 1.34, middle - 31.0),
            polar(radius * 1.34, middle + 31.0),
            polar(radius * 0.52, middle + 36.0),
        );
    }
    petals.close_path();
    let stamens = (0..5).flat_map(|i| {
        polyline([0.3, 0.6].map(|share| polar(radius * share, f64::from(i) * 72.0 - 90.0)))
    });
    let (mut drawing, line) = (Drawing::new(), ink.stroke(Tone::Accent, (radius * 0.045).max(0.2)));
    drawing.paint(petals, ink.wash(Tone::Warm), line);
    drawing.stroke(stamens.collect::<BezPath>(), line);
    drawing.paint(Circle::new(Point::ZERO, radius * 0.17), ink.wash(Tone::Trim), line);
    drawing
}

/// Round dots along a path. They mark an area on card, where a line would be cut or folded.
pub(crate) fn dots(path: impl Shape, pitch: f64, radius: f64) -> BezPath {
    let starts =
        kurbo::dash(path.path_elements(TOLERANCE), 0.0, &[0.01, pitch]).collect::<Vec<_>>();
    let dot = |element: &PathEl| match element {
        PathEl::MoveTo(at) => Some(Circle::new(*at, radius).to_path(0.1)),
        _ => None,
    };
    starts.iter().filter_map(dot).flatten().collect()
}
