//! A mistake in `config.toml`.

use std::ops::Range;

use crate::input::excerpt;

/// What is wrong, and the bytes of the file that say it.
pub(super) struct Mistake(pub(super) Range<usize>, pub(super) String);

pub(super) fn unknown(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = impl Into<String>>,
) -> String {
    let known: Vec<String> = known.into_iter().map(Into::into).collect();
    format!("unknown {what} {}; use one of: {}", excerpt(name), known.join(", "))
}
