//! The sample inputs in `tests/cases`, and the lists of calls that go with them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::program::{NINEKEY, Run, Sandbox};

/// The path of a file or folder in `tests/cases`.
pub fn case(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(path)
}

/// One line of a `cases.jsonl`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    #[serde(default)]
    stdin: String,
    #[serde(default)]
    status: i32,
    /// The whole output.
    stdout: Option<String>,
    /// A part of the output.
    has: Option<String>,
    /// A part of standard error.
    says: Option<String>,
}

/// Makes each call of `cases.jsonl` in this folder of `tests/cases`, and reports all that fail.
pub fn check_cases(folder: &str) {
    let (sandbox, folder) = (Sandbox::new(), case(folder));
    let lines = fs::read_to_string(folder.join("cases.jsonl")).unwrap();
    assert!(!lines.is_empty());
    let mut failures = String::new();
    for line in lines.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        assert!(case.stdout.is_some() || case.has.is_some(), "no output is expected: {line}");
        let args: Vec<&str> = case.args.iter().map(String::as_str).collect();
        let run = Run::of(sandbox.command(NINEKEY, &args).current_dir(&folder), case.stdin);
        let is_right = run.status == case.status
            && case.stdout.is_none_or(|whole| run.out == whole)
            && case.has.is_none_or(|part| run.out.contains(&part))
            && case.says.is_none_or(|part| run.err.contains(&part));
        if !is_right {
            failures += &format!("{line}\n{run:#?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
