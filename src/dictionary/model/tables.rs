//! A language model as plain bytes, which the build script writes and the program uses in place.
//!
//! A *term* is one of the common words, whatever its spelling. Terms are numbered in the order of
//! their keys, like the index's words, so those under some keys are one range in every table.

use super::super::index::{Bytes, Table, join_sections, split_sections};

/// The numbers in a word's vector as context, and as many again as the word predicted.
pub(crate) const WIDTH: usize = 32;

/// A probability is stored as one byte, its cost: -log2 of it, in this many steps to the bit.
pub(crate) const STEPS_PER_BIT: f32 = 4.0;

/// The sizes of the lists in [`Tables::tiers`].
pub(crate) const TIERS: [usize; 6] = [128, 384, 1152, 3456, 10_368, 31_104];

/// Columns of [`Tables::terms`].
pub(crate) mod term {
    /// The heaviest spelling.
    pub(crate) const WORD: usize = 0;
    /// Of all spellings together.
    pub(crate) const WEIGHT: usize = 1;
    pub(crate) const VECTOR: usize = 2;
    /// Of the contexts that end in this term.
    pub(crate) const FIRST_CONTEXT: usize = 3;
}

/// Columns of [`Tables::contexts`].
pub(crate) mod context {
    /// Zero for a context of one word, else one more than the term before that word.
    pub(crate) const EARLIER: usize = 0;
    /// The cost of the probability that is left to the shorter context.
    pub(crate) const REST: usize = 1;
    pub(crate) const FIRST_FOLLOWER: usize = 2;
}

/// Rows of [`Tables::shares`].
pub(crate) mod share {
    /// Of each probability, what comes from the network alone.
    pub(crate) const NETWORK: usize = 0;
    /// Of a text, what is the ends of its sentences.
    pub(crate) const END: usize = 1;
}

/// A term seen after a context, and the cost of the probability that this adds.
pub(crate) type Follower = [u8; 3];

pub(crate) struct Tables {
    /// For each spelling of the index: its term, or for a rare word `terms.len()` plus how far
    /// from the end its vector is. Rare words share the last vectors, so this fits two bytes.
    pub(crate) slots: Table<1>,
    /// Then a row for the boundary of a sentence, and one that closes the ranges and names the
    /// vector of an unknown word.
    pub(crate) terms: Table<4>,
    /// By last term, then earlier term. A last row closes the ranges.
    pub(crate) contexts: Table<3>,
    /// [`Follower`]s by context, then term.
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
    /// Percentages, named in [`share`].
    pub(crate) shares: Table<1>,
}

impl Tables {
    #[allow(dead_code, reason = "the build script calls it")]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        join_sections(&[
            self.slots.as_bytes(),
            self.terms.as_bytes(),
            self.contexts.as_bytes(),
            &self.followers,
            self.tiers.as_bytes(),
            &self.vectors,
            &self.first_layer,
            &self.second_layer,
            self.probes.as_bytes(),
            self.shares.as_bytes(),
        ])
    }

    /// Takes what [`Tables::to_bytes`] gave at build time, so the bytes are trusted.
    pub(crate) fn from_static(bytes: &'static [u8]) -> Tables {
        let [slots, terms, contexts, followers, tiers, vectors, first, second, probes, share] =
            split_sections(bytes);
        Tables {
            slots: Table::from_bytes(slots),
            terms: Table::from_bytes(terms),
            contexts: Table::from_bytes(contexts),
            followers,
            tiers: Table::from_bytes(tiers),
            vectors,
            first_layer: first,
            second_layer: second,
            probes: Table::from_bytes(probes),
            shares: Table::from_bytes(share),
        }
    }
}
