//! Whether a text among the names is a pupil, from its own words and from where it stands.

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
const SHORT_RUN: usize = 4;

/// Where a row stands in its block, and how well it matches the other rows.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// The share of the other columns that it fills as most rows do, less 0.75 if any clashes.
    pub regular: f64,
    pub is_listed_in_full: bool,
    /// Names that are written like the rest stand both above and below it.
    pub is_amid: bool,
    pub is_apart: bool,
    pub opens_run: bool,
    /// Few rows follow it before the next gap, so a title such as "Staff" here applies to them.
    pub may_head_a_section: bool,
    /// No pupil stands above it.
    pub is_top: bool,
}

/// The standing of each row of a block's body.
pub(crate) fn standings(plan: &Plan) -> Vec<Standing> {
    let (block, names) = (plan.block, &plan.names.columns);
    let fits = |it: &Cell| it.form == plan.lead().form && it.worded == 0.0;
    let is_named = |row: &&Row| names.iter().filter_map(|&at| row.get(at)).any(fits);
    let mut named = block.body.iter().filter(is_named).map(|row| row.grid.number);
    let amid = named.next().unwrap_or(0) + 1..named.next_back().unwrap_or(0);
    let others = plan.columns.iter().filter(|one| !names.contains(&one.index) && !block.is_typed);
    let usual = Vec::from_iter(others.filter(|one| one.filled > 0.7).take(4));
    let runs = block.body.chunk_by(Row::touches);
    let longest = runs.clone().map(<[_]>::len).max().unwrap_or(0);
    let standing = |run: &[Row], at: usize| {
        let row = &run[at];
        let clashes = |one: &&Column| match row.grid.shown(one.index) {
            "" => plan.role(one.index) == Some(Number),
            text => one.figures > 0.6 && !has_digit(text) && text.len() > 3,
        };
        let filled = share(&usual, |one| !row.grid.shown(one.index).is_empty() && !clashes(one));
        // A name alone amid full rows may be a title.
        let is_amid = amid.contains(&row.grid.number);
        let is_bare = is_amid && row.cells.len() == 1 && usual.len() > 1 && filled == 0.0;
        let has_team = || !usual.is_empty() && plain_label(plan.text(row, Team)) == Some(Team);
        let is_numbered = number_in(plan.text(row, Number)).is_some();
        Standing {
            regular: filled - 0.75 * f64::from(is_bare || usual.iter().any(clashes)),
            is_listed_in_full: is_numbered || !plan.text(row, Family).is_empty() || has_team(),
            is_amid: is_amid && !is_bare,
            is_apart: run.len() <= SHORT_RUN && run.len() * 2 <= longest + 1 && longest > 2,
            opens_run: at == 0,
            may_head_a_section: (2..=2 * SHORT_RUN).contains(&(run.len() - at)),
            is_top: false,
        }
    };
    runs.flat_map(|run| (0..run.len()).map(|at| standing(run, at))).collect()
}

impl Standing {
    /// The verdict on a title, a total or a note.
    pub fn nobody(self) -> Verdict {
        (if self.is_top { RowRole::Title } else { RowRole::Footer }, message!("row-label").into())
    }

    /// Scores a text among the `names` as a pupil, and as a title or a note.
    fn scores(self, person: &Facts, names: &Column) -> (f64, f64) {
        let (Mention { name, remark, loose_words, .. }, form) = (&person.mention, person.form);
        let is_label = person.kind == Kind::Word || person.is_group();
        // Among Korean names, 이상 ("the end") can also be a name of two syllables.
        let has_surname = names.form == Some(NameForm::Korean) && has_korean_surname(&name.given);
        let is_short = has_surname && name.given.len() < 9;
        // A job may be a family name, as in Anna Lehrer, and "Bo Birch 4B" may be a visiting pupil.
        let is_job = person.worded == 0.5 && name.given.rsplit(' ').take(1).any(|it| Staff.is(it));
        let is_visitor = person.within == Senses::NONE && name.is_full() && !self.opens_run;
        let worded = person.worded / if is_job || is_visitor { 2.0 } else { 1.0 };
        let fits = !is_label && worded <= 0.5 && (form == names.form || is_short);
        let is_first = self.is_top && names.heading.is_empty();
        let is_last = !self.is_amid && names.form == Some(NameForm::Full) && form.is_some();
        // In a list of first names, one full name is not odd: the pupil may have two given names.
        let is_odd =
            (is_first || is_last) && !(fits || person.is_full_name() || self.is_listed_in_full);
        let is_cased = form != Some(NameForm::Other) || name.given.starts_with(char::is_lowercase);
        let is_prose = form == Some(NameForm::Single) && *loose_words > 0;
        let has_more = !remark.is_empty() || name.given.split(' ').count() > 2;
        let is_long = *loose_words > 2 || !fits && remark.split(' ').count() > 3;
        let is_titled = is_long || worded > 0.0 && has_more || person.mention.has_honorific();
        let leads_in =
            remark == ":" && names.cells.iter().filter(|it| it.text.contains(':')).count() < 2;
        let is_caption = is_first && (self.is_apart && is_titled || leads_in);
        let as_pupil = score! {
            A_NAME => form.is_some() && is_cased,
            NO_NAME => !fits && (form.is_none() && !is_label || is_prose),
            LIKE_THE_REST => fits,
            AMID_THE_LIST => self.is_amid,
            REGULAR_ROW => if is_odd { self.regular.min(0.0) } else { self.regular },
            LISTED_IN_FULL => self.is_listed_in_full && (is_label || person.worded > 0.0),
            APART => self.is_apart,
            ODD_AT_AN_END => is_odd,
            CAPTION => is_caption,
            WORDED => worded * f64::from(!is_label),
            ONLY_A_LABEL => is_label,
        };
        let is_set_off = self.is_apart || *loose_words > 2 || has_digit(&name.given);
        let has_team = self.is_amid && person.within.has(Team) && !remark.is_empty();
        let is_a_name = is_short && remark.is_empty() && !person.only.has(Gender);
        let is_in_list = !is_set_off && (self.is_amid || self.is_top) || self.regular > 0.5;
        let is_stray = form.is_none() && is_set_off || is_prose && remark.ends_with('!');
        let as_note = score! {
            KNOWN_WORDS => is_label || is_caption || person.worded > 0.0,
            STRAY_WORDS => is_stray && !self.is_amid && self.regular < 0.5,
            MAY_BE_A_NAME => is_a_name && is_in_list || has_team,
        };
        (as_pupil, as_note)
    }

    /// Decides whether a text is a pupil. `None` means an ordinary pupil, seated with no warning.
    pub fn verdict(self, person: &Facts, names: &Column) -> Option<Verdict> {
        let ((score, as_note), mention) = (self.scores(person, names), &person.mention);
        let (remark, only) = (&mention.remark, person.only);
        // "Teacher: Jo Doe", "TA: Mrs Oak" and "담임 홍길동" are staff, and Mentor Berisha is not.
        let is_labelled = !remark.is_empty() && person.kind == Kind::Word;
        let is_staff = mention.prefix().has(Staff) && mention.name.given.contains(is_unspaced)
            || (is_labelled || self.is_apart && remark.starts_with(':'))
                && only.any(&[Staff, Helper]);
        let is_titled = |it: &Facts| it.mention.has_honorific();
        let is_odd =
            score < SURELY_A_PUPIL || is_titled(person) && names.share(|it| is_titled(it)) < 0.5;
        let is_in_list = self.is_listed_in_full && self.is_amid;
        let has_failed = person.kind == Kind::FailedFormula || mention.name.given == "0";
        Some(match person.kind {
            _ if has_failed => left_out(finding!("row-formula-failed")),
            // Numbers may stand for the names, if the user chose their column.
            Kind::Number if names.has_numbers => return None,
            Kind::Number if is_in_list => left_out(finding!("row-unlike")),
            Kind::Number => self.nobody(),
            Kind::Vacant => footer(message!("row-vacant")),
            _ if is_staff => left_out(message!("row-staff")),
            _ if is_labelled && only.has(Away) => left_out(finding!("row-away")),
            _ if score <= PERHAPS_A_PUPIL && as_note >= SURELY_A_NOTE => self.nobody(),
            _ if score <= PERHAPS_A_PUPIL => left_out(finding!("row-unlike")),
            _ => by_remark(remark, names.index).or(is_odd.then(|| kept(finding!("row-odd"))))?,
        })
    }
}
