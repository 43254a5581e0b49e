//! What the engines make of some keys.

use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft};

/// All that there is to say after one key.
pub(super) struct Step {
    pub(super) keys: String,
    pub(super) sums: PrefixSums,
    pub(super) left: WordsLeft,
    pub(super) odds: SmartOdds,
}
