//! A context model that is counted from any text, however small.
//!
//! A text of another kind than messages says little about how common a word is, but much about
//! which words go together. So the word list gives the probabilities, and the text only multiplies
//! them by factors of the form `(seen + prior) / (expected + prior)`, which stay near one until
//! there is evidence. Where the text lacks a pair of words, their endings stand in for them, and
//! those carry much of an inflected language's grammar.

mod counts;
mod endings;
mod factors;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod train;

pub(super) use factors::{Counted, State};
#[cfg(feature = "cli")]
pub(crate) use train::train;
