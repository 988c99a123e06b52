//! What the titles above some pupils say about them.

use super::columns::Column;
use super::plan::Plan;
use crate::base::finding::finding;
use crate::roster::cell::*;
use crate::roster::group_name::LARGEST_TEAM;
use crate::roster::reading::{Verdict, left_out};

#[derive(Debug, Clone, Default)]
pub(crate) struct Titles {
    pub class: String,
    pub grade: String,
    pub team: String,
    /// The nearest title that is none of those, but may still name the class below it.
    pub caption: Option<String>,
    /// Set if the title heads a section of staff, parents, absent pupils, boys or girls.
    pub section: Option<Sense>,
}

impl Titles {
    pub fn of(titles: &[impl AsRef<str>]) -> Self {
        let mut found = Self::default();
        titles.iter().for_each(|title| found.note(title.as_ref()));
        found
    }

    pub fn note(&mut self, title: &str) {
        let (label, facts) = (bare_label(title), Facts::of(title));
        let is_dated = tokens(title).next().is_some_and(|first| Furniture.is(first));
        self.grade = grade_in_title(title).map_or(self.grade.clone(), Into::into);
        let is_section = facts.kind == Kind::Word && !label.contains(':');
        let is_of_parents = |word: Senses| word.any(&[Guardian, Title, Trait, Helper, Harmless]);
        let has_parents = Senses::of_each_word(title).all(is_of_parents) && !title.contains(':');
        let section = facts.only.first(&[Staff, Away, Gender]).filter(|_| is_section);
        self.section = section.or(facts.within.first(&[Guardian]).filter(|_| has_parents));
        let is_name = facts.is_plain_name() && is_quotable(label);
        let has_teacher =
            facts.kind != Kind::Word && facts.within.has(Honorific) && is_quotable(label);
        if let Some(class) = class_in_title(title).filter(|_| !is_dated) {
            // "3-1 Team A" ends in its team.
            let mut ends = label.rmatch_indices(' ').take(2).map(|(at, _)| &label[at + 1..]);
            let team = ends.find(|end| plain_label(end) == Some(Team));
            (self.class, self.team) = (class, team.unwrap_or_default().into());
        } else if let Some(kind) = possible_label(label).filter(|_| is_name || facts.is_group()) {
            self.set(kind, label);
        } else if is_name && facts.mention.remark.is_empty() || has_teacher {
            self.caption = Some(bare_label(&facts.mention.before_remark).into());
        }
    }

    /// The verdict on the people below these titles.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.section? {
            Staff | Guardian => Some(left_out(finding!("row-like-staff"))),
            section => (section == Away).then(|| left_out(finding!("row-away"))),
        }
    }

    /// Where each column is a group, its heading is one more title over it.
    pub fn over(&self, column: &Column, plan: &Plan) -> Self {
        let (mut own, heading) = (self.clone(), column.heading);
        let (said, corner) = (plan.chosen.every_column_is_a_team, plan.columns[0].meaning);
        let are_classes = corner.plainly(&[Class]) || plan.lead().cells.len() > LARGEST_TEAM;
        let kind = possible_label(heading).or(are_classes.then_some(Class)).filter(|_| !said);
        if said || heading.len() == 1 || !Gender.is(heading) {
            own.set(kind.unwrap_or(Team), &whole_number(bare_label(heading)));
        }
        own
    }

    pub fn set(&mut self, kind: Sense, label: &str) {
        match kind {
            Team => self.team = label.into(),
            _ => (self.class, self.team) = (label.into(), String::new()),
        }
    }

    /// A row of titles may also be of labels and their values, as in "Class | 4B | Teacher | Jo".
    pub fn note_row(&mut self, cells: &[Cell]) {
        let mut cells = cells.iter();
        while let Some(cell) = cells.next() {
            let meaning = Meaning::of(cell.text);
            let is_label = meaning.is_plain || cell.kind == Kind::Word;
            match (meaning.sense, is_label.then(|| Some(cells.next()?.text)).flatten()) {
                (Some(Class), Some(value)) if is_quotable(value) => {
                    self.set(Class, &class_in_title(value).unwrap_or(whole_number(value)))
                }
                (Some(Grade), Some(value)) => self.note(&format!("year {value}")),
                (_, Some(_)) => {}
                (_, None) => self.note(cell.text),
            }
        }
    }
}
