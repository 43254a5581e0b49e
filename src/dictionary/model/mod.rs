//! Context models: how likely each word, and the end of the sentence, is after two words.
//!
//! A kind of model gives four things, in the ids of its own words: a state for a context, the
//! probability of a word and of the end in that state, and the words worth trying as a suggestion.
//! The probabilities of all words and of the end add up to one in every state, so that readings of
//! a sentence that pass through different contexts can be compared.

mod counted;
mod forecast;
mod kinds;
mod network;
mod neural;
pub(super) mod tables;
mod token;
pub(super) mod trained;

#[cfg(feature = "cli")]
pub(super) use counted::train;
pub(crate) use forecast::Forecast;
pub(super) use kinds::{MixedLanguage, Model};
pub(crate) use token::Token;
