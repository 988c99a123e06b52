//! A team's area between the diagonals: a tiled house with a room for waiting and one for home.
//! It is drawn below the board's centre, and turned to face its team.

use super::plan::Plan;
use super::roads::{Form, MIDDLE, Station};
use crate::base::geometry::{Affine, BezPath, Circle, Rect, Size, polyline, shift};
use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, BOTTOM, Block, CENTRE, TOP};
use crate::draw::context::Context;
use crate::draw::scene::Drawing;
use crate::draw::theme::Tone;
use crate::draw::{motif, scale};
use crate::teams::team::Team;

#[derive(Clone, Copy)]
enum Room {
    Waiting,
    Home,
}

/// The house's measures, which keep it clear of the stations round it.
#[derive(Debug, Clone, Copy)]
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
        let (step, clear) = (plan.circle(Station(28)).center.x, plan.sizes.station + 1.8);
        let eaves = step + plan.sizes.station + 5.8;
        let half = (eaves - 11.0).min(2.0 * step - clear - 1.6);
        let floor = match plan.form {
            Form::Square => plan.reach - clear,
            Form::Round => ((plan.reach - clear).powi(2) - half.powi(2)).sqrt(),
        };
        let ridge = (step - plan.sizes.station - 1.0, step + 6.0);
        let crest = (ridge.1 - plan.circle(MIDDLE).radius - 2.4).min(14.0);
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
    fn rooms(&self, cx: Context<'_>, strip: f64) -> Drawing {
        let (walls, mut drawing) =
            (Rect { y0: self.walls.y0 - 1.6, ..self.walls.inflate(-1.0, 0.0) }, Drawing::new());
        let sill = walls.y1 - strip;
        drawing.fill(walls, Colour::WHITE);
        for (kind, x0, x1) in [(Room::Waiting, walls.x0, 0.0), (Room::Home, 0.0, walls.x1)] {
            let (key, wash) = match kind {
                Room::Waiting => (Key("board-waiting"), Tone::Ground),
                Room::Home => (Key("board-home"), Tone::Cool),
            };
            let room = Rect::new(x0, self.walls.y0, x1, sill);
            drawing.fill(Rect { y0: walls.y0, ..room }, cx.ink.wash(wash));
            let label =
                cx.text.fit(cx.say(key), cx.strong(scale::CAPTION), (room.width() - 2.0, 3.4));
            let below = drawing.put(&label, (room.center().x, room.y0 + 1.0), TOP).y1;
            let (pitch, y) = ((room.width() / 4.5).min(7.0), (below + sill) / 2.0);
            for place in [-1.5, -0.5, 0.5, 1.5].into_iter().filter(|_| sill - below > pitch) {
                let at = (room.center().x + place * pitch, y);
                match kind {
                    Room::Waiting => drawing.paint(
                        Circle::new(at, pitch * 0.38),
                        Colour::WHITE,
                        cx.ink.stroke(Tone::Rule, 0.3),
                    ),
                    Room::Home => drawing.share(
                        shift(at),
                        cx.art(pitch * 0.42, |cx, radius| motif::blossom(cx.ink, radius)),
                    ),
                }
            }
        }
        let beams = polyline([(0.0, walls.y0), (0.0, sill)])
            .into_iter()
            .chain(polyline([(walls.x0, sill), (walls.x1, sill)]));
        drawing.stroke(beams.collect::<BezPath>(), cx.ink.stroke(Tone::Primary, 0.25));
        drawing.stroke(walls, cx.ink.stroke(Tone::Primary, 0.45));
        drawing
    }
}

pub(super) fn house(cx: Context<'_>, plan: &Plan, team: &Team, show_members: bool) -> Drawing {
    let house = House::on(plan);
    let (walls, top) = (house.walls, house.ridge.1);
    let on_roof = Size::new(house.ridge.0 * 2.0 + 3.0, walls.y0 - top - 2.6);
    let name = Some(team.name_on_cloth(&cx, scale::SIGN, on_roof))
        .filter(|name| name.size.height <= on_roof.height);

    // A name too long for the roof goes under the rooms, with the members.
    let width = walls.width() - 4.0;
    let long_name = name
        .is_none()
        .then(|| team.name_in(&cx, cx.strong(scale::FINE).centred(), Size::new(width, 5.0)));
    let free = walls.height() - 8.0 - long_name.as_ref().map_or(0.0, |name| name.size.height);
    let members = (show_members && !team.members.is_empty()).then(|| {
        team.members_in(&cx, cx.body(scale::CAPTION).tight().centred(), Size::new(width, free))
    });
    let names = Block::column(long_name.into_iter().chain(members), 0.0, Align::Centre);
    let strip = if names.size.height > 0.0 { (names.size.height + 1.2).ceil() } else { 0.0 };

    let mut drawing =
        Drawing::sharing(cx.worded_art((house, strip, &team.look), |cx, (house, strip, look)| {
            let rooms = cx.worded_art((house, strip), |cx, (house, strip)| house.rooms(cx, strip));
            let mut drawing = Drawing::sharing(rooms);
            look.cloth(&cx, &mut drawing, house.roof());
            drawing.stroke(house.roof(), cx.ink.stroke(Tone::Primary, 0.45));
            drawing.put(&look.medallion(&cx, house.crest), (0.0, house.ridge.1 - 1.2), BOTTOM);
            drawing
        }));
    if let Some(name) = name {
        drawing.put(&name, (0.0, (top + walls.y0) / 2.0 + 0.4), CENTRE);
    }
    drawing.put(&names, (0.0, walls.y1 - strip / 2.0), CENTRE);
    drawing
}

/// For a side with no team.
pub(super) fn clouds(cx: Context<'_>, plan: &Plan) -> Drawing {
    Drawing::sharing(cx.art(House::on(plan).walls, |cx, walls| {
        let mut drawing = Drawing::new();
        drawing.place(
            shift((walls.x1 * 0.12, walls.center().y + 1.0)),
            motif::cloud(cx.ink, walls.width() * 0.62),
        );
        drawing.place(
            shift((-walls.x1 * 0.12, walls.y0 - 3.0)) * Affine::FLIP_X,
            motif::cloud(cx.ink, walls.width() * 0.36),
        );
        drawing
    }))
}
