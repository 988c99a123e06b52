//! Reading options from JSON.

use serde_json::Value;

use super::spec::{Spec, Takes};
use super::team::TeamOption;
use super::values::{Given, Values};
use crate::base::inputs::too_large;
use crate::base::limits;
use crate::base::problem::{Error, Findings, Problem};
use crate::base::typed::{quote, suggest};

pub(crate) const CONFIG_VERSION: u64 = 1;

impl Values {
    /// `source` names the file in messages, and `known` is every option that there is.
    pub fn read(bytes: &[u8], source: &str, known: &[&'static Spec]) -> Result<Self, Error> {
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(too_large(source, limits::FILE_BYTES).into());
        }
        // This follows a byte order mark, as Windows writes one.
        let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
        if damaged {
            return Err(Problem::new("this is not UTF-8 text", "save it as UTF-8")
                .at(source)
                .into());
        }
        let value = serde_json::from_str(&text).map_err(|error| {
            let hint = "look there for a stray or missing comma, quote or bracket";
            Problem::new(format!("this is not valid JSON: {error}"), hint).at(source)
        })?;
        Self::from_json(value, source, known)
    }

    pub fn from_json(value: Value, source: &str, known: &[&'static Spec]) -> Result<Self, Error> {
        let start = format!(
            "start the file with {{ \"version\": {CONFIG_VERSION}, or write one with --save-config"
        );
        let Value::Object(mut entries) = value else {
            return Err(Problem::new("this is not a JSON object", start).at(source).into());
        };
        let items = |value: &Value| value.as_array().map_or(0, Vec::len);
        if entries
            .values()
            .map(items)
            .chain([entries.len()])
            .any(|count| count > limits::CONFIG_ITEMS)
        {
            let message =
                format!("it has a list of more than the limit of {} items", limits::CONFIG_ITEMS);
            return Err(Problem::new(message, "teams for many boards belong in a roster")
                .at(source)
                .into());
        }
        let mut findings = Findings::default();
        match entries.remove("version").map(|version| version.as_u64()) {
            Some(Some(CONFIG_VERSION)) => {}
            Some(Some(later)) if later > CONFIG_VERSION => {
                let message = format!(
                    "this is version {later}, and this yutkit reads version {CONFIG_VERSION}"
                );
                return Err(Problem::new(message, "install a newer yutkit").at(source).into());
            }
            _ => findings.refuse(
                Problem::new(format!("\"version\" must be {CONFIG_VERSION}"), start).at(source),
            ),
        }
        let mut values = Self::default();
        for (key, value) in entries {
            let read = spec_of(&key, known).and_then(|spec| Ok((spec, given(spec, value)?)));
            if let Some((spec, given)) =
                findings.keep(read.map_err(|problem| problem.at(source).beside(&key)))
            {
                values.set(spec, given);
            }
        }
        findings.settle()?;
        Ok(values)
    }
}

fn spec_of(key: &str, known: &[&'static Spec]) -> Result<&'static Spec, Problem> {
    let name = key.replace('_', "-");
    known.iter().copied().find(|spec| spec.name == name).ok_or_else(|| {
        let names = known.iter().map(|spec| spec.name);
        let hint = suggest(key, names, "use the long name of a flag, without its dashes");
        Problem::new(format!("unknown key {}", quote(key)), hint)
    })
}

/// A null, a false and an empty list are no value, and a lone value is a list of one.
fn given(spec: &Spec, value: Value) -> Result<Option<Given>, Problem> {
    let mistyped = || {
        let hint = format!("give it what --{} takes; --save-config writes an example", spec.name);
        Problem::new(format!("{} has the wrong kind of value", quote(spec.name)), hint)
    };
    let text = |value: Value| match value {
        Value::String(text) => Ok(text),
        Value::Number(number) if spec.takes.allows_numbers() => Ok(number.to_string()),
        _ => Err(mistyped()),
    };
    let items = match value {
        Value::Null => return Ok(None),
        Value::Array(items) if spec.takes.repeats() => items,
        lone => vec![lone],
    };
    Ok(match spec.takes {
        _ if items.is_empty() => None,
        Takes::Nothing => items[0].as_bool().ok_or_else(mistyped)?.then_some(Given::On),
        Takes::Path => Some(Given::Path(items[0].as_str().ok_or_else(mistyped)?.into())),
        Takes::Teams => Some(Given::Teams(
            items.into_iter().map(TeamOption::from_json).collect::<Result<_, _>>()?,
        )),
        _ => Some(Given::Texts(items.into_iter().map(text).collect::<Result<_, _>>()?)),
    })
}
