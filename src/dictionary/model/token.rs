//! What a context is made of.

use crate::dictionary::index::WordId;

/// A word of a context, as a model knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    /// Before the first word of the sentence.
    Start,
    /// An id among the model's own words.
    Word(WordId),
    Unknown,
}
