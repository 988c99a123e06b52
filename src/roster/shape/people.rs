//! Whether a text is a pupil, from its own words and from how it stands among its neighbours.

use super::style::NameStyle;
use crate::base::finding::{Finding, finding};
use crate::base::message::{Message, message};
use crate::roster::cell::heading::Meaning;
use crate::roster::cell::kind::{
    has_digit, is_count, is_formula_error, is_quotable, is_vacant, number_in,
};
use crate::roster::cell::label::{class_in_title, grade_in_title};
use crate::roster::cell::name::{Mention, NameForm, PupilName, is_anonymous, is_korean_name};
use crate::roster::cell::words::{Sense, Senses, is_unspaced, tokens};
use crate::roster::file::grid::GridRow;
use crate::roster::reading::{BlockReading, Reason, RowReading, RowRole};

/// A role for a row that is not simply a pupil's, and the reason for it.
pub(super) type Verdict = (RowRole, Reason);

pub(super) fn left_out(reason: impl Into<Reason>) -> Verdict {
    (RowRole::LeftOut, reason.into())
}

pub(super) fn kept(doubt: Finding) -> Verdict {
    (RowRole::Kept, doubt.into())
}

/// How a row stands in its block.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Standing {
    /// Its other cells are like those of the other rows.
    pub is_regular: bool,
    /// 1 if its other cells are unlike the others', and 2 if no pupil's row would be like that.
    pub oddness: usize,
    /// A gap sets it, and few others, apart from the list.
    pub is_apart: bool,
    /// It comes before or after the bulk of the list.
    pub is_outermost: bool,
    /// It is where a heading would be, if the list had one.
    pub is_top: bool,
}

/// It has the words of a title, a date or a total.
pub(super) fn is_worded(text: &str) -> bool {
    if is_noted(text) {
        return true;
    }
    let words = [Sense::Title, Sense::Furniture, Sense::Staff];
    let name = Mention::read(text).name;
    let is_year = |number: &str| number.len() == 4 && number.starts_with("20");
    let is_dated = name
        .form()
        .is_none_or(|form| form == NameForm::Other && !name.given.starts_with(is_unspaced))
        && tokens(text).any(is_year)
        && !is_anonymous(text);
    let names_class =
        class_in_title(&name.given).is_some() || grade_in_title(&name.given).is_some();
    // 이학교 is a pupil, though 학교 is a school.
    let whole = format!("{} {}", name.family, name.given);
    let senses =
        if is_korean_name(&name.given) { Senses::of(&whole) } else { Senses::within(&whole) };
    senses.any(&words) || names_class || is_count(text) || is_dated
}

/// "Teacher" of "Teacher: Ms Oak", or all of a text that has no colon.
pub(super) fn label_in(text: &str) -> &str {
    text.split_once(':').map_or(text, |(label, _)| label)
}

/// It starts with the sign of a note.
pub(super) fn is_noted(text: &str) -> bool {
    text.starts_with(['※', '#'])
}

/// A text in a row, with what the row says about it.
pub(super) struct Candidate<'a> {
    pub row: &'a GridRow,
    pub column: usize,
    pub text: &'a str,
    pub mention: Mention,
    pub standing: Standing,
    /// What something beside it has shown already.
    pub verdict: Option<Verdict>,
}

impl<'a> Candidate<'a> {
    pub fn new(row: &'a GridRow, column: usize, text: &'a str, standing: Standing) -> Self {
        Self { row, column, text, mention: Mention::read(text), standing, verdict: None }
    }

    /// The pupil, if it is one. Anything else that is to be said goes into the `block`.
    pub fn admit(mut self, style: &NameStyle, block: &mut BlockReading) -> Option<Mention> {
        let own = match style.is_verbatim && !is_formula_error(self.text) {
            true => {
                self.mention.name = PupilName::whole(self.text);
                None
            }
            false => self.by_its_words(style).or_else(|| self.by_its_standing(style)),
        };
        let hidden = self.row.hidden.then(|| left_out(finding!("row-hidden")));
        let struck = self.row.is_struck(self.column).then(|| left_out(finding!("row-struck")));
        let verdicts = [own, self.verdict.take(), hidden, struck].into_iter().flatten();
        // To be certain that it is nobody outweighs a doubt, and that outweighs keeping it.
        let weight = |(role, reason): &Verdict| (*role == RowRole::Kept, reason.doubt().is_some());
        let Some((role, reason)) = verdicts.min_by_key(weight) else { return Some(self.mention) };
        let is_a_pupils =
            role == RowRole::Kept || (self.oddities(style) == 0 && !self.mention.has_honorific());
        let name = Some(self.mention.name.given.clone())
            .filter(|name| is_a_pupils && reason.doubt().is_some() && is_quotable(name));
        let can_be_ruled = reason.doubt().is_some();
        let ruling = self.row.rulings.iter().find(|ruling| can_be_ruled && ruling.name == name);
        let (role, reason) = match ruling.map(|ruling| ruling.seated) {
            Some(true) => (RowRole::Kept, message!("row-ticked").into()),
            Some(false) => left_out(message!("row-unticked")),
            None => (role, reason),
        };
        block.rows.push(RowReading { number: self.row.number, role, reason, name, can_be_ruled });
        (role == RowRole::Kept).then_some(self.mention)
    }

    fn beside_the_list(&self, why: Message) -> Verdict {
        (if self.standing.is_top { RowRole::Title } else { RowRole::Footer }, why.into())
    }

    fn by_its_words(&self, style: &NameStyle) -> Option<Verdict> {
        let (text, Mention { name, remark, .. }) = (self.text, &self.mention);
        let fits = style.fits(&self.mention);
        // "Teacher, Ms Oak" is labelled, and "Place, Ann" among her like is not.
        let label = match (name.family.is_empty(), fits) {
            (true, _) => label_in(&name.given),
            (false, true) => "",
            (false, false) => &name.family,
        };
        let senses = Senses::of(label);
        let labels = [Sense::Furniture, Sense::Title, Sense::Remarks, Sense::Gender, Sense::Name];
        let is_label = (senses.any(&labels) && label.len() > 1) || Sense::Furniture.is(text);
        // One word may be a name by chance, but not "Student, Test".
        let is_phrase = Sense::Furniture.is(text) && text.contains(' ') && text.is_ascii();
        let is_led_by_staff = !fits
            && !style.has_honorifics
            && tokens(text).next().is_some_and(|first| Sense::Staff.is(first));
        if is_formula_error(text) || text == "0" {
            Some(left_out(finding!("row-formula-failed")))
        } else if name.family.is_empty() && is_vacant(&name.given) {
            Some(left_out(message!("row-vacant")))
        } else if fits && Sense::AlsoAName.is(text) && (is_label || senses.has(Sense::Staff)) {
            (!self.standing.is_regular).then(|| kept(finding!("row-odd")))
        } else if senses.has(Sense::Staff) || self.mention.is_staff || is_led_by_staff {
            Some(left_out(message!("row-staff")))
        } else if remark.has(Sense::Staff) {
            Some(set_aside(Sense::Staff))
        } else if senses.has(Sense::Away) || says_away(*remark) {
            Some(set_aside(Sense::Away))
        } else if is_phrase
            || (is_label && !(fits && self.standing.is_regular))
            || (is_count(text) && !fits)
        {
            Some(self.beside_the_list(message!("row-label")))
        } else {
            (self.mention.has_honorific() && !style.has_honorifics).then(|| set_aside(Sense::Staff))
        }
    }

    fn is_prose(&self) -> bool {
        let words = self.text.split(' ').count();
        let has_more_than_a_name =
            self.text.contains(": ") || words > 2 || (words > 1 && has_digit(self.text));
        self.mention.name.form().is_none() && has_more_than_a_name
    }

    /// How many things speak against its being a pupil. Any one of them may be chance.
    fn oddities(&self, style: &NameStyle) -> usize {
        let Standing { oddness, is_apart, is_top, .. } = self.standing;
        let misfits = !style.fits(&self.mention);
        // Among single names, the first pupil may simply have two.
        let is_like_a_heading =
            misfits && (style.is_distinctive() || self.mention.name.form() != Some(NameForm::Full));
        let signs = [
            misfits,
            is_apart,
            self.is_prose() || (is_top && is_like_a_heading),
            is_top && is_worded(self.text),
        ];
        oddness + signs.into_iter().filter(|sign| *sign).count()
    }

    fn by_its_standing(&self, style: &NameStyle) -> Option<Verdict> {
        let (text, standing, form) = (self.text, self.standing, self.mention.name.form());
        let remarked = (self.mention.is_remarked && !style.has_remarks)
            .then(|| kept(finding!("row-remarked")));
        let is_cut_at_comma = form.is_some()
            && !style.has_commas
            && text.contains(',')
            && !self.mention.name.family.is_empty();
        match (number_in(text), standing.is_regular) {
            (Some(_), true) => return Some(left_out(finding!("row-unlike"))),
            (Some(_), false) => return Some(self.beside_the_list(message!("row-label"))),
            (None, true) if is_cut_at_comma => return Some(kept(finding!("row-odd"))),
            (None, true) if style.fits(&self.mention) || !is_worded(text) => return remarked,
            (None, _) => {}
        }
        let (is_worded, misfits) = (is_worded(text), !style.fits(&self.mention));
        let is_known = |word: &&str| {
            Meaning::of(word).sense.is_some()
                || Senses::of(word).any(&[Sense::Title, Sense::Furniture])
        };
        if is_worded
            && (form.is_none()
                || tokens(text).filter(is_known).count() > 1
                || (misfits && standing.is_outermost))
        {
            return Some(self.beside_the_list(message!("row-words")));
        }
        if self.oddities(style) > 1 {
            return Some(left_out(finding!("row-unlike")));
        }
        let is_strange = misfits
            && (standing.is_top
                || style.is_distinctive()
                || form.is_none_or(|form| form == NameForm::Other));
        let is_odd_at_an_end =
            standing.is_outermost && (standing.oddness > 0 || is_worded || is_strange);
        remarked.or((standing.is_apart || is_odd_at_an_end || is_cut_at_comma)
            .then(|| kept(finding!("row-odd"))))
    }
}

/// "Moved away" does, and "moved from Busan" does not.
pub(super) fn says_away(remark: Senses) -> bool {
    remark.has(Sense::Away) && !remark.has(Sense::Harmless)
}

/// The verdict on those who have a word for staff or for absence beside or above them.
pub(super) fn set_aside(sense: Sense) -> Verdict {
    left_out(if sense == Sense::Staff { finding!("row-like-staff") } else { finding!("row-away") })
}

/// The index from which rows are a short tail, set apart from the list by a gap.
pub(super) fn tail_start(rows: &[&GridRow]) -> usize {
    let runs: Vec<usize> = rows.chunk_by(|above, row| row.follows(above)).map(<[_]>::len).collect();
    let longest = runs.iter().copied().max().unwrap_or(0);
    let tail = runs.iter().rev().take_while(|&&run| run * 2 <= longest && run <= 4);
    rows.len() - tail.sum::<usize>()
}
