//! Predictive text for a phone keypad, and a phone number cleaner.

// The marked modules hold items that only the program calls. With the program built, the compiler
// reports any that nothing calls.
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod contacts;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod desktop;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod dictionary;
mod engine;
#[cfg(fuzzing)]
#[path = "../fuzz/checks.rs"]
pub mod fuzz;
mod input;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod keypad;
#[cfg(feature = "model")]
mod model;
mod numbers;
// Some items serve only `ninekey run`, which needs Unix.
#[cfg_attr(not(all(feature = "cli", unix)), allow(dead_code, unused_imports))]
mod phone;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod recognise;
#[cfg(all(feature = "cli", unix))]
mod run;
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod session;
#[cfg(feature = "cli")]
mod signals;
#[cfg(feature = "cli")]
mod store;
#[cfg(feature = "cli")]
mod tty;
#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use dictionary::{Dictionary, Pack};
pub use engine::{Candidate, CandidateKind, Digits, Engine, MultiTap, Outcome, Smart, T9, T2005};
pub use input::{Encoding, Error, ErrorKind, Progress, ReadOptions, Report, Skipped};
pub use keypad::{Case, Key, Language, Layout, LayoutError, Orientation};
pub use numbers::{
    Cleaner, Invalid, ListEvidence, ListVerdict, Notation, Number, NumberContext, NumberType,
    Patterns, Region, RowDoubt,
};
pub use phone::{Mode, Phone, Press, State};
pub use session::{
    Command, Commit, Host, KeyOrigin, KeypadState, Options, Page, ProgramKey, Reply, Scheme,
    Session, View,
};
