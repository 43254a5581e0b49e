//! Patterns: ranges of numbers with their owners, indexed for matching.

#[cfg(feature = "cli")]
mod check;
mod pattern;
mod read;
mod set;
#[cfg(feature = "cli")]
mod sources;
mod tables;
mod trie;

pub(crate) use pattern::{Pattern, Shape};
pub use set::Patterns;
pub(crate) use trie::{Listed, PatternEntry};
#[cfg(feature = "cli")]
pub(crate) use {
    check::check_patterns, pattern::parse_line as parse_pattern_line, read::is_pattern_file,
    sources::PatternSources,
};
