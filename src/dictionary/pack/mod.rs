//! A language as one value: its layout, words, context model, blocked words, emoji and credits.

pub(super) mod archive;
mod builtin;
#[cfg(feature = "cli")]
mod compress;
mod contents;
#[cfg(any(test, fuzzing))]
pub(crate) mod damage;
mod emoji;
mod entries;
pub(super) mod expand;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod writer;

pub use contents::Pack;
pub(crate) use emoji::Emoji;
#[cfg(feature = "cli")]
pub(crate) use writer::{ModelSource, PackSources};
