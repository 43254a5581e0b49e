//! Patterns: ranges of numbers with their owners, indexed for matching.

#[cfg(feature = "cli")]
mod check;
mod findings;
mod pattern;
mod read;
mod set;
#[cfg(feature = "cli")]
mod sources;
mod tables;
mod trie;

pub(crate) use pattern::Pattern;
pub use set::Patterns;
pub(crate) use trie::PatternEntry;
#[cfg(feature = "cli")]
pub(crate) use {
    check::check_patterns,
    pattern::{Shape, parse_line as parse_pattern_line},
    read::is_pattern_file,
    sources::PatternSources,
};
