//! Cutting a sheet into blocks. Each starts at a row of headings, and some stand side by side.

use super::titles::speaks_of_teams;
use super::weights::{if_so, share};
use crate::base::grouping::tally;
use crate::roster::cell::*;
use crate::roster::options::Hints;

/// How many of a block's first rows are used to decide how it is read.
pub(super) const SAMPLE: usize = 200;
/// More rows of names than this above the first headings are a list, and not titles.
const MOST_TITLES: usize = 3;

#[derive(Clone, Default)]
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
        let mut same = self.sample().iter().filter(|row| row.cells[0].text == first.text);
        first.labels_its_row() && (same.nth(1).is_none() || !self.heading(first.column).1.is(Team))
    }

    /// A column's heading and its meaning. Merged cells and the row above the headings count too.
    pub fn heading(&self, column: usize) -> (&'a str, Meaning) {
        let Some(head) = self.head else {
            let sense = [Team, Member].get(column).copied().filter(|_| self.is_typed);
            return ("", Meaning { sense, is_plain: sense.is_some() });
        };
        let upper = self.titles.last().filter(|row| row.touches(&head) && row.cells.len() > 1);
        let over = upper.and_then(|upper| upper.cells.iter().rfind(|over| over.column <= column));
        let above = over.filter(|over| over.column == column).map_or("", |over| over.text);
        let text = Some(head.grid.shown(column)).filter(|text| !text.is_empty()).unwrap_or(above);
        match (Meaning::of(text), over.map(Cell::heading)) {
            (own, Some(over))
                if over.is(Guardian) && (own.is_any(&OF_PUPILS) || own.is(Family)) =>
            {
                (text, over)
            }
            (own, _) => (text, own),
        }
    }

    /// Treats the first full row as headings, though its words are unknown, if most of its cells
    /// differ in kind from the cells below them.
    fn with_unknown_head(mut self, hints: &Hints) -> Self {
        let widths = tally(self.sample().iter().map(|row| row.cells.len())).into_iter();
        let (usual, _) = widths.max_by_key(|&(width, rows)| (rows, width)).unwrap_or_default();
        let mut top = self.body.iter().take(2 * MOST_TITLES + 1);
        let Some(at) = top.position(|row| row.cells.len() * 2 > usual.max(2)) else { return self };
        let (titles, head, below) = (&self.body[..at], self.body[at], &self.sample()[at + 1..]);
        let unlike = head.cells.iter().map(|cell| {
            let column: Vec<_> = below.iter().filter_map(|row| row.get(cell.column)).collect();
            match cell.kind {
                _ if column.iter().any(|other| other.text == cell.text) => -1.0,
                _ if cell.heading().sense.is_some() && !cell.is_full_name() => 1.0,
                kind if share(&column, |other| other.kind == kind) > 0.2 => -1.0,
                Kind::Name(_) | Kind::Phrase => if_so(!column.is_empty()),
                _ => 0.0,
            }
        });
        // Under a title about teams, the first row of a grid of names holds the team names.
        let are_teams = titles.iter().any(|row| speaks_of_teams(&row.cells[0]))
            && share(below, |row| row.cells.iter().all(|cell| cell.is_plain_name())) > 0.7
            && share(below, |row| is_mascot(row.cells[0].text)) < 0.3;
        // A sentence above a gap is a greeting, though a comma has parted it into cells.
        let is_parted = below.first().is_some_and(|next| !head.touches(next));
        let is_prose = is_parted && head.cells.iter().any(|it| it.text.split(' ').count() > 4);
        let is_head =
            !is_prose && unlike.sum::<f64>() > 0.0 || are_teams || hints.every_column_is_a_team();
        if is_head && !below.is_empty() {
            self.titles = self.body.drain(..at).collect();
            self.head = Some(self.body.remove(0));
        }
        self
    }

    /// Splits a block into side-by-side lists wherever its first heading repeats.
    fn strips(self, head: Row<'a>) -> Vec<Self> {
        let first = folded(head.cells[0].text);
        let repeats = head.cells[1..].iter().filter(|cell| folded(cell.text) == first);
        let starts: Vec<usize> = [0].into_iter().chain(repeats.map(|cell| cell.column)).collect();
        let strips = starts.iter().zip(starts[1..].iter().chain(&[usize::MAX])).map(|(&a, &b)| {
            let cut = |rows: &[Row<'a>]| rows.iter().filter_map(|row| row.within(a..b)).collect();
            let (titles, head, body) = (cut(&self.titles), head.within(a..b)?, cut(&self.body));
            let mut meanings = head.cells.iter().map(|cell| self.heading(cell.column).1);
            meanings.any(|meaning| meaning.plainly(&OF_PUPILS)).then_some(Self {
                titles,
                head: Some(head),
                body,
                is_typed: false,
            })
        });
        strips.collect::<Option<_>>().unwrap_or(vec![self])
    }
}

/// Whether the row at `index` has headings, or the label of a group for each column.
fn is_head(rows: &[Row], index: usize, last: Option<&Row>, hints: &Hints) -> bool {
    let row = &rows[index];
    let above = rows[..index].last().filter(|above| above.touches(row));
    let is_again = last.is_some_and(|last| last.cells[0].text == row.cells[0].text);
    let is_under_label = || above.is_none_or(|above| matches!(above.cells, [it] if it.is_group()));
    let is_wider = above.is_some_and(|above| above.cells.len() < row.cells.len());
    let opens = is_again || is_wider || is_under_label();
    if !opens && index > SAMPLE {
        return false;
    }
    // A heading must differ from the cells near it, or "Student" in a column of roles would pass.
    let near = &rows[index.saturating_sub(2)..rows.len().min(index + 3)];
    let is_unique =
        |it: &Cell| near.iter().filter(|row| row.grid.own(it.column) == it.text).count() == 1;
    let (known, others): (Vec<&Cell>, Vec<&Cell>) = row.cells.iter().partition(|cell| {
        let is_plain = cell.heading().is_plain && !cell.only.has(AlsoAName);
        (is_plain || hints.names(cell.text)) && is_unique(cell)
    });
    let heads_a_list = |cell: &&Cell| {
        let meaning = cell.heading();
        meaning.is_any(&OF_PUPILS) || meaning.is_any(&[Family, Team]) || hints.names(cell.text)
    };
    // A later list's headings may be unknown words, but some will match the previous headings.
    let mut old = last.iter().flat_map(|last| last.cells).map(|cell| cell.text);
    let repeats = is_again && row.cells.len() > 1 && is_unique(&row.cells[0])
        || old.any(|old| known.iter().any(|cell| cell.text == old));
    // A pupil may be called like a heading, and then those above her must not pass for titles.
    let is_near_top = index < MOST_TITLES && above.is_none_or(|above| !above.cells[0].is_person());
    let has_headings = match known.iter().any(heads_a_list) {
        true => opens || known.len() > 1 || is_near_top,
        false if last.is_some_and(|last| last.touches(row)) => false,
        false => opens && (repeats || known.len() > others.len().max(1)),
    };
    let people = others.iter().filter(|cell| cell.is_full_name() && cell.within.is_empty());
    let all_are = |holds: &dyn Fn(&Cell) -> bool| {
        others.len() > 1 && others.iter().all(|cell| holds(cell) && is_unique(cell))
    };
    has_headings && people.count() < known.len().max(1)
        || [Team, Class].iter().any(|&kind| all_are(&|it| it.label == Some(kind)))
        || last.is_none() && opens && all_are(&|cell| cell.mention.has_honorific())
        || (is_under_label() || last.is_none() && is_wider)
            && all_are(&|cell| cell.is_word_for(&[Gender]) || is_mascot(cell.text))
}

/// How many rows at the end of `rows` are titles of the block that starts at `head`.
fn count_titles(rows: &[Row], head: &Row, is_first: bool) -> usize {
    let count_people = |rows: &[Row]| {
        let firsts = rows.iter().map(|row| (&row.cells[0], row.cells));
        let unlabelled = firsts.filter(|(it, _)| it.kind != Kind::Word && !it.heading().is_plain);
        unlabelled.filter(|(_, cells)| cells.iter().any(|cell| cell.is_plain_name())).count()
    };
    // After a list and a gap, a title may be in any words.
    let is_caption = |run: &[Row]| {
        let is_numbered = run.iter().any(|row| row.cells[0].kind == Kind::Number);
        run.len() <= 2 * MOST_TITLES && !is_numbered && count_people(run) < 2
    };
    // Sorting a sheet can leave a few pupils above its headings.
    let has_pupil = |row: &Row| {
        row.cells.len() == head.cells.len()
            && row.cells.len() > 1
            && row.touches(head)
            && row.cells.iter().any(|it| it.is_person())
            && count_people(&[*row]) > 0
    };
    let is_first = is_first && !rows.last().is_some_and(has_pupil);
    let is_title = |row: &&Row| row.cells.iter().all(|it| it.is_group() || it.worded > 0.0);
    match rows.chunk_by(Row::touches).collect::<Vec<_>>()[..] {
        _ if is_first && count_people(&rows[..rows.len().min(SAMPLE)]) <= MOST_TITLES => rows.len(),
        [.., list, run] if list.len() > 1 && is_caption(run) => run.len(),
        _ => rows.iter().rev().take(MOST_TITLES).take_while(is_title).count(),
    }
}

pub(crate) fn blocks<'a>(rows: &[Row<'a>], hints: &Hints) -> Vec<Block<'a>> {
    let lists_nobody = |row: &Row| row.cells[0].labels_its_row() || row.cells[0].within.has(Staff);
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    for (index, &row) in rows.iter().enumerate() {
        if !is_head(rows, index, block.head.as_ref(), hints) {
            block.body.push(row);
        } else if block.body.iter().all(lists_nobody) {
            // Of two rows of headings with nobody between them, the first is a title.
            block.titles.extend(block.head.replace(row).into_iter().chain(block.body.drain(..)));
        } else {
            let count = count_titles(&block.body, &row, block.head.is_none());
            let titles = block.body.split_off(block.body.len() - count);
            let next = Block { titles, head: Some(row), ..Block::default() };
            blocks.push(std::mem::replace(&mut block, next));
        }
    }
    let finished = blocks.into_iter().chain([block]).flat_map(|block| match block.head {
        Some(head) => block.strips(head),
        None if block.body.is_empty() => Vec::new(),
        None => vec![block.with_unknown_head(hints)],
    });
    finished.collect()
}
