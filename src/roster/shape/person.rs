//! Whether a text among the names is a pupil, from its own words and from where it stands.

use super::blocks::Block;
use super::columns::Column;
use super::marks::by_remark;
use super::plan::Plan;
use super::weights::*;
use crate::base::finding::finding;
use crate::base::grouping::share;
use crate::base::message::message;
use crate::roster::cell::*;
use crate::roster::reading::{RowRole, Verdict, footer, kept, left_out};

/// A run of no more rows than this may be a title, a footer or a list of the staff.
pub(crate) const SHORT_RUN: usize = 4;

/// What is usual in a list.
pub(crate) struct Usual<'a> {
    plan: &'a Plan<'a>,
    has_honorifics: bool,
    /// The first few other columns that most rows fill.
    filled: Vec<&'a Column<'a>>,
    /// The numbers of the rows between the first and the last name that is written like the rest.
    amid: std::ops::Range<usize>,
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
    pub opens_run: bool,
    /// No pupil stands above it.
    pub is_top: bool,
}

impl Standing {
    /// The verdict on a title, a total or a note.
    pub fn nobody(self) -> Verdict {
        (if self.is_top { RowRole::Title } else { RowRole::Footer }, message!("row-label").into())
    }
}

impl<'a> Usual<'a> {
    pub fn of(block: &Block, plan: &'a Plan) -> Self {
        let (names, lead) = (&plan.names.columns, plan.lead());
        let fits = |it: &Cell| it.form == lead.form && it.worded == 0.0;
        let is_named = |row: &&Row| names.iter().filter_map(|&at| row.get(at)).any(fits);
        let mut named = block.body.iter().filter(is_named).map(|row| row.grid.number);
        let others = plan.columns.iter().filter(|one| !names.contains(&one.index));
        Self {
            plan,
            has_honorifics: lead.share(|cell| cell.mention.has_honorific()) > 0.5,
            filled: others.filter(|one| one.filled > 0.7 && !block.is_typed).take(4).collect(),
            amid: named.next().unwrap_or(0) + 1..named.next_back().unwrap_or(0),
            longest_run: block.body.chunk_by(Row::touches).map(<[_]>::len).max().unwrap_or(0),
        }
    }

    /// The standing of a row in its `run` of rows with no gap.
    pub fn standing(&self, row: &Row, run: &[Row], is_top: bool) -> Standing {
        let text = |role: Sense| self.plan.text(row, role);
        let clashes = |one: &&Column| match row.grid.shown(one.index) {
            "" => self.plan.role(one.index) == Some(Number),
            text => one.figures > 0.6 && !has_digit(text) && text.len() > 3 && !is_vacant(text),
        };
        let is_filled = |one: &Column| !row.grid.shown(one.index).is_empty();
        let is_numbered = number_in(text(Number)).is_some();
        let has_team = || !self.filled.is_empty() && plain_label(text(Team)) == Some(Team);
        let (is_amid, longest) = (self.amid.contains(&row.grid.number), self.longest_run);
        // A name alone or merged across the row, where the other rows are full, may be a title.
        let adds_nothing =
            |one: &&Column| ["", row.cells[0].text].contains(&row.grid.shown(one.index));
        let is_alone = row.cells.len() == 1 && self.filled.iter().all(adds_nothing);
        let is_bare = is_amid && is_alone && self.filled.len() > 1;
        Standing {
            regular: share(&self.filled, |one| !is_bare && is_filled(one) && !clashes(one)),
            is_irregular: is_bare || self.filled.iter().any(clashes),
            is_listed_in_full: is_numbered || !text(Family).is_empty() || has_team(),
            is_amid: is_amid && !is_bare,
            is_apart: run.len() <= SHORT_RUN && run.len() * 2 <= longest + 1 && longest > 2,
            opens_run: run[0].grid.number == row.grid.number,
            is_top,
        }
    }

    /// Scores a text as a pupil, and as a title or a note.
    fn scores(&self, person: &Facts, standing: Standing) -> (f64, f64) {
        let Mention { name, remark, loose_words, before_remark, .. } = &person.mention;
        let (form, usual) = (person.form, self.plan.lead().form);
        let is_label = person.kind == Kind::Word || person.is_group();
        // Among Korean names, 이상 ("the end") can also be a name of two syllables.
        let has_surname = has_korean_surname(&name.given);
        let is_short = usual == Some(NameForm::Korean) && has_surname && name.given.len() < 9;
        // A job may be a family name, as in Anna Lehrer, and "Bo Birch 4B" may be a visiting pupil.
        let is_job = person.worded == 0.5 && name.given.rsplit(' ').take(1).any(|it| Staff.is(it));
        let is_visitor = person.within == Senses::NONE && name.is_full() && !standing.opens_run;
        let worded = person.worded / if is_job || is_visitor { 2.0 } else { 1.0 };
        let fits = !is_label && worded <= 0.5 && (form == usual || is_short);
        // In a list of first names, one full name is not odd: the pupil may have two given names.
        let is_unlike = !(fits || person.is_full_name() && usual == Some(NameForm::Single));
        let is_outermost =
            usual == Some(NameForm::Full) && !standing.is_amid && !standing.is_listed_in_full;
        let may_be_heading = standing.is_top && self.plan.lead().heading.is_empty();
        let is_odd = is_unlike && (is_outermost && form.is_some() || may_be_heading);
        let is_cased = form != Some(NameForm::Other) || name.given.starts_with(char::is_lowercase);
        let is_prose = form == Some(NameForm::Single) && *loose_words > 0;

        let as_pupil = score! {
            A_NAME => fits || form.is_some() && is_cased,
            NO_NAME => !fits && (form.is_none() && !is_label || is_prose),
            LIKE_THE_REST => fits,
            AMID_THE_LIST => standing.is_amid,
            REGULAR_ROW => standing.regular * f64::from(!is_odd),
            IRREGULAR_ROW => standing.is_irregular,
            LISTED_IN_FULL => standing.is_listed_in_full && (is_label || person.worded > 0.0),
            APART => standing.is_apart,
            ODD_AT_AN_END => is_odd,
            WORDED => worded * f64::from(!is_label),
            ONLY_A_LABEL => is_label,
        };
        let is_set_off = standing.is_apart || *loose_words > 2 || has_digit(before_remark);
        let is_a_name = is_short && remark.is_empty() && !is_set_off && !person.only.has(Gender);
        let is_call = is_prose && standing.opens_run && remark.ends_with(['!', '?']);
        let is_stray = form.is_none() && is_set_off || is_call;
        let has_team = standing.is_amid && person.within.has(Team) && !remark.is_empty();
        let as_note = score! {
            KNOWN_WORDS => is_label || person.worded > 0.0,
            STRAY_WORDS => is_stray && !standing.is_amid && standing.regular < 0.5,
            MAY_HOLD_A_NAME => is_a_name && (standing.is_amid || standing.is_top) || has_team,
        };
        (as_pupil, as_note)
    }

    /// Whether someone has a title such as Mrs, where most of the list have none.
    fn is_titled(&self, person: &Facts) -> bool {
        !self.has_honorifics && person.mention.has_honorific()
    }

    /// Whether a text above every pupil is a title, though it is written like a name: "Mrs Oak" or
    /// "Art roster - May" above a gap, or the only line that ends in a colon.
    fn is_title(&self, person: &Facts, is_apart: bool) -> bool {
        let (lead, Mention { remark, loose_words, .. }) = (self.plan.lead(), &person.mention);
        let is_titled = self.is_titled(person);
        let is_long = *loose_words > 2 || person.form != lead.form && remark.split(' ').count() > 3;
        let has_more = !remark.is_empty() || person.mention.name.given.split(' ').count() > 2;
        let is_caption = is_long || person.worded > 0.0 && has_more;
        let mut with_colons = lead.cells.iter().filter(|cell| cell.text.contains(':'));
        is_apart && (is_titled || is_caption)
            || is_titled && !remark.is_empty()
            || remark == ":" && with_colons.nth(1).is_none()
    }

    /// Decides whether a text is a pupil. `None` means an ordinary pupil, seated with no warning.
    pub fn verdict(&self, person: &Facts, column: usize, standing: Standing) -> Option<Verdict> {
        let ((score, as_note), mention) = (self.scores(person, standing), &person.mention);
        let (remark, only) = (&mention.remark, person.only);
        // "Teacher: Jo Doe", "TA: Mrs Oak" and "담임 홍길동" are staff, and Mentor Berisha is not.
        let is_labelled = !remark.is_empty() && (person.kind == Kind::Word || standing.is_apart);
        let is_staff = mention.prefix().has(Staff) && mention.name.given.contains(is_unspaced)
            || is_labelled && only.has(Helper) && Honorific.is_within(remark);
        let is_odd = self.is_titled(person) || person.worded == 1.0 && standing.regular == 0.0;
        let has_failed = person.kind == Kind::FailedFormula || mention.name.given == "0";
        let is_in_list = standing.is_listed_in_full && standing.is_amid;
        Some(match person.kind {
            _ if has_failed => left_out(finding!("row-formula-failed")),
            // Numbers may stand for the names, if the user chose their column.
            Kind::Number if self.plan.lead().has_numbers => return None,
            Kind::Number if is_in_list => left_out(finding!("row-unlike")),
            Kind::Number => standing.nobody(),
            Kind::Vacant => footer(message!("row-vacant")),
            _ if is_staff => left_out(message!("row-staff")),
            _ if is_labelled && only.any(&[Staff, Away]) => by_remark("", only, column)?,
            _ if standing.is_top && self.is_title(person, standing.is_apart) => standing.nobody(),
            _ if score <= PERHAPS_A_PUPIL && as_note >= SURELY_A_NOTE => standing.nobody(),
            _ if score <= PERHAPS_A_PUPIL => left_out(finding!("row-unlike")),
            _ => by_remark(remark, Senses::throughout(remark), column)
                .or((is_odd || score < SURELY_A_PUPIL).then(|| kept(finding!("row-odd"))))?,
        })
    }
}
