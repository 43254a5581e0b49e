//! Phone numbers, through the library and the real binary.

#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../common/mod.rs"]
pub mod common;

mod accuracy;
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
mod only_copy;
mod pastes;
mod pattern_files;
mod workbooks;

use common::{Run, case, run, run_in, run_with, seeded};
use ninekey::{Cleaner, Patterns};

/// With the built-in patterns. An empty `region` is none.
fn world(region: &str) -> Cleaner {
    Cleaner::new(Patterns::builtin(), (!region.is_empty()).then(|| region.parse().unwrap()))
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
