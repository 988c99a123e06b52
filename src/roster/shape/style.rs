//! How the names of one list are mostly written.

use crate::roster::cell::name::{Mention, NameForm, is_korean_name};
use crate::roster::cell::several::listed_names;

/// Enough cells to show what a column holds.
pub(super) const SAMPLE: usize = 200;

#[derive(Debug, Default, Clone)]
pub(super) struct NameStyle {
    usual: Option<NameForm>,
    pub has_honorifics: bool,
    has_codes: bool,
    pub has_remarks: bool,
    pub has_commas: bool,
    /// yutkit wrote the list, so each cell is a name as it stands.
    pub is_verbatim: bool,
}

impl NameStyle {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        Self::of_mentions(texts.take(SAMPLE).map(Mention::read))
    }

    pub fn of_mentions(mentions: impl Iterator<Item = Mention>) -> Self {
        let names: Vec<Mention> =
            mentions.filter(|mention| mention.name.form().is_some()).collect();
        let mostly = |test: &dyn Fn(&Mention) -> bool| {
            names.iter().filter(|mention| test(mention)).count() * 5 >= names.len().max(2) * 3
        };
        // Half of all given names begin with a syllable that is a surname too.
        let is_short = |mention: &Mention, form| {
            form == NameForm::Korean
                && mention.name.family.is_empty()
                && mention.name.given.chars().count() < 3
        };
        let forms = [NameForm::Korean, NameForm::Full, NameForm::Single];
        Self {
            usual: forms.into_iter().find(|&form| {
                mostly(&|mention| mention.name.form() == Some(form) && !is_short(mention, form))
            }),
            has_honorifics: mostly(&Mention::has_honorific),
            has_codes: mostly(&|mention| mention.had_code),
            has_remarks: mostly(&|mention| mention.is_remarked),
            has_commas: mostly(&|mention| !mention.name.family.is_empty()),
            is_verbatim: false,
        }
    }

    /// Whether little but a name is written like these.
    pub fn is_distinctive(&self) -> bool {
        matches!(self.usual, Some(NameForm::Korean | NameForm::Full))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.usual.is_some() && self.usual == other.usual
    }

    pub fn has_capitals(&self) -> bool {
        self.usual.is_some()
    }

    pub fn fits(&self, mention: &Mention) -> bool {
        let form = mention.name.form();
        form.is_some()
            && self.usual.is_none_or(|usual| form == Some(usual))
            && (self.has_codes || !mention.had_code)
            && (self.has_commas || mention.name.family.is_empty())
    }

    /// The people in a cell that should hold one, if it plainly holds several.
    pub fn several(&self, text: &str) -> Option<Vec<String>> {
        let names =
            Some(listed_names(text)).filter(|names| names.len() > 1 && !self.is_verbatim)?;
        // "Ash, Ann" is one pupil where that is usual, and "Ann\nAsh" may be a wrapped cell.
        let may_be_one = self.has_commas
            || self.usual.is_none()
            || (text.contains('\n') && !self.is_distinctive());
        let all_fit = !may_be_one && names.iter().all(|name| self.fits(&Mention::read(name)));
        (all_fit || names.iter().all(|name| is_korean_name(name))).then_some(names)
    }
}
