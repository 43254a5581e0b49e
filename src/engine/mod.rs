//! The engines: each turns presses into words by its own rule, and knows no terminal or file.

mod context;
mod effort;
#[cfg(feature = "cli")]
pub(crate) mod explain;
mod interface;
mod joining;
mod multitap;
mod pending;
mod scorer;
mod smart;
mod t2005;
mod t9;

pub use context::Context;
pub(crate) use effort::Effort;
pub use interface::{Candidate, CandidateKind, Engine, Outcome};
pub(crate) use multitap::PAUSE;
pub use multitap::{Digits, MultiTap};
#[cfg(feature = "model")]
pub(crate) use scorer::{Lookahead, NextWords, Readings, Scorer};
pub use smart::Smart;
pub(crate) use smart::lattice::Slot;
pub(crate) use smart::sentence::{Revision, UNSETTLED_WORDS};
pub use t9::T9;
pub use t2005::T2005;
#[cfg(feature = "cli")]
pub(crate) use {
    context::cased_after, explain::WordOdds, scorer::MAX_CONTEXT_BYTES,
    smart::slips::are_neighbours,
};
