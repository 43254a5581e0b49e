//! Reads the last few words of a sentence together, so that later words put earlier ones right.
//!
//! Each word has a few readings: words on its keys, and words one slip away. A beam search finds
//! the likeliest way through them. A reading that would change the text pays a price, so a word
//! changes only on clear evidence and does not flip back and forth.

mod cache;
mod lattice;
mod rivals;
mod search;
#[cfg(test)]
mod tests;

pub(super) use cache::Cache;
use lattice::Lattice;

use super::Smart;
use crate::engine::Context;
use crate::keypad::Key;

/// How many entered words stay open to revision. A word that is further back has had two words
/// of evidence, and those have had theirs.
pub(crate) const UNSETTLED_WORDS: usize = 4;

/// An entered word that is not settled yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    /// The keys as they were pressed.
    pub(crate) keys: Vec<Key>,
    /// The present spelling, in any case.
    pub(crate) word: String,
    /// The writer chose the word, so it is only context for its neighbours.
    pub(crate) is_pinned: bool,
}

/// A word that the sentence shows to be another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Revision {
    pub(crate) position: usize,
    /// As the dictionary spells it.
    pub(crate) word: String,
    /// The word is one slip away from the keys.
    pub(crate) is_correction: bool,
}

impl Smart {
    /// The words of a window that should change. The window follows the settled text `before` and
    /// lies within one sentence, which it closes if `has_ended`. The pending keys play no part.
    pub(crate) fn revise(&self, before: &str, window: &[Slot], has_ended: bool) -> Vec<Revision> {
        if window.iter().all(|slot| slot.is_pinned) {
            return Vec::new();
        }
        let (dictionary, context) = (&self.trail.dictionary, Context::of(before));
        let lattice = Lattice::new(dictionary, &self.learned, &self.cache, &context, window);
        let best = search::likeliest(&lattice, has_ended).into_iter().enumerate();
        let changed = best.filter(|(_, reading)| !reading.is_present);
        let revisions = changed.map(|(position, reading)| Revision {
            position,
            word: lattice.text(reading),
            is_correction: reading.is_correction,
        });
        revisions.collect()
    }
}
