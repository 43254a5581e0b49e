//! What the program says on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Starts each line.
pub(crate) const PREFIX: &str = "ninekey: ";

/// Unlike `eprintln!`, it does not panic when standard error is closed.
pub(crate) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{PREFIX}{message}");
}
