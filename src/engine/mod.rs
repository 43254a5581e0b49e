//! The engines: each turns presses into words by its own rule, and knows no terminal or file.

mod context;
mod digits;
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
pub use digits::Digits;
pub(crate) use effort::Effort;
pub use interface::{Candidate, CandidateKind, Engine, Outcome};
pub use multitap::MultiTap;
pub(crate) use multitap::PAUSE;
#[cfg(feature = "model")]
pub(crate) use scorer::{Lookahead, NextWords, Readings, Scorer};

pub use smart::Smart;
pub(crate) use smart::{Revision, Slot, UNSETTLED_WORDS};
pub use t9::T9;
pub use t2005::T2005;
#[cfg(feature = "cli")]
pub(crate) use {
    context::cased_after,
    scorer::{MAX_CONTEXT_BYTES, last_bytes},
    smart::{WordOdds, are_neighbours},
};
