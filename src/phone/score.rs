//! What words would cost on each predictive engine.

use super::mode::Mode;
use crate::engine::Effort;

/// The presses and the characters, for each of [`Mode::PREDICTIVE`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score([(usize, usize); Mode::PREDICTIVE.len()]);

impl Score {
    pub(super) fn of(efforts: [Effort; Mode::PREDICTIVE.len()]) -> Score {
        Score(efforts.map(|effort| (effort.presses, effort.characters)))
    }

    pub(super) fn add(&mut self, other: &Score) {
        for (total, cost) in self.0.iter_mut().zip(other.0) {
            *total = (total.0 + cost.0, total.1 + cost.1);
        }
    }

    pub(super) fn remove(&mut self, other: &Score) {
        for (total, cost) in self.0.iter_mut().zip(other.0) {
            *total = (total.0.saturating_sub(cost.0), total.1.saturating_sub(cost.1));
        }
    }

    #[cfg(feature = "cli")]
    pub(super) fn presses_per_character(&self, mode: Mode) -> Option<f64> {
        let &(presses, characters) = self.0.get(mode as usize)?;
        (characters > 0).then(|| presses as f64 / characters as f64)
    }
}
