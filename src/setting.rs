//! The values of options, kept as they were typed until a [`Checker`] reads them. Flags, config keys and
//! form fields therefore share one validation, which finds every problem and not only the first.

use std::ffi::OsStr;
use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::ValueEnum;
use clap::builder::{PossibleValue, TypedValueParser, ValueParserFactory};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::diag::{Findings, Problem, quote, suggest};
use crate::limits;
use crate::text::Typesetter;

/// A number or a word. In JSON it may be either.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Typed(pub String);

impl From<String> for Typed {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl Serialize for Typed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.parse::<serde_json::Number>() {
            Ok(number) if number.to_string() == self.0 => number.serialize(serializer),
            _ => self.0.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Typed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(text) => Ok(Self(text)),
            Value::Number(number) => Ok(Self(number.to_string())),
            _ => Err(de::Error::custom("expected a word or a number")),
        }
    }
}

/// One of the values of `T`. Help and completions list them, but any word gets through to the check.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Choice<T>(Typed, #[serde(skip)] PhantomData<T>);

impl<T> Choice<T> {
    fn new(word: &str) -> Self {
        Self(Typed(word.into()), PhantomData)
    }
}

impl<T: ValueEnum + Send + Sync + 'static> ValueParserFactory for Choice<T> {
    type Parser = Self;

    fn value_parser() -> Self {
        Self::new("")
    }
}

impl<T: ValueEnum + Send + Sync + 'static> TypedValueParser for Choice<T> {
    type Value = Self;

    fn parse_ref(&self, _: &clap::Command, _: Option<&clap::Arg>, value: &OsStr) -> Result<Self, clap::Error> {
        Ok(Self::new(&value.to_string_lossy()))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::value_variants().iter().filter_map(T::to_possible_value)))
    }
}

/// The word that stands for a value on the command line.
pub(crate) fn word(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// Every option in a group, by name.
pub(crate) fn entries(options: &impl Serialize) -> serde_json::Map<String, Value> {
    match serde_json::to_value(options) {
        Ok(Value::Object(map)) => map,
        _ => serde_json::Map::new(),
    }
}

/// The options in a group that were given.
pub(crate) fn given(options: &impl Serialize) -> serde_json::Map<String, Value> {
    let mut map = entries(options);
    map.retain(|_, value| !(value.is_null() || *value == false || value.as_array().is_some_and(Vec::is_empty)));
    map
}

/// Reads options by name. A bad value is recorded and read as if it had not been given.
pub(crate) struct Checker<'a> {
    pub findings: &'a mut Findings,
    pub text: &'a Typesetter,
}

impl Checker<'_> {
    pub fn keep<T>(&mut self, option: &str, result: Result<T, Problem>) -> Option<T> {
        self.findings.keep(result.map_err(|problem| problem.in_option(option)))
    }

    pub fn refuse(&mut self, option: &str, message: impl Into<String>, hint: impl Into<String>) {
        self.findings.refuse(Problem::new(message, hint).in_option(option));
    }

    pub fn choice<T: ValueEnum>(&mut self, option: &str, typed: &Option<Choice<T>>) -> Option<T> {
        let typed = &typed.as_ref()?.0.0;
        let read = T::from_str(typed.trim(), true).map_err(|_| {
            let words: Vec<String> = T::value_variants().iter().map(word).collect();
            unknown(typed, &words.iter().map(String::as_str).collect::<Vec<_>>())
        });
        self.keep(option, read)
    }

    /// A list, without repeats, or `None` if it has nothing good in it.
    pub fn choices<T: ValueEnum + PartialEq>(&mut self, option: &str, typed: &[Choice<T>]) -> Option<Vec<T>> {
        let mut values = Vec::new();
        for word in typed.iter().flat_map(|choice| choice.0.0.split(',')).take(limits::CONFIG_ITEMS) {
            let value = self.choice(option, &Some(Choice::new(word))).filter(|value| !values.contains(value));
            values.extend(value);
        }
        Some(values).filter(|values| !values.is_empty())
    }

    pub fn number<N: FromStr + PartialOrd + Display>(
        &mut self,
        option: &str,
        typed: &Option<Typed>,
        limits: RangeInclusive<N>,
    ) -> Option<N> {
        let typed = &typed.as_ref()?.0;
        let read = typed.trim().parse().ok().filter(|number| limits.contains(number)).ok_or_else(|| {
            let kind = if "0.5".parse::<N>().is_ok() { "a number" } else { "a whole number" };
            let range = format!("{} to {}", limits.start(), limits.end());
            Problem::new(
                format!("{} is not {kind} within the limits of {range}", quote(typed)),
                format!("give {kind} from {range}"),
            )
        });
        self.keep(option, read)
    }

    /// A user's words, tidied, if they are short enough and can be printed.
    pub fn words(&mut self, option: &str, typed: &str, limit: usize) -> Option<String> {
        self.keep(option, self.text.accept(typed, limit))
    }
}

/// A word that is not among those allowed.
pub(crate) fn unknown(typed: &str, allowed: &[&str]) -> Problem {
    let hint = suggest(typed, allowed.iter().copied(), &format!("use one of {}", allowed.join(", ")));
    Problem::new(format!("{} is not a choice here", quote(typed)), hint)
}
