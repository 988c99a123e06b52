//! Whether a text among the names is a pupil, from its own words and from where it stands.

use std::ops::Range;

use super::blocks::Block;
use super::marks::by_remark;
use super::plan::Plan;
use super::weights::*;
use crate::base::finding::finding;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::reading::{RowRole, Verdict, kept, left_out};

/// A run of no more rows than this may be a title, a footer or a list of the staff.
pub(crate) const SHORT_RUN: usize = 4;

/// What is usual in a list.
pub(crate) struct Usual<'a> {
    plan: &'a Plan<'a>,
    form: Option<NameForm>,
    has_honorifics: bool,
    /// Each other column that most rows fill, and whether they fill it with figures.
    filled: Vec<(usize, bool)>,
    /// The numbers of the rows between the first and the last name that is written like the rest.
    amid: Range<usize>,
    longest_run: usize,
}

/// A row's position in its block, and how well it matches the other rows.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// The share of the usually filled columns that this row fills in the usual way.
    pub regular: f64,
    pub is_irregular: bool,
    pub is_listed_in_full: bool,
    pub is_amid: bool,
    pub is_apart: bool,
    /// No pupil stands above it.
    pub is_top: bool,
}

impl Standing {
    /// The verdict on a title, a total or a note.
    pub fn nobody(self) -> Verdict {
        (if self.is_top { RowRole::Title } else { RowRole::Footer }, message!("row-label").into())
    }
}

fn is_figure(cell: &Cell) -> bool {
    cell.text.contains(|c: char| c.is_ascii_digit() || c == '@')
}

impl<'a> Usual<'a> {
    pub fn of(block: &Block, plan: &'a Plan) -> Self {
        let (names, lead) = (&plan.names.columns, plan.lead());
        let fits = |it: &Cell| it.form() == lead.form && it.worded == 0.0;
        let named =
            block.body.iter().filter(|row| names.iter().filter_map(|&at| row.get(at)).any(fits));
        let mut numbers = named.map(|row| row.grid.number);
        let others =
            plan.columns.iter().filter(|one| !names.contains(&one.index) && !block.is_typed);
        let filled = others.filter(|one| one.filled > 0.7).take(4);
        Self {
            plan,
            form: lead.form,
            has_honorifics: lead.share(|cell| cell.mention.has_honorific()) > 0.5,
            filled: filled.map(|one| (one.index, one.share(is_figure) > 0.6)).collect(),
            amid: numbers.next().unwrap_or(0) + 1..numbers.next_back().unwrap_or(0),
            longest_run: block.body.chunk_by(Row::touches).map(<[_]>::len).max().unwrap_or(0),
        }
    }

    /// The standing of a row. `run` is the length of the unbroken run of rows that it is in.
    pub fn standing(&self, row: &Row, run: usize, is_top: bool) -> Standing {
        let text = |role: Sense| self.plan.text(row, role);
        let clashes = |&(at, has_figures): &(usize, bool)| match row.get(at) {
            Some(it) => has_figures && !is_figure(it) && it.text.len() > 3 && !is_vacant(it.text),
            None => self.plan.role(at) == Some(Number) && row.grid.shown(at).is_empty(),
        };
        let is_apart = run <= SHORT_RUN && run * 2 <= self.longest_run + 1 && self.longest_run > 2;
        Standing {
            regular: share(&self.filled, |one| !row.grid.shown(one.0).is_empty() && !clashes(one)),
            is_irregular: self.filled.iter().any(clashes),
            is_listed_in_full: number_in(text(Number)).is_some()
                || !text(Family).is_empty()
                || !self.filled.is_empty() && plain_label(text(Team)) == Some(Team),
            is_amid: self.amid.contains(&row.grid.number),
            is_apart,
            is_top,
        }
    }

    /// Whether it could be a name of two syllables among Korean names, as 이상 ("the end") can.
    fn is_short(&self, person: &Facts) -> bool {
        let name = &person.mention.name.given;
        self.form == Some(NameForm::Korean) && has_korean_surname(name) && name.len() < 9
    }

    fn score(&self, person: &Facts, standing: Standing) -> f64 {
        let Standing { regular, is_amid, is_listed_in_full, .. } = standing;
        let (form, is_label) = (person.form(), person.kind == Kind::Word || person.is_group());
        let is_single = form == Some(NameForm::Single);
        let fits = !is_label
            && person.worded <= 0.5
            && (form == self.form || is_single && self.is_short(person));
        // In a list of first names, one full name is not odd: the pupil may have two given names.
        let is_unlike = !(fits || person.is_full_name() && self.form == Some(NameForm::Single));
        let is_outermost = self.form == Some(NameForm::Full) && !is_amid && !is_listed_in_full;
        let may_be_heading = standing.is_top && self.plan.lead().heading.is_empty();
        let is_odd = is_unlike && (is_outermost && form.is_some() || may_be_heading);
        let is_lower =
            person.mention.name.given.starts_with(char::is_lowercase) && person.worded == 0.0;
        let is_no_name = !is_label && form.is_none() || is_single && person.mention.loose_words > 0;
        score(&[
            (
                A_NAME,
                if_so(
                    fits || is_label
                        || form.is_some_and(|form| form != NameForm::Other || is_lower),
                ),
            ),
            (NO_NAME, if_so(is_no_name && !fits)),
            (LIKE_THE_REST, if_so(fits)),
            (AMID_THE_LIST, if_so(is_amid)),
            (REGULAR_ROW, regular * if_so(!is_odd)),
            (IRREGULAR_ROW, if_so(standing.is_irregular)),
            (LISTED_IN_FULL, if_so(is_listed_in_full && (is_label || person.worded > 0.0))),
            (APART, if_so(standing.is_apart)),
            (ODD_AT_AN_END, if_so(is_odd)),
            (WORDED, person.worded * if_so(!is_label)),
            (ONLY_A_LABEL, if_so(is_label)),
        ])
    }

    /// Decides whether a text is a pupil. `None` means an ordinary pupil, seated with no warning.
    pub fn verdict(&self, person: &Facts, column: usize, standing: Standing) -> Option<Verdict> {
        let (mention, score) = (&person.mention, self.score(person, standing));
        let (has_remark, is_unlikely) = (!mention.remark.is_empty(), score <= PERHAPS_A_PUPIL);
        let is_titled = mention.has_honorific() && !self.has_honorifics;
        // "Teacher: Jo Doe" and "담임 홍길동" are staff, and Mentor Berisha is not.
        let first = mention.before_remark.split_once(' ').map_or("", |(first, _)| first);
        let is_labelled = has_remark && (person.kind == Kind::Word || standing.is_apart);
        // Words that could be a name, and that touch the list, are never left out in silence.
        let is_close =
            !standing.is_apart && mention.loose_words < 3 && !has_digit(&mention.before_remark);
        let is_stray =
            person.form().is_none() && !standing.is_amid && standing.regular < 0.5 && !is_close;
        let is_a_name_too = self.is_short(person)
            && is_close
            && !has_remark
            && !person.only.has(Gender)
            && (standing.is_amid || standing.is_top);
        let is_label = person.worded > 0.0 || matches!(person.kind, Kind::Word | Kind::Group(_));
        // A second team may start in the middle of a line: "Ann, Bo / Team 2: Cy".
        let hides_a_name = standing.is_amid && person.within.has(Team) && has_remark;
        let is_note = (is_stray || is_label && !is_a_name_too) && !hides_a_name;
        // "Mrs Oak" above a gap is the title of her class.
        let is_title = is_titled && standing.is_top && (standing.is_apart || has_remark);
        let is_in_list = standing.is_listed_in_full && standing.is_amid;
        Some(match person.kind {
            _ if person.kind == Kind::Error || mention.name.given == "0" => {
                left_out(finding!("row-formula-failed"))
            }
            // Numbers may stand for the names, if the user chose their column.
            Kind::Number if self.plan.lead().has_numbers() => return None,
            Kind::Number if !is_in_list => standing.nobody(),
            Kind::Vacant => (RowRole::Footer, message!("row-vacant").into()),
            _ if !first.is_ascii() && Staff.is(first) => left_out(message!("row-staff")),
            _ if is_labelled && person.only.any(&[Staff, Away]) => {
                by_remark("", person.only, column)?
            }
            _ if is_unlikely && is_note || is_title => standing.nobody(),
            _ if is_unlikely || person.kind == Kind::Number => left_out(finding!("row-unlike")),
            _ => by_remark(&mention.remark, Senses::throughout(&mention.remark), column)
                .or((is_titled || score < SURELY_A_PUPIL).then(|| kept(finding!("row-odd"))))?,
        })
    }
}
