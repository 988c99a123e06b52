//! What the titles above a block say about it.

use super::people::{is_noted, is_worded, label_in};
use crate::roster::cell::heading::Meaning;
use crate::roster::cell::kind::{has_letter, is_count, is_quotable};
use crate::roster::cell::label::{
    GroupKind, class_in_title, grade_in_title, uncounted, with_grade,
};
use crate::roster::cell::name::Mention;
use crate::roster::cell::several::listed_names;
use crate::roster::cell::words::{Sense, Senses, tokens};
use crate::roster::file::grid::GridRow;

/// A name, with nothing about it to suggest anything else.
pub(super) fn is_plain_name(text: &str) -> bool {
    let is_label = text.ends_with(':')
        || text.split_once(':').is_some_and(|(label, _)| Meaning::of(label).sense.is_some());
    let is_word = Senses::of(text).any(&[Sense::Gender, Sense::Vacant, Sense::Name, Sense::Number]);
    !is_label
        && !is_word
        && !is_noted(text)
        && GroupKind::of(text).is_none()
        && Mention::read(text).name.form().is_some()
        && !is_worded(text)
}

/// The words of a title or a footer, and not the label of a group.
pub(super) fn is_furniture(text: &str) -> bool {
    GroupKind::of(text).is_none() && is_worded(text) && !is_list_of_names(text)
}

pub(super) fn is_list_of_names(text: &str) -> bool {
    let names = listed_names(text);
    names.len() > 1 && names.iter().filter(|name| is_plain_name(name)).nth(1).is_some()
}

/// "Teacher | Ms Oak", "Total | 24".
pub(super) fn is_label_row(row: &GridRow) -> bool {
    let labels = [Sense::Staff, Sense::Furniture];
    row.filled().next().is_some_and(|(_, first)| Senses::of(label_in(first)).any(&labels))
}

/// A row that names nobody, or only the teacher.
pub(super) fn is_title_row(row: &GridRow) -> bool {
    let cells: Vec<&str> = row.filled().map(|(_, text)| text).collect();
    let names_someone = |text: &&str| is_plain_name(text) || is_list_of_names(text);
    match cells[..] {
        _ if is_label_row(row) => true,
        [label, _] if Sense::Class.is(label) => true,
        _ if cells.iter().any(names_someone) => false,
        _ => cells.len() == 1 || cells.iter().any(|text| is_furniture(text)),
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Titles {
    pub class: String,
    pub grade: String,
    pub team: String,
    /// The nearest title that is none of those, but may still name the group below it.
    pub caption: Option<String>,
    /// It heads people who are not playing: the staff, or those who are away.
    pub aside: Option<Sense>,
    /// It heads the boys or the girls of one class.
    pub is_gender: bool,
}

impl Titles {
    pub fn of(titles: &[impl AsRef<str>]) -> Self {
        let mut found = Self::default();
        titles.iter().for_each(|title| found.note(title.as_ref()));
        found
    }

    pub fn note(&mut self, title: &str) {
        let (label, within) = (uncounted(title), Senses::within(title));
        let is_dated = tokens(title).next().is_some_and(|first| Sense::Furniture.is(first));
        let asides = [Sense::Staff, Sense::Away];
        let says_no_more = tokens(label).all(|word| {
            Senses::within(word).any(&[Sense::Staff, Sense::Away, Sense::Title, Sense::Name])
        });
        let could_name = is_quotable(label) && has_letter(label) && !label.contains([':', '/']);
        self.grade = grade_in_title(title).map_or(self.grade.clone(), Into::into);
        match (class_in_title(title).filter(|_| !is_dated), GroupKind::of(label)) {
            (Some(class), _) => (self.class, self.team) = (class, team_after_class(label).into()),
            (None, Some(GroupKind::Class)) => {
                (self.class, self.team) = (label.into(), String::new())
            }
            (None, Some(GroupKind::Team)) => self.team = label.into(),
            _ if Sense::Gender.is(label) => self.is_gender = true,
            _ if says_no_more && within.any(&asides) => self.aside = within.first(&asides),
            _ if could_name
                && !within.any(&[Sense::Staff, Sense::Furniture])
                && !is_count(label) =>
            {
                self.caption = Some(label.into())
            }
            _ => {}
        }
    }

    pub fn whole_class(&self) -> String {
        with_grade(&self.grade, &self.class)
    }
}

/// 2모둠 of "3학년 1반 2모둠".
fn team_after_class(title: &str) -> &str {
    let last = title.rsplit(' ').next().unwrap_or_default();
    if GroupKind::of(last) == Some(GroupKind::Team) { last } else { "" }
}
