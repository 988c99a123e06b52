//! Kits to pages, in printing order.

use std::collections::HashMap;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::{Printed, Progress};
use crate::craft::Kit;
use crate::diag::Problem;
use crate::limits;
use crate::pages::{self, Load};
use crate::press::Sheets;
use crate::request::Request;
use crate::scene::Page;
use crate::sheet::{Sheet, Stock};

/// Parts that come once a class.
fn is_for_class(part: &str) -> bool {
    matches!(part, "teacher" | "guide")
}

struct Printer<'a> {
    request: &'a Request,
    /// The parts that are the same in every kit, drawn once.
    common: HashMap<&'static str, OnceLock<Sheets>>,
    bracket: bool,
    progress: &'a dyn Progress,
}

/// `kits` must have each class's kits together.
pub(super) fn print(
    request: &Request,
    kits: &[Kit],
    bracket: bool,
    progress: &dyn Progress,
) -> Result<Vec<Printed>, Problem> {
    let common = request.parts.iter().map(|&part| (part, OnceLock::new())).collect();
    let printer = Printer { request, common, bracket, progress };
    if kits.len() > 1 {
        let pages = printer.kit(0, 0, &kits[0])?.len() * kits.len();
        if pages > limits::PAGES {
            let message = format!("these kits come to {pages} pages, over the limit of {}", limits::PAGES);
            return Err(Problem::new(message, "make fewer at a time, or use a smaller --poster"));
        }
    }
    progress.begin("laying out", kits.len());
    let mut first = 0;
    let classes = kits.chunk_by(|a, b| a.class == b.class).map(|class| {
        first += class.len();
        (first - class.len(), class)
    });
    let classes =
        in_order(classes.collect::<Vec<_>>().into_par_iter().map(|(first, class)| printer.class(first, class)))?;
    Ok(classes.into_iter().flatten().collect())
}

/// Collects on all cores, yet always reports the same problem: the first in order.
fn in_order<T: Send>(results: impl ParallelIterator<Item = Result<T, Problem>>) -> Result<Vec<T>, Problem> {
    results.collect::<Vec<_>>().into_iter().collect()
}

impl Printer<'_> {
    fn common(&self, part: &str) -> Sheets {
        let Request { game, press, .. } = self.request;
        let draw = || match part {
            "sticks" => pages::sticks(game.as_ref(), press),
            "guide" => pages::guide(game.as_ref(), press),
            "rules" => Ok(press.pens().map(|pen| game.rules(press, pen)).collect::<Result<Vec<_>, _>>()?.concat()),
            own => game.own_part(own, press),
        };
        self.common[part].get_or_init(|| Ok(draw()?.into_iter().map(Sheet::shared).collect())).clone()
    }

    fn class(&self, first: usize, kits: &[Kit]) -> Result<Vec<Printed>, Problem> {
        let Request { press, parts, .. } = self.request;
        let own = in_order(
            kits.par_iter()
                .enumerate()
                .map(|(index, kit)| self.kit(first, first + index, kit))
                .inspect(|_| self.progress.step()),
        )?;
        let mut own: Vec<Printed> = own.into_iter().flatten().collect();
        if !press.labelled {
            return Ok(own);
        }
        let guides = parts.iter().filter(|part| **part == "guide").flat_map(|part| self.common(part)).flatten().count();
        let count = |stock: Stock| own.iter().filter(|page| page.stock == stock).count();
        let load = Load { plain: count(Stock::Plain) + guides, card: count(Stock::Card) };

        // The class's own pages go before its kits or after them, as the list of parts has them.
        let kits_at = parts.iter().position(|part| !is_for_class(part));
        let mut printed = Vec::new();
        for (position, &part) in parts.iter().enumerate() {
            if is_for_class(part) {
                let sheets = if part == "teacher" {
                    pages::teacher(press, kits, load, self.bracket)
                } else {
                    self.common(part)
                }?;
                let class = kits[0].class.as_deref();
                let bookmark = class.into_iter().chain([self.title(part)]).collect::<Vec<_>>().join(" · ");
                printed.extend(self.finish(sheets, part, class, Some(bookmark), None, first));
            } else if kits_at == Some(position) {
                printed.append(&mut own);
            }
        }
        Ok(printed)
    }

    fn kit(&self, class: usize, index: usize, kit: &Kit) -> Result<Vec<Printed>, Problem> {
        let Request { game, press, parts, .. } = self.request;
        let label = press.labelled.then(|| kit.label(press.pen()));
        let draw = |&part: &&'static str| {
            let sheets = match part {
                "board" => game.board(press, kit),
                "pieces" => game.pieces(press, kit),
                _ => self.common(part),
            };
            Ok((part, sheets?))
        };
        let mut printed = Vec::new();
        for (part, sheets) in
            in_order(parts.par_iter().filter(|part| !(press.labelled && is_for_class(part))).map(draw))?
        {
            // One kit has a bookmark for each part, and a batch one for each kit.
            let bookmark = if press.labelled {
                label.clone().filter(|_| printed.is_empty())
            } else {
                Some(self.title(part).into())
            };
            printed.extend(self.finish(sheets, part, label.as_deref(), bookmark, Some(index), class));
        }
        Ok(printed)
    }

    fn title(&self, part: &str) -> &'static str {
        self.request.press.pen().say(&format!("{part}.title"))
    }

    fn finish(
        &self,
        sheets: Vec<Sheet>,
        part: &'static str,
        label: Option<&str>,
        bookmark: Option<String>,
        kit: Option<usize>,
        class: usize,
    ) -> Vec<Printed> {
        let press = &self.request.press;
        let page = |(index, sheet): (usize, Sheet)| {
            let (stock, bookmark) = (sheet.stock, bookmark.clone().filter(|_| index == 0));
            Printed {
                page: Page { size: press.area.paper, drawing: sheet.labelled(press.pen(), label), bookmark },
                part,
                stock,
                kit,
                class,
            }
        };
        sheets.into_iter().enumerate().map(page).collect()
    }
}
