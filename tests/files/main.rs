//! Dictionary files and saved data, through the real binary.

#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../common/mod.rs"]
pub mod common;

mod check;
mod credits;
mod dictionaries;
#[cfg(unix)]
mod durability;
mod languages;
mod limits;
mod punctuation;
mod word_lists;
mod words;
mod writing;

use std::fs;

use common::{Run, Sandbox};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
