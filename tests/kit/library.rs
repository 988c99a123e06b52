//! A program that uses every public item of the first release. It must go on compiling as it is.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use yutkit::{Error, Options, Output, OutputFile, Problem, Roster, batch, make, run};

fn first_problem(json: &str) -> Problem {
    let error = Options::from_json(json).and_then(|options| make(&options)).unwrap_err();
    error.clone().problems()[0].clone()
}

#[test]
fn kits_are_made_and_reported() {
    let Output { files, report, warnings, .. } = make(&Options::default().clone()).unwrap().clone();
    let OutputFile { path, bytes, .. } = files[0].clone();
    assert_eq!((path, &bytes[..4]), (PathBuf::from("yut-kit.pdf"), &b"%PDF"[..]));
    assert_eq!(warnings, Vec::<Problem>::new());

    let roster = Roster::new(Path::new("report.json"), report.into_bytes());
    let again = batch(&Options::default(), std::slice::from_ref(&roster)).unwrap();
    let report: serde_json::Value = serde_json::from_str(&again.report).unwrap();
    assert_eq!(report["kits"][0]["teams"].as_array().unwrap().len(), 4);
}

#[test]
fn a_problem_can_be_shown_saved_and_raised() {
    let problem = first_problem(r#"{ "version": 1, "team": ["A:nocolour"] }"#);
    let Problem { message, hint, .. } = problem.clone();
    assert_eq!(problem.to_string(), format!("{message}\n  hint: {hint}"));
    assert_eq!(serde_json::to_value(&problem).unwrap()["hint"], hint);

    let error = Error::from(problem.clone());
    assert_eq!(error.problems(), std::slice::from_ref(&problem));
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert_eq!(boxed.to_string(), format!("error: {problem}"));
}

#[test]
fn the_command_can_be_run() {
    assert_eq!(run(["yutkit", "--version"]), ExitCode::SUCCESS);
}
