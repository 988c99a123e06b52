//! The options of one request, kept as they were typed until they are checked. Flags, config keys
//! and form fields therefore share one check, which finds every problem and not only the first.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::spec::{Opt, OptionGroup, Spec};
use super::team::TeamOption;

#[derive(Debug, Clone)]
pub(crate) enum Given {
    On,
    /// One, unless the option repeats or takes a list.
    Texts(Vec<String>),
    /// Apart from text, which cannot hold every name that a file may have.
    Path(PathBuf),
    Teams(Vec<TeamOption>),
    Json(serde_json::Value),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Values(BTreeMap<&'static str, (&'static Spec, Given)>);

impl Values {
    /// `None` takes the option away.
    pub fn set(&mut self, spec: &'static Spec, given: Option<Given>) {
        match given {
            Some(given) => self.0.insert(spec.name, (spec, given)),
            None => self.0.remove(spec.name),
        };
    }

    /// In the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Spec, &Given)> {
        self.0.values().map(|(spec, given)| (*spec, given))
    }

    /// The names of the options of one group that were given.
    pub fn given_in(&self, group: &'static OptionGroup) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied().filter(|name| group.has(name))
    }

    fn get<T>(&self, option: &Opt<T>) -> Option<&Given> {
        self.0.get(option.spec.name).map(|(_, given)| given)
    }

    pub fn has<T>(&self, option: &Opt<T>) -> bool {
        self.get(option).is_some()
    }

    pub fn texts<T>(&self, option: &Opt<T>) -> &[String] {
        if let Some(Given::Texts(texts)) = self.get(option) { texts } else { &[] }
    }

    pub fn path<T>(&self, option: &Opt<T>) -> Option<&Path> {
        if let Some(Given::Path(path)) = self.get(option) { Some(path) } else { None }
    }

    pub fn teams<T>(&self, option: &Opt<T>) -> &[TeamOption] {
        if let Some(Given::Teams(teams)) = self.get(option) { teams } else { &[] }
    }

    pub fn json<T>(&self, option: &Opt<T>) -> Option<&serde_json::Value> {
        if let Some(Given::Json(value)) = self.get(option) { Some(value) } else { None }
    }

    pub fn without(&self, names: &[&str]) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|name, _| !names.contains(name));
        kept
    }

    /// These options, and the config's wherever these are silent.
    pub fn over(self, mut config: Self) -> Self {
        config.0.extend(self.0);
        config
    }

    /// Passes every file's name through `change`.
    pub fn change_paths(&mut self, change: impl Fn(&Path) -> PathBuf) {
        for (_, given) in self.0.values_mut() {
            match given {
                Given::Path(path) if !is_standard_stream(path) => *path = change(path.as_path()),
                Given::Teams(teams) => teams.iter_mut().for_each(|team| team.change_path(&change)),
                _ => {}
            }
        }
    }
}

/// Whether a path is `-`, which stands for standard input or output.
pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn names_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}
