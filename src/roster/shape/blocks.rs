//! Cutting a sheet into blocks. Each starts at a row of headings, and some stand side by side.

use super::weights::*;
use crate::base::grouping::{share, tally};
use crate::roster::cell::*;
use crate::roster::options::Hints;

/// How many of a block's first rows are used to decide how it is read.
pub(super) const SAMPLE: usize = 200;
/// More rows of names than this above the first headings are a list, and not titles.
const MOST_TITLES: usize = 3;

#[derive(Default)]
pub(crate) struct Block<'a> {
    pub titles: Vec<Row<'a>>,
    pub head: Option<Row<'a>>,
    pub body: Vec<Row<'a>>,
    /// The rows were rewritten from typed lines into two columns: a label, and its pupils.
    pub is_typed: bool,
}

impl<'a> Block<'a> {
    pub fn sample(&self) -> &[Row<'a>] {
        &self.body[..self.body.len().min(SAMPLE)]
    }

    /// Whether a first cell is a row label. One that repeats in the team column is a team's name.
    pub fn is_label(&self, first: &Cell) -> bool {
        let is_team = || self.heading(first.column).1.is(&[Team]);
        let mut same = self.sample().iter().filter(|row| row.cells[0].text == first.text);
        first.labels_its_row() && !(is_team() && same.nth(1).is_some())
    }

    /// A column's heading and its meaning. Merged cells and the row above the headings count too.
    pub fn heading(&self, column: usize) -> (&'a str, Meaning) {
        let Some(head) = self.head else {
            let sense = [Team, Member].get(column).copied().filter(|_| self.is_typed);
            return ("", Meaning { sense, is_plain: sense.is_some() });
        };
        let upper = self.titles.last().filter(|row| row.touches(&head) && row.cells.len() > 1);
        let over = upper.and_then(|upper| upper.cells.iter().rfind(|over| over.column <= column));
        let above = upper.map_or("", |upper| upper.grid.own(column));
        let text = Some(head.grid.shown(column)).filter(|text| !text.is_empty()).unwrap_or(above);
        let (own, over) = (Meaning::of(text), over.map(|over| Meaning::of(over.text)));
        let is_name = own.is(&OF_PUPILS) || own.is(&[Family]);
        (text, over.filter(|over| is_name && over.is(&[Guardian])).unwrap_or(own))
    }

    /// Takes the first full row for headings in unknown words, if it is unlike the rows below.
    fn with_unknown_head(mut self, hints: &Hints) -> Self {
        let widths = tally(self.sample().iter().map(|row| row.cells.len())).into_iter();
        let (usual, _) = widths.max_by_key(|&(width, rows)| (rows, width)).unwrap_or_default();
        let mut top = self.body[..self.body.len() - 1].iter().take(2 * MOST_TITLES + 1);
        let Some(at) = top.position(|row| row.cells.len() * 2 > usual.max(2)) else { return self };
        let (head, below) = (self.body[at], &self.sample()[at + 1..]);
        let unlike = head.cells.iter().map(|cell| {
            let rest: Vec<_> = below.iter().filter_map(|row| row.get(cell.column)).collect();
            match cell.kind {
                _ if rest.iter().any(|other| other.text == cell.text) => -1.0,
                _ if Meaning::of(cell.text).sense.is_some() && !cell.is_full_name() => 1.0,
                kind if share(&rest, |it| (it.kind, it.form) == (kind, cell.form)) > 0.2 => -1.0,
                kind => f64::from(kind == Kind::Text && !rest.is_empty()),
            }
        });
        let is_greeting = head.cells.iter().any(|cell| cell.text.split(' ').count() > 4)
            && !head.touches(&below[0]);
        if unlike.sum::<f64>() > 0.0 && !is_greeting || hints.every_column_is_a_team() {
            self.titles = self.body.drain(..at).collect();
            self.head = Some(self.body.remove(0));
        }
        self
    }

    /// Splits a block into side-by-side lists wherever its first heading repeats.
    fn strips(self, head: Row<'a>) -> Vec<Self> {
        let first = folded(head.cells[0].text);
        let repeats = head.cells[1..].iter().filter(|cell| folded(cell.text) == first);
        let edges = [0].into_iter().chain(repeats.map(|cell| cell.column)).chain([usize::MAX]);
        let strips = edges.clone().zip(edges.skip(1)).map(|(a, b)| {
            let cut = |rows: &[Row<'a>]| rows.iter().filter_map(|row| row.within(a..b)).collect();
            let (titles, head, body) = (cut(&self.titles), head.within(a..b), cut(&self.body));
            let mut meanings = head?.cells.iter().map(|cell| self.heading(cell.column).1);
            let strip = Self { titles, head, body, ..Self::default() };
            meanings.any(|it| it.plainly(&OF_PUPILS)).then_some(strip)
        });
        strips.collect::<Option<_>>().unwrap_or(vec![self])
    }
}

/// Scores the row at `index` as headings. `last` is the nearest row of headings above it.
fn as_head(rows: &[Row], index: usize, last: Option<&Row>, hints: &Hints) -> f64 {
    let row = &rows[index];
    let above = rows[..index].last().filter(|above| above.touches(row));
    let is_again = last.is_some_and(|last| last.cells[0].text == row.cells[0].text);
    let is_set_off = above.is_none_or(|above| matches!(above.cells, [it] if it.is_group()));
    let opens = is_again || is_set_off || above.is_some_and(|it| it.cells.len() < row.cells.len());
    if !opens && index > SAMPLE / 4 {
        return 0.0;
    }
    // A heading must differ from the cells near it, or "Student" in a column of roles would pass.
    let near = &rows[index.saturating_sub(2)..rows.len().min(index + 3)];
    let is_in = |row: &Row, cell: &Cell| row.grid.own(cell.column) == cell.text;
    let is_unique = |cell: &Cell| near.iter().filter(|row| is_in(row, cell)).count() == 1;
    let is_known = |it: &Cell| Meaning::of(it.text).is_plain && !it.only.has(AlsoAName);
    let (known, others): (Vec<&Cell>, Vec<&Cell>) =
        row.cells.iter().partition(|it| is_unique(it) && (is_known(it) || hints.names(it.text)));
    let of_lists = [&OF_PUPILS[..], &[Family, Team]].concat();
    let is_list = known.iter().any(|it| Meaning::of(it.text).is(&of_lists) || hints.names(it.text));
    let mut old = last.iter().flat_map(|last| last.cells);
    let repeats = is_again && row.cells.len() > 1 && is_unique(&row.cells[0])
        || old.any(|old| known.iter().any(|cell| cell.text == old.text));
    let is_near_top = index < MOST_TITLES && above.is_none_or(|above| !above.cells[0].is_person());
    let is_person = |it: &Cell| it.is_full_name() && it.within == Senses::NONE;
    let people = others.iter().filter(|it| is_person(it) || is_private(it.text)).count();
    let is_numbered = number_in(row.cells[0].text).is_some();
    let opens = opens && !last.is_some_and(|last| last.touches(row));
    let all_label = |kind| others.iter().all(|cell| cell.label == Some(kind));
    let are_teachers = others.iter().all(|cell| cell.mention.has_honorific());
    let are_teams = are_like_teams(&Vec::from_iter(others.iter().map(|cell| cell.text)));
    let are_groups = all_label(Team) || all_label(Class) || opens && (are_teachers || are_teams);
    score! {
        LIST_HEADING => is_list,
        SEVERAL_HEADINGS => known.len() > 1 || is_list && is_near_top,
        MOSTLY_HEADINGS => known.len() > others.len().max(1),
        SAME_HEADINGS => repeats,
        OPENS_A_RUN => opens,
        BESIDE_PEOPLE => is_numbered || people >= known.len().max(1),
        ROW_OF_GROUPS => others.len() > 1 && are_groups && others.iter().all(|it| is_unique(it)),
    }
}

/// How many of the last rows of a `block` are titles of the next block, which starts at `head`.
fn count_titles(block: &Block, head: &Row) -> usize {
    let has_name = |row: &Row| row.cells.iter().any(|cell| cell.is_plain_name());
    let is_named = |row: &&Row| row.cells[0].kind != Kind::Word && has_name(row);
    // Sorting a sheet can leave a few pupils above its headings.
    let is_record = |row: &Row| {
        let is_alike = row.cells.len() == head.cells.len().max(2) && row.touches(head);
        let has_pupil = is_alike && row.cells.iter().any(|cell| cell.is_person());
        is_named(&row) && (has_pupil || row.cells[0].kind == Kind::Number)
    };
    // At the top of a sheet, or after a list and a gap, a title may be in any words.
    let may_be_titles = |run: &[Row], most| {
        !run.last().is_some_and(is_record) && run.iter().filter(is_named).nth(most).is_none()
    };
    match block.body.chunk_by(Row::touches).collect::<Vec<_>>()[..] {
        _ if block.head.is_none() && may_be_titles(&block.body, MOST_TITLES) => block.body.len(),
        [.., list, run] if list.len() > 1 && may_be_titles(run, 1) => run.len(),
        [.., [.., last]] => usize::from(last.cells[0].is_group() && !is_named(&last)),
        _ => 0,
    }
}

pub(crate) fn blocks<'a>(rows: &[Row<'a>], hints: &Hints) -> Vec<Block<'a>> {
    let is_title = |first: &Cell| first.labels_its_row() || first.mention.has_honorific();
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    for (index, &row) in rows.iter().enumerate() {
        if as_head(rows, index, block.head.as_ref(), hints) < LEAST_FOR_HEADINGS {
            block.body.push(row);
        } else if block.body.iter().all(|row| is_title(&row.cells[0])) {
            // Of two rows of headings with nobody between them, the first is a title.
            block.titles.extend(block.head.replace(row).into_iter().chain(block.body.drain(..)));
        } else {
            let titles = block.body.split_off(block.body.len() - count_titles(&block, &row));
            let next = Block { titles, head: Some(row), ..Block::default() };
            blocks.push(std::mem::replace(&mut block, next));
        }
    }
    let finished = blocks.into_iter().chain([block]).flat_map(|block| match block.head {
        Some(head) => block.strips(head),
        None => Vec::from_iter((!block.body.is_empty()).then(|| block.with_unknown_head(hints))),
    });
    finished.collect()
}
