//! A row's class, team and the like, from its own cells and from the rows above it.

use foldhash::HashMap;

use crate::base::finding::{Findings, finding};
use crate::base::typed::{is_hangul, quote};
use crate::roster::cell::*;
use crate::roster::group_name::with_grade;
use crate::roster::reading::Entry;
use crate::roster::shape::columns::Column;
use crate::roster::shape::plan::Plan;

/// A column of teams, classes or years.
struct Labels<'a> {
    column: &'a Column<'a>,
    /// Its labels have numbers, so a word among them is a remark, and may be private.
    is_numbered: bool,
    /// The user chose it, or typed each label, so whatever is in it is a label.
    binds: bool,
    /// What a ditto mark or a blank stands for.
    last: String,
    /// The label that each text so far came to, which saves time in a long list.
    known: HashMap<String, String>,
}

impl Labels<'_> {
    /// The row's label, which is empty if it has none. `None` means that the pupil is away.
    fn read(&mut self, row: &Row) -> Option<String> {
        let text = row.grid.shown(self.column.index);
        if text == self.last || self.column.repeats_above(text) {
            return Some(self.last.clone());
        }
        if let Some(label) = self.known.get(text) {
            self.last.clone_from(label);
            return Some(label.clone());
        }
        let is_remark = self.is_numbered && !self.binds && !has_digit(text);
        // A plain label needs no closer look.
        match row.get(self.column.index).filter(|_| is_remark || plain_label(text).is_none()) {
            Some(cell) if cell.only.has(Away) && self.is_numbered => return None,
            Some(cell) if cell.is_word_for(&[Away]) && !self.binds => return None,
            // Among labels that are not numbered, an X may be a team.
            Some(cell) if is_remark || cell.is_blank() && text != "X" && text != "x" => {
                return Some(String::new());
            }
            _ => {}
        }
        // In "Tigers (stammers)" the brackets are about one pupil, if other rows say just "Tigers".
        let count = |text: &str| self.column.cells.iter().filter(|cell| cell.text == text).count();
        let short = text.split_once(" (").filter(|(short, _)| count(text) < 2 && count(short) > 0);
        self.last = whole_number(bare_label(short.map_or(text, |(short, _)| short)));
        self.known.insert(text.into(), self.last.clone());
        Some(self.last.clone())
    }
}

pub(super) struct Entries<'a> {
    plan: &'a Plan<'a>,
    /// The columns of years, classes and teams, in that order.
    labels: [Option<Labels<'a>>; 3],
    last_class: String,
}

impl<'a> Entries<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let labels = [(Grade, None), (Class, plan.chosen.class), (Team, plan.chosen.team)];
        let labels = labels.map(|(role, chosen)| {
            let column = &plan.columns[plan.column(role)?];
            let is_numbered = column.share(|cell| has_digit(cell.text)) > 0.7;
            let (last, known) = Default::default();
            Some(Labels { column, is_numbered, binds: chosen.is_some(), last, known })
        });
        Self { plan, labels, last_class: String::new() }
    }

    /// A row's entry without its pupil, and whether a label says that the pupil is away. `grade` is
    /// the year given by the block's titles.
    pub fn of(&mut self, row: &Row, grade: &str, findings: &mut Findings) -> (Entry, bool) {
        let text = |role: Sense| self.plan.text(row, role);
        // The first letter of a column of sex is enough, and makes "M" and "Male" one kind.
        let letters = if self.plan.chosen.mixes_by_sex { 1 } else { usize::MAX };
        let mix = self.plan.readings.iter().filter(|column| column.role == Some(Mix));
        let mut entry = Entry {
            row: row.grid.number,
            number: number_in(text(SchoolNumber)).or(number_in(text(Number))),
            table: first_number(text(Table)),
            colour: text(Colour).into(),
            emblem: text(Emblem).into(),
            mix_cells: mix
                .map(|it| row.grid.shown(it.index).chars().take(letters).collect())
                .collect(),
            ..Entry::default()
        };
        if self.plan.is_saved {
            let [class, team] =
                [Class, Team].map(|it| self.plan.column(it).map_or("", |at| row.grid.shown(at)));
            // In our own sheet a team may have no name, and two players may have the same one.
            let seat = if team.is_empty() || team == text(Name) { text(Colour) } else { "" };
            let seat = (!seat.is_empty() || !team.is_empty()).then(|| seat.into());
            return (Entry { class: class.into(), team: team.into(), seat, ..entry }, false);
        }
        let mut is_away = false;
        let mut read = |labels: &mut Option<Labels>| {
            let label = labels.as_mut()?.read(row);
            is_away |= label.is_none();
            Some(label.unwrap_or_default())
        };
        let [grades, classes, teams] = &mut self.labels;
        let year = read(grades).map(|year| first_number(&year).map_or(year, |n| n.to_string()));
        let joined = undated(text(ClassAndNumber)).unwrap_or(text(ClassAndNumber).into());
        let mut class =
            read(classes).or(tokens(&joined).next().map(whole_number)).unwrap_or_default();
        if let Some(label) = undated(&class) {
            let warning = finding!("label-became-date", label = quote(&label));
            findings.warnings.extend(Some(warning).filter(|it| !findings.warnings.contains(it)));
            class = label;
        }
        entry.class = match year.as_deref() {
            // Without its year, a class such as "1" is not yet known.
            Some("") if with_grade("0", &class) != class => String::new(),
            // Several years may each have a class named 햇살반, so the year goes in front.
            Some(year) if class.starts_with(is_hangul) => {
                format!("{year}-{}", class.trim_end_matches('반'))
            }
            year => with_grade(year.unwrap_or(grade), &class),
        };
        if !entry.class.is_empty() && self.last_class != entry.class {
            self.last_class.clone_from(&entry.class);
            teams.iter_mut().for_each(|teams| teams.last.clear());
        }
        entry.team = read(teams).unwrap_or_default();
        (entry, is_away)
    }
}
