//! What the titles above some pupils say about them.

use crate::roster::cell::*;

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

/// Whether a title is about teams, as 모둠 편성표 and "kotiryhmät" are, and is not one team's label.
pub(crate) fn speaks_of_teams(title: &Cell) -> bool {
    let ends = tokens(title.text).any(|it| it.len() > 7 && Senses::of_endings(it).has(Team));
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
        let is_of_parents = |word: Senses| word.any(&[Guardian, Title, Trait, Helper, Harmless]);
        let has_parents =
            facts.within.has(Guardian) && Senses::of_each_word(title).all(is_of_parents);
        let section = facts.only.first(&[Staff, Away, Gender]).filter(|_| is_section);
        self.section = section.or((has_parents && !title.contains(':')).then_some(Guardian));
        let (is_name, remark) =
            (facts.is_plain_name() && is_quotable(label), &facts.mention.remark);
        let has_teacher = facts.kind != Kind::Word && facts.within.has(Honorific);
        if let Some(class) = class_in_title(title).filter(|_| !is_dated) {
            // "3-1 Team A" ends in its team.
            let mut ends = label.rmatch_indices(' ').take(2).map(|(at, _)| &label[at + 1..]);
            let team = ends.find(|end| plain_label(end) == Some(Team));
            (self.class, self.team) = (class, team.unwrap_or_default().into());
        } else if let Some(kind) = possible_label(label).filter(|_| is_name || facts.is_group()) {
            self.set(kind, label);
        } else if is_name && remark.is_empty() || has_teacher && is_quotable(label) {
            self.caption = Some(bare_label(&facts.mention.before_remark).into());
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
