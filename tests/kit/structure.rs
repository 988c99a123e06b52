//! The shape of the code, as docs/architecture.md tells it.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use crate::support::*;

/// Each file's module path, and its text without its tests.
fn modules() -> BTreeMap<String, String> {
    let module = |(path, text): (String, String)| {
        let name = path.strip_prefix("src/")?.strip_suffix(".rs")?.replace('/', "::");
        let code = Regex::new(r"\n#\[cfg\((all\()?test").unwrap().split(&text).next()?.to_owned();
        (name.contains("::") && !name.ends_with("::tests")).then_some((name, code))
    };
    sources("src", "rs").into_iter().filter_map(module).collect()
}

/// The files that each file names.
fn uses() -> BTreeMap<String, BTreeSet<String>> {
    let modules = modules();
    let paths = Regex::new(r"\b(crate|super)((?:::[\w*]+)*)(?:::\{([^}]*)\})?").unwrap();
    let used_by = |(name, code): (&String, &String)| {
        let folder = name.rsplit_once("::").unwrap().0;
        let named = paths.captures_iter(code).flat_map(|found| {
            let stem = format!("::{}{}", if &found[1] == "super" { folder } else { "" }, &found[2]);
            let leaves = found.get(3).map_or("", |list| list.as_str()).split(',');
            let whole = |leaf: &str| format!("{}::{}::", stem.trim_start_matches(':'), leaf.trim());
            leaves.map(whole).collect::<Vec<_>>()
        });
        // `cell::*` stands for every file in that folder.
        let is_named = |file: &str, path: &str| {
            let folder = file.rsplit_once("::").unwrap().0;
            path.starts_with(&format!("{file}::")) || path.starts_with(&format!("{folder}::*"))
        };
        let named: Vec<String> = named.collect();
        let used = modules.keys().filter(|file| named.iter().any(|path| is_named(file, path)));
        (name.clone(), used.filter(|file| *file != name).cloned().collect())
    };
    modules.iter().map(used_by).collect()
}

#[test]
fn each_folder_uses_only_those_above_it_in_the_tour() {
    let tour = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    let place = |file: &str| {
        let folder = file.split("::").next().unwrap();
        tour.find(&format!("\n| `{folder}` |")).unwrap_or_else(|| panic!("the tour lacks {folder}"))
    };
    let game = |file: &str| {
        GAMES.iter().position(|game| file.starts_with(&format!("games::{}::", game.name)))
    };
    for (file, used) in uses() {
        for other in used {
            assert!(place(&other) <= place(&file), "{file} uses {other}");
            assert!(
                game(&other).is_none_or(|its| game(&file) == Some(its) || file == "games::list")
            );
        }
    }
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let mut left = uses();
    assert!(left.values().flatten().count() > 3 * left.len());
    loop {
        let before: BTreeSet<String> = left.keys().cloned().collect();
        let wanted: BTreeSet<String> = left.values().flatten().cloned().collect();
        left.retain(|file, used| wanted.contains(file) && !used.is_disjoint(&before));
        if left.len() == before.len() {
            return assert_eq!(before, BTreeSet::new());
        }
    }
}

/// The formatters leave comments and long strings alone.
#[test]
fn no_line_of_code_is_over_100_columns() {
    let kinds = ["rs", "js", "css", "html", "py"];
    let folders = ["src", "tests/kit", "templates", "benches"];
    let files =
        folders.into_iter().flat_map(|folder| kinds.map(|kind| sources(folder, kind))).flatten();
    let long = |(path, text): (String, String)| {
        let numbers = (1..).zip(text.lines()).filter(|(_, line)| line.chars().count() > 100);
        numbers.map(|(number, _)| format!("{path}:{number}")).collect::<Vec<_>>()
    };
    assert_eq!(files.flat_map(long).collect::<Vec<_>>(), [""; 0]);
}
