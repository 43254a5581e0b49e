//! The real binary on a real terminal.

#![cfg(all(unix, feature = "cli"))]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../common/mod.rs"]
pub mod common;

mod edit;
mod faults;
mod in_use;
mod input;
mod leaving;
mod menu;
mod numbers;
mod practice;
mod pty;
mod run;
mod saved;
