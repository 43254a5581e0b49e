//! How to read a file.

use super::encoding::Encoding;
use super::progress::Progress;

/// How to read a dictionary or pattern file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Replaces the guess. A byte order mark still wins, since it is not a guess.
    pub encoding: Option<Encoding>,
    /// Lets another thread watch and cancel the reading.
    pub progress: Progress,
}

impl ReadOptions {
    /// The same options for one stage of the work, which fills `from..to` of the progress.
    pub(crate) fn stage(&self, from: f32, to: f32) -> Self {
        Self { encoding: self.encoding, progress: self.progress.stage(from, to) }
    }
}
