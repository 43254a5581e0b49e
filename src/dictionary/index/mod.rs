//! The word index: a tree of keys over words sorted by their keys.
//!
//! Each node stores the answers that would otherwise need a walk over its words: T9's candidates
//! in order, the number of words, the heaviest one. The tree stops where a few spellings
//! are left, since looking at those is as quick as a node and takes no space. So a press costs the
//! same in any dictionary. All of it is plain bytes, which the build script writes for the built-in
//! dictionaries and the program uses in place.

mod build;
mod query;
mod ranking;
mod table;
mod words;

pub(crate) use build::Index;
#[cfg(feature = "cli")]
pub(crate) use build::keep_least;
pub(crate) use query::{Branch, split_sections};
pub(crate) use ranking::{Part, Prefix, rank};
pub(crate) use table::{Bytes, Table};
pub(crate) use words::{MAX_LETTERS, Record, WordError, WordId, WordTable, partition_point};
