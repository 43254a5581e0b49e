//! A running count of what the words written so far would cost on each predictive engine.

use super::{Mode, Phone};
use crate::engine::Effort;

/// One entry for each of [`Mode::PREDICTIVE`].
pub(super) type Score = [Effort; Mode::PREDICTIVE.len()];

impl Phone {
    /// Starts counting. It replays each word on each engine, so it is off at first.
    pub(crate) fn keep_score(&mut self) {
        self.score = Some(Score::default());
    }

    /// The fewest presses per character in which the mode could have typed the words so far.
    pub(crate) fn presses_per_character(&self, mode: Mode) -> Option<f64> {
        let mut total = *self.score?.get(mode as usize)?;
        self.written.iter().for_each(|written| total += written.score[mode as usize]);
        total.presses_per_character()
    }

    /// What a word would cost at the cursor. No keys may be pending.
    pub(super) fn score_of(&mut self, word: &str) -> Score {
        if self.score.is_none() {
            return Score::default();
        }
        Mode::PREDICTIVE.map(|mode| {
            let engine = self.engines.get_mut(mode);
            engine.set_context(self.text.before());
            Effort::predicted(engine, self.dictionary.layout(), word).unwrap_or_default()
        })
    }

    /// Makes all but the last `kept` written words final: erasing them no longer takes back their
    /// score or what was learned.
    pub(super) fn settle(&mut self, kept: usize) {
        for written in self.written.drain(..self.written.len().saturating_sub(kept)) {
            for (total, effort) in self.score.iter_mut().flatten().zip(written.score) {
                *total += effort;
            }
        }
    }
}
