//! A team's area between the diagonals: a tiled house with a room for waiting and one for home.
//! It is drawn below the board's centre, and turned to face its team.

use super::board::{Plan, STATION_RADIUS};
use super::roads::{Form, Station};
use crate::craft::Team;
use crate::geom::{Affine, BezPath, Circle, Rect, Size, polyline, shift};
use crate::part::{BOTTOM, CENTRE, Part, TOP};
use crate::scene::Drawing;
use crate::style::{CREAM, INDIGO, PALE_JADE, Pen, SAND, WHITE, motif};

/// The house's measures, which keep it clear of the stations round it.
struct House {
    /// Half the width of the roof's ridge, and its distance from the centre.
    ridge: (f64, f64),
    walls: Rect,
    /// The size of the emblem over the roof.
    crest: f64,
}

impl House {
    fn on(plan: &Plan) -> Self {
        // The nearer station of a diagonal is at (step, step), and the farther at twice that.
        let (step, clear) = (plan.circle(Station(28)).center.x, STATION_RADIUS + 1.8);
        let eaves = step + STATION_RADIUS + 5.8;
        let half = (eaves - 11.0).min(2.0 * step - clear - 1.6);
        let floor = match plan.form {
            Form::Square => plan.reach - clear,
            Form::Round => ((plan.reach - clear).powi(2) - half.powi(2)).sqrt(),
        };
        let ridge = (step - STATION_RADIUS - 1.0, step + 6.0);
        let crest = (ridge.1 - plan.circle(super::roads::CENTRE).radius - 2.4).min(14.0);
        Self { ridge, walls: Rect::new(-half, eaves, half, floor), crest }
    }

    /// The roof sweeps down and turns up at its tips, as a hanok's does.
    fn roof(&self) -> BezPath {
        let ((ridge, top), (half, eaves)) = (self.ridge, (self.walls.x1, self.walls.y0));
        let (tip, sweep) = ((half + 2.0, eaves - 3.4), (ridge + 2.5, eaves - 1.8));
        let left = |(x, y): (f64, f64)| (-x, y);
        let mut roof = BezPath::new();
        roof.move_to((-ridge, top - 0.8));
        roof.quad_to((0.0, top + 0.8), (ridge, top - 0.8));
        roof.quad_to(sweep, tip);
        roof.quad_to((half + 0.5, eaves), (half - 4.0, eaves));
        roof.line_to((4.0 - half, eaves));
        roof.quad_to(left((half + 0.5, eaves)), left(tip));
        roof.quad_to(left(sweep), (-ridge, top - 0.8));
        roof.close_path();
        roof
    }

    /// The two rooms, above a strip of `strip` that is kept for names.
    fn rooms(&self, pen: Pen<'_>, strip: f64) -> Drawing {
        let (walls, mut drawing) = (Rect { y0: self.walls.y0 - 1.6, ..self.walls.inflate(-1.0, 0.0) }, Drawing::new());
        let sill = walls.y1 - strip;
        drawing.fill(walls, WHITE);
        for (key, wash, x0, x1) in [("board.waiting", CREAM, walls.x0, 0.0), ("board.home", PALE_JADE, 0.0, walls.x1)] {
            let room = Rect::new(x0, self.walls.y0, x1, sill);
            drawing.fill(Rect { y0: walls.y0, ..room }, pen.ink.wash(wash));
            let label = pen.text.fit(pen.say(key), pen.strong(8.0), (room.width() - 2.0, 3.4));
            let below = drawing.put(&label, (room.center().x, room.y0 + 1.0), TOP).y1;
            let (pitch, y) = ((room.width() / 4.5).min(7.0), (below + sill) / 2.0);
            for place in [-1.5, -0.5, 0.5, 1.5].into_iter().filter(|_| sill - below > pitch) {
                let at = (room.center().x + place * pitch, y);
                if wash == CREAM {
                    drawing.paint(Circle::new(at, pitch * 0.38), WHITE, pen.ink.stroke(SAND, 0.3));
                } else {
                    drawing.share(shift(at), pen.art("home blossom", || motif::blossom(pen.ink, pitch * 0.42)));
                }
            }
        }
        let beams =
            polyline([(0.0, walls.y0), (0.0, sill)]).into_iter().chain(polyline([(walls.x0, sill), (walls.x1, sill)]));
        drawing.stroke(beams.collect::<BezPath>(), pen.ink.stroke(INDIGO, 0.25));
        drawing.stroke(walls, pen.ink.stroke(INDIGO, 0.45));
        drawing
    }
}

pub(super) fn house(pen: Pen<'_>, plan: &Plan, team: &Team, show_members: bool) -> Drawing {
    let house = House::on(plan);
    let (walls, top) = (house.walls, house.ridge.1);
    let on_roof = Size::new(house.ridge.0 * 2.0 + 3.0, walls.y0 - top - 2.6);
    let name = Some(team.name_on_cloth(pen, 15.0, on_roof)).filter(|name| name.size.height <= on_roof.height);

    // A name too long for the roof goes under the rooms, with the members.
    let width = walls.width() - 4.0;
    let long_name = name.is_none().then(|| team.name_in(pen, pen.strong(7.0).centred(), Size::new(width, 5.0)));
    let free = walls.height() - 8.0 - long_name.as_ref().map_or(0.0, |name| name.size.height);
    let members = (show_members && !team.members.is_empty())
        .then(|| team.members_in(pen, pen.body(8.0).tight().centred(), Size::new(width, free)));
    let names = Part::column(long_name.into_iter().chain(members), 0.0, 0.5);
    let strip = if names.size.height > 0.0 { (names.size.height + 1.2).ceil() } else { 0.0 };

    let mut drawing = Drawing::sharing(pen.art(&format!("house {strip} {}", team.look()), || {
        let mut drawing = Drawing::sharing(pen.art(&format!("rooms {strip}"), || house.rooms(pen, strip)));
        team.cloth(pen, &mut drawing, house.roof());
        drawing.stroke(house.roof(), pen.ink.stroke(INDIGO, 0.45));
        drawing.put(&team.medallion(pen, house.crest), (0.0, top - 1.2), BOTTOM);
        drawing
    }));
    if let Some(name) = name {
        drawing.put(&name, (0.0, (top + walls.y0) / 2.0 + 0.4), CENTRE);
    }
    drawing.put(&names, (0.0, walls.y1 - strip / 2.0), CENTRE);
    drawing
}

/// For a side with no team.
pub(super) fn clouds(pen: Pen<'_>, plan: &Plan) -> Drawing {
    Drawing::sharing(pen.art("empty side", || {
        let (walls, mut drawing) = (House::on(plan).walls, Drawing::new());
        drawing.place(shift((walls.x1 * 0.12, walls.center().y + 1.0)), motif::cloud(pen.ink, walls.width() * 0.62));
        drawing.place(
            shift((-walls.x1 * 0.12, walls.y0 - 3.0)) * Affine::FLIP_X,
            motif::cloud(pen.ink, walls.width() * 0.36),
        );
        drawing
    }))
}
