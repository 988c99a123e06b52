//! Reading the options of a request.

use super::spec::{Fallback, Opt};
use super::values::Values;
use crate::base::finding::{Finding, Findings};
use crate::base::limits;
use crate::draw::text::typesetter::Typesetter;

/// A bad value is recorded, and read as if it had not been given.
pub(crate) struct Checker<'a> {
    pub values: &'a Values,
    pub findings: &'a mut Findings,
    pub text: &'a Typesetter,
}

impl Checker<'_> {
    pub fn given<T>(&mut self, option: &Opt<T>) -> Option<T> {
        self.findings.keep(option.read(self.values.texts(option).last()?))
    }

    /// For an option that is declared with a value to fall back on.
    pub fn value<T>(&mut self, option: &Opt<T>) -> T {
        let fallback = || match option.spec.fallback {
            Fallback::Value(typed) => option.read(typed).ok(),
            _ => None,
        };
        self.given(option).or_else(fallback).expect("the option has a good default")
    }

    /// A list, without repeats, or `None` if it has nothing good in it.
    pub fn list<T: PartialEq>(&mut self, option: &Opt<T>) -> Option<Vec<T>> {
        let words = self.values.texts(option).iter().flat_map(|list| list.split(','));
        let mut values = Vec::new();
        for word in words.take(limits::CONFIG_ITEMS) {
            let value = self.findings.keep(option.read(word));
            values.extend(value.filter(|value| !values.contains(value)));
        }
        Some(values).filter(|values| !values.is_empty())
    }

    /// A user's words, tidied, if there are any, they are short enough and they can be printed.
    pub fn words<T>(&mut self, option: &Opt<T>, typed: &str, limit: usize) -> Option<String> {
        self.keep(option, self.text.accept(typed, limit)).filter(|words| !words.is_empty())
    }

    pub fn keep<T, U>(&mut self, option: &Opt<T>, result: Result<U, Finding>) -> Option<U> {
        self.findings.keep(result.map_err(|finding| finding.in_option(option.spec.name)))
    }

    pub fn refuse<T>(&mut self, option: &Opt<T>, finding: Finding) {
        self.findings.refuse(finding.in_option(option.spec.name));
    }
}
