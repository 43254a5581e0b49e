//! A running count of what the words written so far would cost on each predictive engine.

use super::{Mode, Phone};
use crate::engine::Effort;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    presses: usize,
    characters: usize,
}

/// One entry for each of [`Mode::PREDICTIVE`].
pub(super) type Score = [Cost; Mode::PREDICTIVE.len()];

impl Phone {
    /// Starts counting. It replays each word on each engine, so it is off at first.
    pub(crate) fn keep_score(&mut self) {
        self.score = Some(Score::default());
    }

    /// The fewest presses per character in which the mode could have typed the words so far.
    pub(crate) fn presses_per_character(&self, mode: Mode) -> Option<f64> {
        let Cost { mut presses, mut characters } = *self.score?.get(mode as usize)?;
        for word in &self.composition.unsettled {
            presses += word.score[mode as usize].presses;
            characters += word.score[mode as usize].characters;
        }
        (characters > 0).then(|| presses as f64 / characters as f64)
    }

    /// What a word would cost at the cursor. No keys may be pending.
    pub(super) fn score_of(&mut self, word: &str) -> Score {
        if self.score.is_none() {
            return Score::default();
        }
        Mode::PREDICTIVE.map(|mode| {
            let engine = self.engines.get_mut(mode);
            engine.set_context(self.text.before());
            let effort = Effort::predicted(engine, self.dictionary.layout(), word);
            let Effort { presses, characters, .. } = effort.unwrap_or_default();
            Cost { presses, characters }
        })
    }

    pub(super) fn add_score(&mut self, score: &Score) {
        for (total, cost) in self.score.iter_mut().flatten().zip(score) {
            total.presses += cost.presses;
            total.characters += cost.characters;
        }
    }

    pub(super) fn remove_score(&mut self, score: &Score) {
        for (total, cost) in self.score.iter_mut().flatten().zip(score) {
            total.presses = total.presses.saturating_sub(cost.presses);
            total.characters = total.characters.saturating_sub(cost.characters);
        }
    }
}
