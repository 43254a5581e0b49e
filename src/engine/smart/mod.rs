//! Smart mode: words ranked by their context, a suggestion, corrections and revisions.

mod cache;
mod candidates;
mod engine;
#[cfg(feature = "cli")]
mod explanation;
mod lookahead;
mod odds;
#[cfg(test)]
#[cfg(feature = "cli")]
mod scorer_tests;
mod sentence;
mod slips;
mod suggestion;
#[cfg(test)]
mod tests;
mod user_counts;
mod word;

pub use engine::Smart;
#[cfg(feature = "cli")]
pub(crate) use explanation::WordOdds;
pub(crate) use sentence::{Revision, Slot, UNSETTLED_WORDS};
#[cfg(feature = "cli")]
pub(crate) use slips::are_neighbours;
