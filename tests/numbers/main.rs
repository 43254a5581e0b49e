//! Phone numbers, through the library and the real binary.

#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod cases;
mod clean;
mod columns;
mod command;
mod contacts;
mod find;
mod generated;
mod guesses;
mod judge;
mod kinds;
mod matching;
mod pastes;
mod pattern_files;
mod workbooks;

use std::path::{Path, PathBuf};

use ninekey::{Cleaner, Patterns};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    /// One field of each line of `--format json`, with `-` for null.
    fn column(&self, name: &str) -> Vec<String> {
        let objects = self.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        objects.map(|object| object.get(name).unwrap().as_str().unwrap_or("-").into()).collect()
    }
}

fn case(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(path)
}

/// Runs in a new folder that holds `files`. The arguments are split at spaces.
fn run_with(files: &[(&str, &[u8])], args: &str, input: impl Into<Vec<u8>>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    run_in(folder.path(), args, input)
}

fn run_in(folder: &Path, args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninekey"));
    command.args(args.split(' ')).current_dir(folder).env("NINEKEY_HOME", folder);
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    run_with(&[], args, input)
}

/// With the built-in patterns. An empty `region` is none.
fn world(region: &str) -> Cleaner {
    Cleaner::new(Patterns::builtin(), (!region.is_empty()).then(|| region.parse().unwrap()))
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
