//! A row's class, team and the like, from its own cells and from the rows above it.

use std::collections::HashMap;

use crate::base::finding::{Findings, finding};
use crate::base::typed::{is_hangul, quote};
use crate::roster::cell::*;
use crate::roster::group_name::with_grade;
use crate::roster::reading::{Entry, Verdict, left_out};
use crate::roster::shape::*;

pub(super) struct Entries<'a> {
    plan: &'a Plan<'a>,
    /// The last label in each column of groups, which a ditto mark or a blank stands for.
    last: HashMap<usize, String>,
    last_class: String,
    /// The verdict on a row whose label says that the pupil is away.
    pub away: Option<Verdict>,
}

impl<'a> Entries<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, last: HashMap::default(), last_class: String::new(), away: None }
    }

    /// The row's year, class or team, if there is such a column. It is empty if the row has none.
    fn label(&mut self, row: &Row, role: Sense) -> Option<String> {
        let (column, chosen) = (&self.plan.columns[self.plan.column(role)?], self.plan.chosen);
        let text = row.grid.shown(column.index);
        let last = self.last.entry(column.index).or_default();
        if self.plan.is_saved || text == last || column.repeats_above(text) {
            return Some(if self.plan.is_saved { text } else { last }.into());
        }
        // A column that the user chose holds only labels. In another, a word among numbered labels
        // is a remark, and may be private.
        let is_free = ![chosen.class, chosen.team].contains(&Some(Some(column.index)));
        let is_word = !has_digit(text) && column.figures > 0.7;
        let senses = Senses::throughout(text);
        let is_away = senses.has(Away) && (is_word || is_free && !senses.has(AlsoAName));
        // Among labels that are not numbered, an X may be a team.
        let is_blank = is_vacant(text) && !text.eq_ignore_ascii_case("x") || is_formula_error(text);
        if is_away || is_blank || is_word && is_free {
            self.away = self.away.take().or(is_away.then(|| left_out(finding!("row-away"))));
            return Some(String::new());
        }
        // In "Tigers (Stammer)" the brackets are about one pupil, if other rows say just "Tigers".
        let count = |text: &str| column.cells.iter().filter(|cell| cell.text == text).count();
        let short = text.split_once(" (").filter(|(short, _)| count(text) < 2 && count(short) > 0);
        *last = whole_number(bare_label(short.map_or(text, |(short, _)| short)));
        Some(last.clone())
    }

    /// `grade` is the year that the block's titles give.
    fn class(&mut self, row: &Row, grade: &str, findings: &mut Findings) -> String {
        let year = self.label(row, Grade).map(|it| first_number(&it).map_or(it, |n| n.to_string()));
        let joined = self.plan.text(row, ClassAndNumber);
        let joined = tokens(&undated(joined).unwrap_or(joined.into())).next().map(whole_number);
        let mut class = self.label(row, Class).or(joined).unwrap_or_default();
        if let Some(label) = undated(&class).filter(|_| !self.plan.is_saved) {
            let warning = finding!("label-became-date", label = quote(&label));
            findings.warnings.extend(Some(warning).filter(|it| !findings.warnings.contains(it)));
            class = label;
        }
        match year.as_deref() {
            // Without its year, a class such as "1" is not yet known.
            Some("") if with_grade("0", &class) != class => String::new(),
            // Several years may each have a class named 햇살반, so the year goes in front.
            Some(year) if class.starts_with(is_hangul) => {
                format!("{year}-{}", class.trim_end_matches('반'))
            }
            year => with_grade(year.unwrap_or(grade), &class),
        }
    }

    /// A row's entry without its pupil.
    pub fn of(&mut self, row: &Row, grade: &str, findings: &mut Findings) -> Entry {
        let (plan, class) = (self.plan, self.class(row, grade, findings));
        if !class.is_empty() && std::mem::replace(&mut self.last_class, class.clone()) != class {
            plan.column(Team).map(|at| self.last.remove(&at));
        }
        let (text, team) = (|role| plan.text(row, role), self.label(row, Team).unwrap_or_default());
        // In our own sheet a team may have no name, and two players may have the same one.
        let seat = if team.is_empty() || team == text(Name) { text(Colour) } else { "" };
        let seat = (plan.is_saved && seat.len() + team.len() > 0).then(|| seat.into());
        let mut entry = Entry { row: row.grid.number, class, team, seat, ..Entry::default() };
        // The first letter of a column of sex is enough, and makes "M" and "Male" one kind.
        let letters = if plan.chosen.mixes_by_sex { 1 } else { usize::MAX };
        for column in plan.readings.iter().filter(|column| column.role == Some(Mix)) {
            entry.mix_cells.push(row.grid.shown(column.index).chars().take(letters).collect());
        }
        entry.number = number_in(text(SchoolNumber)).or(number_in(text(Number)));
        entry.table = first_number(text(Table));
        (entry.colour, entry.emblem) = (text(Colour).into(), text(Emblem).into());
        entry
    }
}
