//! Predictive text for a phone keypad, and a phone number cleaner.

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
