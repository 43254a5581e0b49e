//! The words that are open to revision.

use crate::keypad::Key;

/// How many entered words stay open to revision. A word that is further back has had two words
/// of evidence, and those have had theirs.
pub(crate) const UNSETTLED_WORDS: usize = 4;

/// An entered word that is not settled yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    /// The keys as they were pressed.
    pub(crate) keys: Vec<Key>,
    /// As it now stands in the text.
    pub(crate) word: String,
    /// The spaces and marks between it and the next word, or the cursor.
    pub(crate) after: String,
    /// The writer chose the word, so it is only context for its neighbours.
    pub(crate) is_fixed: bool,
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
