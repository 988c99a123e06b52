//! The pictures of making a stick. Each is a view or a section of the fold model at one stage.

use crate::colour::Colour;
use crate::craft::stick::{Design, Fit, Kind};
use crate::craft::{Camera, Model, Net, Role, emoji};
use crate::games::{Game, Step};
use crate::geom::{Circle, Point, Rect, Vec2, polyline, rect};
use crate::part::{BOTTOM, CENTRE, TOP};
use crate::scene::{Drawing, Stroke};
use crate::style::{GOLD, INDIGO, JADE, PALE_JADE, PALE_WOOD, Pen, RED, SAND, TEXT, WHITE, motif};

/// A short stick in thick card shows the folds better than a true one, and folds the same way.
const LENGTH: f64 = 42.0;
const ALLOWANCE: f64 = 0.72;

struct Pictures<'a> {
    pen: Pen<'a>,
    design: Design,
    net: Net,
    frame: Rect,
}

pub(super) fn steps(game: &dyn Game, pen: Pen<'_>, kind: Kind, frame: Rect) -> Vec<Step> {
    let design = Design { length: if kind == Kind::Flat { 2.0 * LENGTH } else { LENGTH }, ..game.facts().stick };
    let net = design.net_of(kind, Fit::with_allowance(ALLOWANCE));
    let pictures = Pictures { pen, design, net, frame };
    let done = (pictures.finished(game, kind), "guide.stick.done");
    match kind {
        Kind::Net => vec![
            (pictures.cut(), "guide.cut"),
            (pictures.crease(), "guide.stick.crease"),
            (pictures.roll(), "guide.stick.roll"),
            (pictures.tuck(), "guide.stick.core"),
            (pictures.hook(), "guide.stick.hook"),
            (pictures.raise_cap(), "guide.stick.cap"),
            (pictures.push_tab(), "guide.stick.tab"),
            done,
        ],
        Kind::Flat => vec![
            (pictures.cut(), "guide.cut"),
            (pictures.crease(), "guide.flat.fold"),
            (pictures.glue(), "guide.flat.glue"),
            done,
        ],
    }
}

fn is_end(role: Role) -> bool {
    matches!(role, Role::Cap | Role::Tab)
}

/// Looks along the stick from one end, or across it with one end to the right.
fn end_on() -> Camera {
    Camera::new(0.0, 0.0)
}

fn side_on() -> Camera {
    Camera::new(-90.0, 0.0)
}

impl Pictures<'_> {
    fn model(&self, progress: impl Fn(Role) -> f64, camera: Camera, frame: Rect) -> Model<'_> {
        Model::new(&self.net, progress, camera, frame)
    }

    fn view(&self, model: &Model<'_>) -> Drawing {
        model.view(self.pen.ink, |panel| self.design.colour_of(panel), None)
    }

    fn section(&self, model: &Model<'_>, through: Role) -> Drawing {
        // Edge on, the pale colours need to be stronger to show.
        let stronger = |colour: Colour| {
            [(PALE_WOOD, GOLD), (PALE_JADE, JADE)].iter().find(|pair| pair.0 == colour).map_or(colour, |pair| pair.1)
        };
        model.section(through, self.pen.ink, |panel| stronger(self.design.colour_of(panel)))
    }

    fn arrow(&self, drawing: &mut Drawing, from: Point, to: Point, bend: f64) {
        motif::arrow(drawing, from, to, bend, self.pen.ink.stroke(RED, 0.65));
    }

    /// The number that is printed on a panel, set off from it on a leader.
    fn number(&self, drawing: &mut Drawing, model: &Model<'_>, role: Role, offset: impl Into<Vec2>) {
        let (spot, number) = (model.spot(role), role.number().unwrap_or_default());
        let at = spot + offset.into();
        drawing.stroke(polyline([spot, at]), self.pen.ink.stroke(INDIGO, 0.25));
        drawing.put(&self.pen.disc(number, 3.9, INDIGO), at, CENTRE);
    }

    /// A small stick and an eye, which show where a section is seen from: the end, or the side.
    fn viewpoint(&self, drawing: &mut Drawing, from_the_end: bool) {
        let frame = rect(self.frame.x1 - 19.0, self.frame.y0 - 2.0, 13.0, 6.0);
        drawing.append(self.view(&self.model(|_| 1.0, Camera::new(-62.0, 28.0), frame)));
        let eye = if from_the_end { (frame.x1 + 3.0, frame.y1) } else { (frame.x0 + 2.5, frame.y1 + 1.2) };
        drawing.put(&emoji(self.pen, "👁", 5.0, WHITE), eye, CENTRE);
    }

    fn cut(&self) -> Drawing {
        let frame = Rect { x0: self.frame.x0 + (self.frame.width() - 38.0).clamp(3.0, 9.0), ..self.frame };
        let model = self.model(|_| 0.0, Camera::new(-90.0, 90.0).rolled(180.0), frame);
        let mut drawing = model.plan(self.pen.ink, |panel| self.design.colour_of(panel).mix(WHITE, 0.3));
        drawing.put(&emoji(self.pen, "✂", 8.0, SAND), (self.frame.x0 + 2.5, self.frame.y1), BOTTOM);
        drawing
    }

    /// Printed side up, with every line creased a little its own way.
    fn crease(&self) -> Drawing {
        let frame = Rect { y0: self.frame.y0 + 6.0, ..self.frame };
        let model =
            self.model(|role| if is_end(role) { 0.3 } else { 0.2 }, Camera::new(-38.0, 46.0).rolled(180.0), frame);
        let mut drawing = self.view(&model);
        for (icon, tint, inset) in [("📏", GOLD, 12.0), ("🖊", PALE_JADE, 3.0)] {
            drawing.put(&emoji(self.pen, icon, 7.5, tint), (self.frame.x1 - inset, self.frame.y0 - 1.5), TOP);
        }
        drawing
    }

    /// Turned over, with both long edges curling up.
    fn roll(&self) -> Drawing {
        let frame = Rect { y0: self.frame.y0 + 5.0, ..self.frame };
        let model = self.model(|role| if is_end(role) { 0.0 } else { 0.62 }, Camera::new(30.0, 20.0), frame);
        let mut drawing = self.view(&model);
        let from = model.spot(Role::Back1) + (1.0, -8.0);
        self.arrow(&mut drawing, from, from + (15.0, 2.0), -0.3);
        self.number(&mut drawing, &model, Role::Core, (3.0, 7.0));
        drawing
    }

    /// In section: the core is in, and the back is about to close over it.
    fn tuck(&self) -> Drawing {
        let progress = |role: Role| match role {
            Role::Back3 => 0.72,
            Role::Back1 => 0.6,
            role => f64::from(!is_end(role)),
        };
        let model = self.model(progress, end_on(), self.frame.inflate(-5.0, -4.0) + Vec2::new(-3.0, 4.0));
        let mut drawing = self.section(&model, Role::Belly);
        self.viewpoint(&mut drawing, true);
        let from = model.spot(Role::Back1) + (8.0, 0.5);
        self.arrow(&mut drawing, from, model.spot(Role::Core) + (4.0, -2.0), -0.25);
        self.number(&mut drawing, &model, Role::Core, (-7.0, 1.5));
        drawing
    }

    /// In section: closed, with the hook lying under the ridge.
    fn hook(&self) -> Drawing {
        let frame = Rect { y0: self.frame.y0 + 9.0, ..self.frame.inflate(-1.0, 0.0) };
        let model = self.model(|role| f64::from(!is_end(role)), end_on(), frame);
        let mut drawing = self.section(&model, Role::Belly);
        self.viewpoint(&mut drawing, true);
        let (ridge, hook) = (model.spot(Role::Ridge), model.spot(Role::Hook));
        // The ring is round the corner that the hook has to pass.
        let corner = model
            .slices(Role::Belly)
            .into_iter()
            .filter(|(panel, _)| self.net.panels[*panel].role == Role::Hook)
            .flat_map(|(_, ends)| ends);
        let corner = corner.max_by(|a, b| a.x.total_cmp(&b.x)).unwrap_or(hook);
        drawing.stroke(Circle::new(corner, 3.6), self.pen.ink.stroke(RED, 0.35));
        self.arrow(&mut drawing, ridge + (0.0, -7.5), ridge + (0.0, -1.4), 0.0);
        self.arrow(&mut drawing, hook + (4.0, 3.0), hook + (-7.0, 3.0), 0.0);
        self.number(&mut drawing, &model, Role::Core, (-2.0, 9.5));
        drawing
    }

    fn raise_cap(&self) -> Drawing {
        let progress = |role: Role| match role {
            Role::Cap => 0.16,
            Role::Tab => 0.3,
            _ => 1.0,
        };
        // Only one end is wanted, so the model is drawn large and runs out of the picture.
        let frame = Rect { x0: self.frame.x0 - self.frame.width() * 0.7, ..self.frame.inflate(-2.0, 14.0) }
            - Vec2::new(0.0, 6.0);
        let model = self.model(progress, Camera::new(-48.0, 26.0), frame);
        let mut drawing = Drawing::new();
        drawing.clip(self.frame.inflate(2.8, 1.0), self.view(&model));
        let tab = model.spot(Role::Tab);
        self.arrow(&mut drawing, tab + (3.0, -4.5), tab + (-6.5, -12.0), 0.4);
        self.arrow(&mut drawing, tab + (4.0, -2.0), tab + (6.0, 4.5), -0.3);
        self.number(&mut drawing, &model, Role::Cap, (-3.0, 8.0));
        self.number(&mut drawing, &model, Role::Tab, (0.5, 8.0));
        drawing
    }

    /// In section along the stick: where the cap was, and where it ends up.
    fn push_tab(&self) -> Drawing {
        let open = |role: Role| match role {
            Role::Cap => 0.3,
            Role::Tab => 0.4,
            _ => 1.0,
        };
        let frame = Rect { x0: self.frame.x1 - 185.0, ..self.frame.inflate(0.0, 50.0) };
        let before = self.model(open, side_on(), frame);
        let after = self.model(|_| 1.0, side_on(), frame).aligned_with(&before);
        let mut seen = Drawing::new();
        for (_, ends) in before.slices(Role::Tab).into_iter().filter(|(panel, _)| is_end(self.net.panels[*panel].role))
        {
            seen.stroke(polyline(ends), Stroke::new(self.pen.ink.tone(SAND), 1.0));
        }
        seen.append(self.section(&after, Role::Tab));
        let mut drawing = Drawing::new();
        drawing.clip(self.frame.inflate(2.8, 0.0), seen);
        self.viewpoint(&mut drawing, false);
        let (from, to) = (before.spot(Role::Cap), after.spot(Role::Cap));
        self.arrow(&mut drawing, from + (1.0, -3.0), to + (4.0, -0.4), 0.2);
        self.number(&mut drawing, &after, Role::Cap, (-8.0, 0.0));
        self.number(&mut drawing, &after, Role::Tab, (6.0, -6.5));
        drawing
    }

    /// A flat stick half closed over a craft stick.
    fn glue(&self) -> Drawing {
        let model = self.model(|_| 0.55, Camera::new(62.0, 30.0), self.frame.inflate(-8.0, 0.0));
        let mut drawing = self.view(&model);
        let inside = self.net.panels[0].bounds().inflate(-1.0, -1.5);
        drawing.paint(
            model.projection(0) * kurbo::Shape::to_path(&inside.to_rounded_rect(8.0), 0.05),
            self.pen.ink.wash(PALE_WOOD),
            self.pen.ink.stroke(TEXT, 0.25),
        );
        let lid = model.spot(Role::Far);
        self.arrow(&mut drawing, lid + (0.0, -4.0), model.spot(Role::Near) + (4.0, -2.0), -0.35);
        drawing.put(&emoji(self.pen, "🧴", 10.0, PALE_JADE), (self.frame.x1 - 4.0, self.frame.y0), TOP);
        drawing
    }

    /// Both sides, and how many to make.
    fn finished(&self, game: &dyn Game, kind: Kind) -> Drawing {
        let design = Design { length: 2.0 * LENGTH, ..self.design };
        let (mut drawing, height) = (Drawing::new(), self.frame.height());
        for (roll, top, marked) in [(0.0, 0.0, false), (180.0, 0.42, game.marks_a_stick())] {
            let frame =
                Rect { y0: self.frame.y0 + height * top, y1: self.frame.y0 + height * (top + 0.58), ..self.frame };
            drawing.append(design.picture(self.pen.ink, kind, marked, Camera::new(-64.0, 32.0).rolled(roll), frame));
        }
        let count = self.pen.text.line(&format!("×{}", game.facts().sticks), self.pen.strong(14.0));
        drawing.put(&count, (self.frame.x1 - 3.0, self.frame.y0 - 2.0), TOP);
        drawing
    }
}
