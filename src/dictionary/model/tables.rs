//! A language model as plain bytes, which the build script writes and the program uses in place.
//!
//! A *term* is one of the common words, whatever its spelling. Terms are numbered in the order of
//! their keys, like the index's words, so those under some keys are one range in every table.

use crate::dictionary::index::{Bytes, Table};

/// The numbers in a word's vector as context, and as many again as the word predicted.
pub(crate) const WIDTH: usize = 32;

/// The sizes of the lists in [`Tables::tiers`].
pub(crate) const TIERS: [usize; 6] = [128, 384, 1152, 3456, 10_368, 31_104];

pub(crate) struct Tables {
    /// For each spelling of the index: its term, or for a rare word `terms.len()` plus how far
    /// from the end its vector is. Rare words share the last vectors, so this fits two bytes.
    pub(crate) slots: Table<1>,
    /// Then a row for the boundary of a sentence, and one that closes the ranges and names the
    /// vector of an unknown word.
    pub(crate) terms: Table<4>,
    /// By last term, then earlier term. A last row closes the ranges.
    pub(crate) contexts: Table<3>,
    /// Three bytes for each term seen after a context: see `neural.rs`. By context, then term.
    pub(crate) followers: Bytes,
    /// The heaviest words in the order of their keys, once for each of [`TIERS`].
    pub(crate) tiers: Table<1>,
    /// Rows of `2 * WIDTH` signed bytes.
    pub(crate) vectors: Bytes,
    /// The network's layers: for each input, and then for the bias, a row of little-endian floats.
    pub(crate) first_layer: Bytes,
    pub(crate) second_layer: Bytes,
    /// Vectors of words drawn evenly by weight, whose mean lift stands in for that of all words.
    pub(crate) probes: Table<1>,
    /// Percentages, named in `neural.rs`.
    pub(crate) shares: Table<1>,
}
