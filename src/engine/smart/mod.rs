//! Smart mode: words ranked by their context, a suggestion, corrections and revisions.

mod cache;
mod candidates;
mod engine;
mod explanation;
mod lookahead;
mod odds;
#[cfg(test)]
mod scorer_tests;
mod sentence;
mod slips;
mod suggestion;
#[cfg(test)]
mod tests;
mod user_counts;
mod word;

pub use engine::Smart;
pub(crate) use explanation::WordOdds;
pub(crate) use sentence::{Revision, Slot, UNSETTLED_WORDS};
pub(crate) use slips::are_neighbours;
