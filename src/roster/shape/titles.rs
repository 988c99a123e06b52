//! What the titles above some pupils say about them.

use crate::roster::cell::*;

#[derive(Debug, Clone, Default)]
pub(crate) struct Titles {
    pub class: String,
    pub grade: String,
    pub team: String,
    /// The nearest title that is none of those, but may still name the class below it.
    pub caption: Option<String>,
    /// Set if the title heads a section of staff, absent pupils, boys or girls.
    pub section: Option<Sense>,
}

/// Whether a title is about teams, as 모둠 편성표 and "kotiryhmät" are, and is not one team's label.
pub(crate) fn speaks_of_teams(title: &Cell) -> bool {
    let ends = tokens(title.text).any(|word| word.len() > 7 && Team.ends(word));
    (title.within.has(Team) || ends) && !title.is_group()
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
        self.section = facts.only.first(&[Staff, Away, Gender]).filter(|_| is_section);
        let is_name = facts.is_plain_name() && is_quotable(label);
        if let Some(class) = class_in_title(title).filter(|_| !is_dated) {
            // "3-1 Team A" ends in its team.
            let mut ends = label.rmatch_indices(' ').take(2).map(|(at, _)| &label[at + 1..]);
            let team = ends.find(|end| plain_label(end) == Some(Team));
            (self.class, self.team) = (class, team.unwrap_or_default().into());
        } else if let Some(kind) = possible_label(label).filter(|_| is_name || facts.is_group()) {
            self.set(kind, label);
        } else if is_name && facts.mention.remark.is_empty() {
            self.caption = Some(label.into());
        }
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
            let is_label = cell.heading().is_plain || cell.kind == Kind::Word;
            match (cell.heading().sense, is_label.then(|| cells.next()).flatten()) {
                (Some(Class), Some(value)) if is_quotable(value.text) => {
                    self.set(Class, &class_in_title(value.text).unwrap_or(whole_number(value.text)))
                }
                (Some(Grade), Some(value)) => self.note(&format!("year {}", value.text)),
                (_, Some(_)) => {}
                (_, None) => self.note(cell.text),
            }
        }
    }

    /// Whether the titles head people who are not playing.
    pub fn set_aside(&self) -> bool {
        matches!(self.section, Some(Staff | Away))
    }
}
