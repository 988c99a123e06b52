//! What kind of thing a cell holds. Each is classified once, when it is first asked about.

use std::cell::OnceCell;
use std::ops::{Deref, Range};

use super::label::{class_in_title, is_label_or_mascot, name_like_label, plain_label};
use super::name::{Mention, NameForm, is_anonymous, is_korean_name};
use super::several::{has_separator, is_and, listed_names};
use super::signs::{
    has_digit, has_letter, has_lost_letters, is_count, is_ditto, is_formula_error, is_private,
    is_vacant, undated,
};
use super::words::{Sense::*, *};
use crate::base::grouping::share;
use crate::base::typed::is_hangul;
use crate::roster::file::grid::GridRow;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// A ditto mark, or a placeholder such as "-" or "n/a".
    Vacant,
    FailedFormula,
    /// A number, a count or a date.
    Number,
    /// Plainly the label of a team or a class.
    Group(Sense),
    /// Nothing but a word that we know, such as "Total" or "girl".
    Word,
    /// A name, or any other words.
    Text,
}

/// The senses of words that describe pupils and are not names.
const NOT_NAMES: [Sense; 17] = [
    Gender, Yes, No, Pupil, Away, Harmless, Private, Staff, Helper, Furniture, Title, Name, Member,
    Leader, Guardian, Remarks, Status,
];
/// The senses of labels that make a line a note, whatever follows them.
pub(crate) const NOTES: [Sense; 6] = [Staff, Guardian, Away, Furniture, Remarks, Trait];
/// The words of titles and footers.
const ROUND_A_LIST: [Sense; 8] = [Title, Furniture, Name, Class, Grade, Team, Table, Staff];

pub(crate) struct Facts {
    pub kind: Kind,
    /// How it is written, if it could be a name.
    pub form: Option<NameForm>,
    /// The kind of group that it could be the label of, though it may be a name too.
    pub label: Option<Sense>,
    /// The cell parsed as a person, whether or not it is one.
    pub mention: Mention,
    /// The senses that any of its words has.
    pub within: Senses,
    /// The senses that hold for the whole text, or for the part before its colon.
    pub only: Senses,
    /// The share of its words that are typical of titles and footers, from 0 to 1.
    pub worded: f64,
    /// The names in it, if it could be a list of several.
    pub listed: Vec<String>,
}

impl Facts {
    pub fn of(text: &str) -> Self {
        let (mention, within) = (Mention::read(text), Senses::within(text));
        let before_colon = text.split(':').next().unwrap_or_default();
        let only = if within == Senses::NONE { within } else { Senses::throughout(before_colon) };
        let (is_anonymous, before) = (is_anonymous(&mention.name.given), &mention.before_remark);
        let is_word = text.len() > 1 && only.any(&NOT_NAMES) && !only.has(AlsoAName);
        let is_number = !has_letter(text) && !text.starts_with('=') || undated(text).is_some();
        let (plain, mut form) = (plain_label(text), mention.name.form());
        let kind = match plain {
            _ if has_lost_letters(text) => Kind::Text,
            _ if is_ditto(text) || is_vacant(text) => Kind::Vacant,
            _ if is_formula_error(text) => Kind::FailedFormula,
            // A personal number is not a total, so among the names it is refused and not skipped.
            _ if form.is_none() && is_private(text) => Kind::Text,
            Some(group) => Kind::Group(group),
            _ if is_number || !is_anonymous && is_count(text) => Kind::Number,
            _ if is_word && !is_anonymous => Kind::Word,
            _ => Kind::Text,
        };
        form.take_if(|it| kind != Kind::Text || *it == NameForm::Single && mention.loose_words > 1);
        let form = has_lost_letters(text).then_some(NameForm::Other).or(form);
        let words = || tokens(before).filter(|word| has_letter(word) && !Filler.is(word));
        let is_worded = |word: Senses| word.any(&ROUND_A_LIST) && !word.has(AlsoAName);
        // "Ann Ash, 8C" is a pupil with her class.
        let is_pupil = within == Senses::NONE && before.contains(',') && mention.name.is_full();
        let worded = match !is_pupil && class_in_title(before).is_some() || text.starts_with('※')
        {
            true => 1.0,
            // 이학교 is a pupil, though 학교 is a school.
            false if within == Senses::NONE || is_anonymous || is_korean_name(before) => 0.0,
            false => share(words().map(Senses::within), is_worded),
        };
        let label = plain.or(name_like_label(text));
        Self { kind, form, label, within, only, worded, listed: listed_names(text), mention }
    }

    /// Whether it looks like a full name, with no stray words after it.
    pub fn is_full_name(&self) -> bool {
        self.form.is_some_and(|form| form <= NameForm::Full) && self.mention.loose_words == 0
    }

    pub fn is_group(&self) -> bool {
        matches!(self.kind, Kind::Group(_))
    }

    /// Whether it is a full name, and could not be a title or a label.
    pub fn is_person(&self) -> bool {
        self.is_full_name() && self.worded == 0.0 && !is_label_or_mascot(&self.mention.name.given)
    }

    /// Whether it is written like a name, and has none of the words of a title.
    pub fn is_plain_name(&self) -> bool {
        self.form.is_some() && self.worded == 0.0
    }

    /// Whether it is nothing but a word that has one of these senses.
    pub fn is_word_for(&self, senses: &[Sense]) -> bool {
        self.kind == Kind::Word && self.only.any(senses)
    }
}

/// A cell that is not empty. Its `Facts` are found lazily, since most cells never need them.
pub(crate) struct Cell<'a> {
    pub column: usize,
    pub text: &'a str,
    facts: OnceCell<Box<Facts>>,
}

impl Deref for Cell<'_> {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        self.facts.get_or_init(|| Box::new(Facts::of(self.text)))
    }
}

impl<'a> Cell<'a> {
    pub fn all_in(row: &'a GridRow, hidden: &[usize]) -> Vec<Self> {
        let shown = row.filled().filter(|(column, _)| !hidden.contains(column));
        shown.map(|(column, text)| Self { column, text, facts: OnceCell::new() }).collect()
    }

    /// The people in the cell, or none unless it lists several. Outside a column of lists, words
    /// after a full name are remarks unless they are full names too.
    pub fn several(&self, is_among_lists: bool) -> Vec<Facts> {
        let parts: Vec<Facts> = self.listed.iter().map(|name| Facts::of(name)).collect();
        let Some((first, more)) = parts.split_first() else { return parts };
        let is_full = first.is_full_name() && !self.listed[0].ends_with('.');
        let is_name = |part: &&Facts| match part.form {
            _ if is_full && !is_among_lists && parts.len() < 5 => part.is_full_name(),
            form => form == first.form || form.is_some_and(|form| form != NameForm::Other),
        };
        let more = more.iter().filter(is_name).count();
        // Two single names may be "Family, Given", unless a word such as "and" joins them.
        let is_long = parts.len() > 2 || first.is_full_name() || self.text.split(' ').any(is_and);
        let is_list = is_long && more * 2 >= parts.len() || is_among_lists && more > 0;
        // In "Ann Ash: Pica, Chew Toy" and "Absent: Bo, Cy" the commas are inside a remark.
        let before = self.text.split_once(':').or(self.text.split_once(" - "));
        let is_remarked = before.is_some_and(|(name, _)| !has_separator(name));
        // Spaces alone part Korean names, but also the words of a sentence.
        let is_spaced = self.text.contains(is_hangul) && !has_separator(self.text);
        let has_long = self.listed.iter().any(|part| part.chars().count() > 2);
        let is_unnamed = has_long && !parts.iter().any(Facts::is_full_name);
        let is_sentence = is_spaced && !is_among_lists && (is_unnamed || self.worded > 0.0);
        let is_one = is_sentence || is_remarked && (!is_among_lists || self.is_word_for(&NOTES));
        if is_list && !is_one { parts } else { Vec::new() }
    }

    /// Whether it is a label such as "Teacher" or "Total". A digit spares finding the `Facts`.
    pub fn labels_its_row(&self) -> bool {
        !has_digit(self.text) && self.is_word_for(&[Staff, Furniture])
    }
}

/// The cells of a row that are read as part of one list. There is at least one.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub grid: &'a GridRow,
    pub cells: &'a [Cell<'a>],
}

impl<'a> Row<'a> {
    pub fn get(&self, column: usize) -> Option<&'a Cell<'a>> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|at| &self.cells[at])
    }

    /// The part of the row in these columns, if it has a cell there.
    pub fn within(&self, columns: Range<usize>) -> Option<Self> {
        let before = |edge: usize| self.cells.partition_point(|cell| cell.column < edge);
        let cells = &self.cells[before(columns.start)..before(columns.end)];
        (!cells.is_empty()).then_some(Self { cells, ..*self })
    }

    /// Whether `below` follows this row with no blank row between them.
    pub fn touches(&self, below: &Self) -> bool {
        below.grid.number <= self.grid.number + 1
    }
}
