//! A team's card: a tiled house, with a room where its pieces wait and one for those that are home.
//! Its outline is its only line, since any other would be cut along.

use crate::base::geometry::{BezPath, Point, Rect, Size, shift};
use crate::base::message::Key;
use crate::colour::rgb::Colour;
use crate::draw::block::{Align, Block, CENTRE, LEFT, TOP};
use crate::draw::context::Context;
use crate::draw::ink::InkMode;
use crate::draw::scene::{Drawing, Line};
use crate::draw::theme::Tone;
use crate::draw::{motif, scale};
use crate::teams::team::Team;

const PADDING: f64 = 2.2;
/// The least heights of the roof, a room's label and the strip for the members.
const ROOF: f64 = 12.5;
const LABEL: f64 = 5.0;
const MEMBERS: f64 = 4.6;
/// Between the pieces in a room, and round them.
const CLEAR: f64 = 1.6;
const WALL: f64 = 2.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct TeamCard {
    pub size: Size,
    /// Of a standing piece.
    pub footprint: Size,
    pub pieces: usize,
    pub strip: Strip,
}

/// What is written under the rooms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Strip {
    Nothing,
    Tag,
    TagAndMembers,
}

impl TeamCard {
    /// The least size with the rooms side by side, and with one above the other.
    pub fn least_sizes(footprint: Size) -> [Size; 2] {
        let room = footprint * 2.0 + Size::new(3.0 * CLEAR, 3.0 * CLEAR + LABEL);
        let round = Size::new(2.0 * (PADDING + WALL), 2.0 * PADDING + ROOF + MEMBERS);
        [
            Size::new(2.0 * room.width + WALL, room.height),
            Size::new(room.width, 2.0 * room.height + WALL),
        ]
        .map(|rooms| rooms + round)
    }

    fn is_wide(self) -> bool {
        self.size.width >= Self::least_sizes(self.footprint)[0].width
    }

    /// The areas of the roof, the walls and the members, which share out any spare height.
    fn storeys(self) -> [Rect; 3] {
        let least = Self::least_sizes(self.footprint)[usize::from(!self.is_wide())];
        let (inner, spare) = (self.size.to_rect().inset(-PADDING), self.size.height - least.height);
        let strip = match self.strip {
            Strip::Nothing => 1.0,
            Strip::Tag => MEMBERS,
            Strip::TagAndMembers => MEMBERS + spare * 0.3,
        };
        let (eaves, sill) = (inner.y0 + ROOF + spare * 0.2, inner.y1 - strip);
        [
            Rect { y1: eaves, ..inner },
            Rect { y0: eaves, y1: sill, ..inner }.inflate(-WALL, 0.0),
            Rect { y0: sill, ..inner },
        ]
    }

    /// For waiting, and for home.
    pub fn rooms(self) -> [Rect; 2] {
        let (walls, half) = (self.storeys()[1], WALL / 2.0);
        let Point { x, y } = walls.center();
        match self.is_wide() {
            true => [Rect { x1: x - half, ..walls }, Rect { x0: x + half, ..walls }],
            false => [Rect { y1: y - half, ..walls }, Rect { y0: y + half, ..walls }],
        }
    }

    /// Where each piece stands in a room: in rows of two, evenly spaced.
    pub fn places(self, room: Rect) -> Vec<Rect> {
        let floor = Rect { y0: room.y0 + LABEL, ..room };
        let spaced = |index: usize, count: usize, length: f64, own: f64| {
            let gap = ((length - own * count as f64) / (count + 1) as f64).min(own * 0.5);
            (index as f64 - (count - 1) as f64 / 2.0) * (own + gap)
        };
        let place = |index: usize| {
            let in_row = (self.pieces - index / 2 * 2).min(2);
            let x = spaced(index % 2, in_row, floor.width(), self.footprint.width);
            let y =
                spaced(index / 2, self.pieces.div_ceil(2), floor.height(), self.footprint.height);
            Rect::from_center_size(floor.center() + (x, y), self.footprint)
        };
        (0..self.pieces).map(place).collect()
    }

    /// It sweeps down and turns up at its tips, as a hanok's does.
    fn roof(self) -> BezPath {
        let area = self.storeys()[0];
        let (half, slope) = (area.width() / 2.0, area.width() * 0.13);
        let at =
            |x: f64, down: f64| Point::new(area.center().x + x, area.y0 + area.height() * down);
        let mut roof = BezPath::new();
        roof.move_to(at(slope - half, 0.0));
        roof.quad_to(at(0.0, 0.14), at(half - slope, 0.0));
        roof.quad_to(at(half - slope * 0.7, 0.72), at(half, 0.6));
        roof.quad_to(at(half - 1.0, 1.0), at(half - slope * 0.5, 1.0));
        roof.line_to(at(slope * 0.5 - half, 1.0));
        roof.quad_to(at(1.0 - half, 1.0), at(-half, 0.6));
        roof.quad_to(at(slope * 0.7 - half, 0.72), at(slope - half, 0.0));
        roof.close_path();
        roof
    }

    fn furnished(self, cx: Context<'_>) -> Drawing {
        let mut drawing = Drawing::new();
        let kinds =
            [(Key("board-waiting"), Tone::Soft, false), (Key("board-home"), Tone::Cool, true)];
        for (room, (key, wash, is_home)) in self.rooms().into_iter().zip(kinds) {
            let walls = room.to_rounded_rect((0.0, 0.0, 2.5, 2.5));
            drawing.fill(walls, cx.ink.wash(wash));
            if !cx.ink.has_colour() {
                drawing.fill(motif::dots(walls, 3.0, 0.3), Colour::BLACK);
            }
            let places = self.places(room);
            let above = places[0].y0 - room.y0;
            let label = cx.text.fit(
                &cx.both(key),
                cx.strong((above * 1.5).min(scale::SIGN)),
                (room.width() - 2.0, above - 1.0),
            );
            drawing.put(
                &label,
                (room.center().x, room.y0 + (above - label.size.height) / 2.0),
                TOP,
            );
            for place in places {
                drawing.fill(place.to_rounded_rect(2.0), Colour::WHITE);
                let mark =
                    cx.art(
                        (is_home, place.height() * 0.3),
                        |cx, (is_home, radius)| match is_home {
                            true => motif::blossom(cx.ink, radius),
                            false => motif::cloud(cx.ink, radius * 3.0),
                        },
                    );
                drawing.share(shift(place.center()), mark);
            }
        }
        drawing.line(Line::Cut, self.size.to_rect());
        drawing
    }

    pub fn draw(self, cx: Context<'_>, team: &Team, tag: Option<&Block>) -> Block {
        let [roof, _, strip] = self.storeys();
        let mut drawing = Drawing::sharing(cx.worded_art(self, |cx, card| card.furnished(cx)));
        drawing.append(Drawing::sharing(cx.art((self, &team.look), |cx, (card, look)| {
            let mut drawing = Drawing::new();
            look.cloth(cx, &mut drawing, card.roof());
            let is_pale = cx.ink.wash(look.colour).contrast(Colour::WHITE) < 1.15;
            if is_pale && cx.ink.mode != InkMode::Mono {
                drawing.fill(motif::dots(card.roof(), 3.0, 0.3), Colour::BLACK);
            }
            drawing
        })));
        let crest = (roof.height() * 0.76).floor();
        let badge = cx.repeated((&team.look, crest), |cx, (look, crest)| look.badge(cx, crest));
        let room = Size::new(roof.width() * 0.72 - crest - 2.5, roof.height() * 0.8);
        let name = team.name_on_cloth(&cx, (roof.height() * 1.25).round(), room);
        drawing.put(
            &Block::row([badge, name], 2.5, Align::Centre),
            roof.center() + (0.0, roof.height() * 0.04),
            CENTRE,
        );
        let tagged =
            tag.map_or(0.0, |tag| drawing.put(tag, (strip.x0, strip.y1 - 1.0), LEFT).width() + 2.0);
        if self.strip == Strip::TagAndMembers {
            let style = cx.body((strip.height() * 1.9).min(scale::NAME).round()).tight().centred();
            let room = strip.size() + Size::new(-2.0 * tagged, 0.4);
            drawing.put(&team.members_in(&cx, style, room), strip.center() + (0.0, 0.7), CENTRE);
        }
        Block::new(self.size, drawing)
    }
}
