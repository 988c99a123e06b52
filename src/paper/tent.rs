//! A card that is folded once and stands as a tent.

use super::model::{Camera, Model};
use super::net::{Net, Role};
use super::sheet::grid::cut_into;
use crate::base::geometry::{BezPath, Rect, Size, polyline, rect, shift};
use crate::colour::rgb::Colour;
use crate::draw::block::{BOTTOM, Block, TOP_LEFT};
use crate::draw::ink::Ink;
use crate::draw::scene::{Drawing, Line, Stroke};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Tent {
    pub face: Size,
    /// The distance between its feet when it stands.
    pub spread: f64,
}

impl Tent {
    /// The width that is left unprinted on each side of a cut, and of the fold.
    pub const EDGE: f64 = 0.5;
    pub const RIDGE: f64 = 0.9;

    /// The area of the table that it covers when it stands.
    pub fn footprint(self) -> Size {
        Size::new(self.face.width, self.spread)
    }

    /// How far each face leans from upright, in degrees.
    fn lean(self) -> f64 {
        (self.spread / 2.0 / self.face.height).asin().to_degrees()
    }

    pub fn net(self) -> Net {
        Net::folded_card(
            self.face.width,
            self.face.height,
            Line::Mountain,
            180.0 - 2.0 * self.lean(),
        )
    }

    /// One face on both sides of the fold. The far one is turned, never mirrored, so both read
    /// upright.
    pub fn both_sides(self, face: &Block) -> Drawing {
        self.along_both_sides(face, 1)
    }

    /// The same face on `count` cards side by side.
    pub fn along_both_sides(self, face: &Block, count: usize) -> Drawing {
        let size = Size::new(self.face.width * count as f64, face.size.height);
        let row = Block::new(size, face.drawing.in_a_row(self.face.width, count));
        let mut drawing = Drawing::new();
        drawing.put(&row.upside_down(), (0.0, 0.0), TOP_LEFT);
        drawing.put(&row, (0.0, self.face.height), TOP_LEFT);
        drawing
    }

    /// Cards side by side, ready to cut out. Neighbours share a cut.
    pub fn strip(self, faces: &[Block], is_for_cutter: bool) -> Block {
        let Size { width, height } = self.face;
        let (whole, mut drawing) =
            (rect(0.0, 0.0, width * faces.len() as f64, 2.0 * height), Drawing::new());
        let mut lines = Drawing::new();
        for (index, face) in faces.iter().enumerate() {
            let left = width * index as f64;
            drawing.place(shift((left, 0.0)), self.both_sides(face));
            lines.line(Line::Mountain, polyline([(left, height), (left + width, height)]));
        }
        cut_into(&mut lines, whole, faces.len(), 1);
        // A white edge lets each line show on a dark or patterned face. A machine needs none.
        let cut = (!is_for_cutter).then_some((Line::Cut, Self::EDGE));
        for (line, edge) in cut.into_iter().chain([(Line::Mountain, Self::RIDGE)]) {
            let under: BezPath = lines.lines(line).into_iter().flatten().collect();
            drawing.stroke(under, Stroke::new(Colour::WHITE, 2.0 * edge));
        }
        drawing.append(lines);
        Block::new(whole.size(), drawing)
    }

    /// A view of the tent with its ridge uppermost, folded a share `progress` of the way.
    pub fn picture(
        self,
        ink: Ink,
        colour: Colour,
        face: &Block,
        progress: f64,
        frame: Rect,
    ) -> Drawing {
        let net = self.net();
        let camera = Camera::new(-62.0, 18.0).rolled(self.roll(progress));
        Model::new(&net, |_| progress, camera, frame).view(
            ink,
            |_| colour,
            &[(Role::Near, Drawing::clone(&face.boxed(net.bounds().size(), BOTTOM).drawing))],
        )
    }

    /// The roll that brings both feet level, with the printed side up.
    fn roll(self, progress: f64) -> f64 {
        180.0 + (90.0 - self.lean()) * progress
    }
}

#[cfg(test)]
mod tests {
    use glam::{DAffine3, DVec3};

    use super::*;
    use crate::base::geometry::{Affine, Point};
    use crate::draw::scene::Item;
    use crate::paper::net::flat;

    #[test]
    fn the_folded_tent_stands_and_reads_upright_from_both_sides() {
        let tent = Tent { face: Size::new(18.0, 25.0), spread: 12.0 };
        let mut mark = Drawing::new();
        mark.fill(polyline([(9.0, 12.0), (10.0, 12.0)]), Colour::BLACK);
        let mut placings: Vec<Affine> = Vec::new();
        tent.both_sides(&Block::new(tent.face, mark)).visit(
            Affine::IDENTITY,
            &mut |item, placing| {
                assert!(matches!(item, Item::Shape { .. }));
                placings.push(placing);
            },
        );
        let (net, standing) = (tent.net(), DAffine3::from_rotation_x(tent.roll(1.0).to_radians()));
        let poses = net.fold(|_| 1.0);
        let feet = [(placings[0], standing * poses[1]), (placings[1], standing * poses[0])].map(
            |(placing, pose)| {
                let at = |x: f64, y: f64| pose.transform_point3(flat(placing * Point::new(x, y)));
                let (right, up) = (at(1.0, 25.0) - at(0.0, 25.0), at(0.0, 24.0) - at(0.0, 25.0));
                let printed = pose.transform_vector3(DVec3::NEG_Z);
                assert!(up.z > 0.9, "the top of the face is uppermost");
                assert!(right.cross(up).dot(printed) > 0.99, "it is not mirrored");
                assert!(printed.z > 0.0, "the printed side faces out");
                at(9.0, 25.0)
            },
        );
        assert!(
            (feet[0].z - feet[1].z).abs() < 1e-9 && (feet[0].distance(feet[1]) - 12.0).abs() < 1e-9
        );
    }
}
