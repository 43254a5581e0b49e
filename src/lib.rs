//! Predictive text for a phone keypad, and a phone number cleaner.

#[cfg(feature = "cli")]
mod cli;
mod input;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use input::{Encoding, Error, ErrorKind, Progress, ReadOptions, Report, Skipped};
