//! Predictive text for a phone keypad, and a phone number cleaner.
//!
//! This is the library behind the `ninekey` program. With `default-features = false` it needs no
//! terminal crate. It reads no clock and starts no thread, and its built-in data is in the binary.
//!
//! # Typing
//!
//! Use the highest of these that fits:
//!
//! - A [`Session`] is a whole keypad, with its menu, languages and options. It takes a key and the
//!   time, and gives a [`View`] to draw. Every front end of the program drives one.
//! - A [`Phone`] is the text and what each [`Press`] does to it: modes, capitals and punctuation.
//! - An [`Engine`] turns keys into one word. [`T9`] and [`T2005`] keep to the classic rules,
//!   [`Smart`] reads the context, and [`MultiTap`] spells.
//!
//! Each needs a [`Dictionary`]: a built-in one, a language's [`Pack`], or your own words on a
//! [`Layout`].
//!
//! ```
//! use std::time::Duration;
//! use ninekey::{Dictionary, KeyOrigin, Language, Mode, Options, Session};
//!
//! let options = Options { mode: Mode::Smart, ..Options::default() };
//! let mut session = Session::new(Dictionary::builtin(Language::English), options);
//! for key in "842651".chars() {
//!     session.key(key, KeyOrigin::Keypad, Duration::ZERO);
//! }
//! assert_eq!(session.phone().text(), "Thank ");
//! assert_eq!(session.view().suggestion.as_deref(), Some("you"));
//! ```
//!
//! # Phone numbers
//!
//! A [`Cleaner`] reads a written number by [`Patterns`] and a [`Region`], and gives a [`Number`]
//! or the reason why it is [`Invalid`]. A reading may be a guess, which you should show to the
//! user and not write over their data.
//!
//! ```
//! use ninekey::{Cleaner, Patterns};
//!
//! let cleaner = Cleaner::new(Patterns::builtin(), "DE".parse().ok());
//! let number = cleaner.clean("030 / 123 456").unwrap();
//! assert_eq!(number.e164(), "+4930123456");
//! assert!(number.is_safe_to_write());
//! assert!(!cleaner.clean("447400123456").unwrap().is_safe_to_write());
//! ```
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | The program: its commands, its screen and saved data |
//! | `model` | The program's optional language model |
//! | `desktop` | The program's input method for Linux |
//! | `full` | `model` and `desktop` |

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod contacts;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod desktop;
mod dictionary;
mod engine;
#[cfg(fuzzing)]
#[path = "../fuzz/checks.rs"]
pub mod fuzz;
mod input;
mod keypad;
#[cfg(feature = "model")]
mod model;
mod numbers;
mod phone;
#[cfg(feature = "cli")]
mod practice;
#[cfg(feature = "cli")]
mod recognise;
#[cfg(all(feature = "cli", unix))]
mod run;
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
mod warning;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use dictionary::{Dictionary, Pack};
pub use engine::{
    Candidate, CandidateKind, Context, Digits, Engine, MultiTap, Outcome, Smart, T9, T2005,
};
pub use input::{Encoding, Error, ErrorKind, Progress, ReadOptions, Report, Skipped};
pub use keypad::{Case, Key, Language, Layout, LayoutError, Orientation};
pub use numbers::{
    Cleaner, Invalid, ListEvidence, ListVerdict, Notation, Number, NumberContext, NumberType,
    Patterns, Region, RowDoubt,
};
pub use phone::{Change, Mode, Motion, Phone, Press, State};
pub use session::{
    Command, Commit, Host, KeyOrigin, KeypadState, Options, Page, ProgramKey, Reply, Scheme,
    Session, View,
};
