//! Kits to pages, in printing order.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::printout::KitPage;
use super::request::{Request, parts_of};
use crate::base::finding::{Finding, finding};
use crate::base::limits;
use crate::base::message::Key;
use crate::draw::scene::Page;
use crate::games::part::{Draw, Load, Part, Per};
use crate::games::setup::Setup;
use crate::paper::sheet::frame::{Frame, Sheet, Sheets};
use crate::paper::sheet::size::Stock;
use crate::teams::team::Kit;

/// Hears how far a long run has got, from any thread.
pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: Key, _steps: usize) {}

    fn step(&self) {}
}

impl Progress for () {}

/// A part, with its sheets once they are drawn if they are the same for everyone.
struct Planned<'a> {
    part: Part<'a>,
    alike: OnceLock<Sheets>,
}

struct Printer<'a> {
    setup: &'a Setup,
    /// In the order asked for. A part that is asked for twice is here twice.
    parts: Vec<&'a Planned<'a>>,
    progress: &'a dyn Progress,
}

/// `kits` must have each class's kits together.
pub(super) fn print(
    request: &Request,
    kits: &[Kit],
    progress: &dyn Progress,
) -> Result<Vec<KitPage>, Finding> {
    let known = parts_of(request.game.as_ref(), request.setup.is_batch);
    let known: Vec<Planned<'_>> =
        known.into_iter().map(|part| Planned { part, alike: OnceLock::new() }).collect();
    let named = |name: &&str| known.iter().find(|planned| planned.part.name == *name);
    let parts = request.parts.iter().filter_map(named).collect();
    let printer = Printer { setup: &request.setup, parts, progress };
    if kits.len() > 1 {
        let pages = printer.kit(0, 0, &kits[0])?.len() * kits.len();
        if pages > limits::PAGES {
            return Err(finding!("too-many-pages", count = pages, limit = limits::PAGES));
        }
    }
    progress.begin(Key("progress-laying-out"), kits.len());
    let mut first = 0;
    let classes = kits.chunk_by(|a, b| a.class == b.class).map(|class| {
        first += class.len();
        (first - class.len(), class)
    });
    let classes = classes.collect::<Vec<_>>().into_par_iter();
    let classes = in_order(classes.map(|(first, class)| printer.class(first, class)))?;
    Ok(classes.into_iter().flatten().collect())
}

/// Collects on all cores, yet always reports the same problem: the first in order.
fn in_order<T: Send>(
    results: impl ParallelIterator<Item = Result<T, Finding>>,
) -> Result<Vec<T>, Finding> {
    results.collect::<Vec<_>>().into_iter().collect()
}

/// Where some pages belong, and what is written on them to say so.
struct Belonging<'a> {
    kit: Option<usize>,
    class: usize,
    label: Option<&'a str>,
}

impl Printer<'_> {
    /// One kit has a copy of everything, and so nothing for its class.
    fn is_for_class(&self, planned: &Planned<'_>) -> bool {
        self.setup.is_batch && planned.part.per == Per::Class
    }

    fn frame(&self, part: &Part<'_>) -> Frame<'_> {
        self.setup.frame(part.stock, part.in_large_print)
    }

    fn draw(&self, planned: &Planned<'_>, kits: &[Kit], load: Load) -> Sheets {
        let (setup, frame) = (self.setup, self.frame(&planned.part));
        match &planned.part.draw {
            Draw::Alike(draw) => {
                let shared =
                    || Ok(draw(setup, frame, &())?.into_iter().map(Sheet::shared).collect());
                planned.alike.get_or_init(shared).clone()
            }
            Draw::FromKit(draw) => draw(setup, frame, &kits[0]),
            Draw::FromClass(draw) => draw(setup, frame, kits, load),
        }
    }

    fn class(&self, first: usize, kits: &[Kit]) -> Result<Vec<KitPage>, Finding> {
        let own =
            kits.par_iter().enumerate().map(|(index, kit)| self.kit(first, first + index, kit));
        let own = in_order(own.inspect(|_| self.progress.step()))?;
        let mut own: Vec<KitPage> = own.into_iter().flatten().collect();

        let is_counted = |planned: &&&Planned<'_>| {
            self.is_for_class(planned) && !matches!(planned.part.draw, Draw::FromClass(_))
        };
        let for_class = self.parts.iter().filter(is_counted);
        let for_class =
            for_class.flat_map(|planned| self.draw(planned, kits, Load::default())).flatten();
        let stocks = own.iter().map(|page| page.stock).chain(for_class.map(|sheet| sheet.stock));
        let (card, plain): (Vec<Stock>, Vec<Stock>) =
            stocks.partition(|&stock| stock == Stock::Card);
        let load = Load { plain: plain.len(), card: card.len() };

        // The class's own pages go before its kits or after them, as the list of parts has them.
        let belonging = Belonging { kit: None, class: first, label: kits[0].class.as_deref() };
        let mut pages = Vec::new();
        for planned in &self.parts {
            if self.is_for_class(planned) {
                let names =
                    belonging.label.into_iter().chain([self.setup.cx().say(planned.part.title)]);
                let bookmark = names.collect::<Vec<_>>().join(" · ");
                let sheets = self.draw(planned, kits, load)?;
                pages.extend(self.finish(sheets, &planned.part, &belonging, Some(bookmark)));
            } else {
                pages.append(&mut own);
            }
        }
        Ok(pages)
    }

    fn kit(&self, class: usize, index: usize, kit: &Kit) -> Result<Vec<KitPage>, Finding> {
        let (cx, is_batch) = (self.setup.cx(), self.setup.is_batch);
        let label = is_batch.then(|| kit.label(cx.words));
        let belonging = Belonging { kit: Some(index), class, label: label.as_deref() };
        let own = self.parts.par_iter().filter(|planned| !self.is_for_class(planned));
        let drawn = own.map(|planned| {
            Ok((&planned.part, self.draw(planned, std::slice::from_ref(kit), Load::default())?))
        });
        let mut pages = Vec::new();
        for (part, sheets) in in_order(drawn)? {
            // One kit has a bookmark for each part, and a batch one for each kit.
            let bookmark = match is_batch {
                true => label.clone().filter(|_| pages.is_empty()),
                false => Some(cx.say(part.title).into()),
            };
            pages.extend(self.finish(sheets, part, &belonging, bookmark));
        }
        Ok(pages)
    }

    fn finish(
        &self,
        sheets: Vec<Sheet>,
        part: &Part<'_>,
        belonging: &Belonging<'_>,
        mut bookmark: Option<String>,
    ) -> Vec<KitPage> {
        let Belonging { kit, class, label } = *belonging;
        let page = |sheet: Sheet| {
            let (stock, drawing) = (sheet.stock, sheet.labelled(&self.frame(part).cx, label));
            let page = Page { size: self.setup.area.paper, drawing, bookmark: bookmark.take() };
            KitPage { page, part: part.name, stock, kit, class }
        };
        sheets.into_iter().map(page).collect()
    }
}
