//! The engines, the phone, and the commands `type` and `judge`.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../common/mod.rs"]
pub mod common;

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod explain;
mod literal;
mod presses;
