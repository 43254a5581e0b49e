//! What is learned from the words that the user enters.

mod counts;
mod tallies;
mod tally;

pub(crate) use counts::{ContextKeys, Learned};
