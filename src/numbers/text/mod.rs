//! What the characters of a written number say, with no knowledge of which numbers exist.

mod dates;
mod extension;
mod fold;
mod folded;
mod links;
pub(super) mod neighbours;
pub(super) mod plain;
mod span;
pub(super) mod spreadsheet;
mod written;

pub(crate) use dates::is_date;
pub(crate) use extension::with_extension;
pub(crate) use fold::{fold, fold_char};
pub(crate) use folded::Folded;
pub(crate) use links::{Wrapping, links};
pub(crate) use neighbours::{LABELS, glued_after, glued_before};
pub(crate) use span::{MIN_DIGITS, Span};
pub(crate) use written::{Extension, ExtensionKind, WrittenNumber};
#[cfg(feature = "cli")]
pub(crate) use {
    fold::visible, folded::looks_like_number, links::SCHEMES, neighbours::CONJUNCTIONS,
};

/// The digits that `text` begins with, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `word` is among the `known` ones, in any letter case.
pub(super) fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.contains(&word.to_lowercase().as_str())
}

/// Where `part`, which is a slice of `text`, lies in it.
pub(super) fn range_in(text: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
