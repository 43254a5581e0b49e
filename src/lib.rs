//! Predictive text for a phone keypad, and a phone number cleaner.

#![cfg_attr(not(feature = "cli"), allow(unused, reason = "only the program calls some internals"))]

#[cfg(feature = "cli")]
mod cli;
mod dictionary;
mod engine;
#[cfg(feature = "cli")]
mod file_kind;
#[cfg(fuzzing)]
#[path = "../fuzz/checks.rs"]
pub mod fuzz;
mod input;
mod keypad;
mod numbers;
mod phone;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod store;
#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use dictionary::{Dictionary, Pack};
pub use engine::{Candidate, CandidateKind, Digits, Engine, MultiTap, Outcome, Smart, T9, T2005};
pub use input::{Encoding, Error, ErrorKind, Progress, ReadOptions, Report, Skipped};
pub use keypad::{Case, Key, Language, Layout, LayoutError};
pub use numbers::{Cleaner, Invalid, Number, NumberType, Patterns, Region};
pub use phone::{Mode, Phone, Press, State};
