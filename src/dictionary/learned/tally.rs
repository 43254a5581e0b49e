//! How often and how lately one word or phrase was used.

use serde::{Deserialize, Serialize};

/// A use counts half once this many more words have been entered, a third after twice as many.
pub(super) const HALF_LIFE: f32 = 20_000.0;

/// This many choices of a word put it first in their context.
pub(super) const DECIDING_USES: usize = 5;
/// One more than that, so that taking a use back leaves enough.
pub(super) const DATED_USES: usize = DECIDING_USES + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedTally", into = "SavedTally")]
pub(super) struct Tally {
    uses: u32,
    /// The times of the last uses, newest first, and then zeros.
    last: [u32; DATED_USES],
}

impl Tally {
    pub(super) fn add(&mut self, now: u32) {
        self.uses = self.uses.saturating_add(1);
        self.last.rotate_right(1);
        self.last[0] = now;
    }

    pub(super) fn take_back(&mut self) -> u32 {
        let time = self.last[0];
        self.uses = self.uses.saturating_sub(1);
        self.last.copy_within(1.., 0);
        // An older use without a date takes the oldest date there is.
        if (self.uses as usize) < DATED_USES {
            self.last[DATED_USES - 1] = 0;
        }
        time
    }

    pub(super) fn is_unused(&self) -> bool {
        self.uses == 0
    }

    pub(super) fn times(&self) -> impl Iterator<Item = u32> {
        self.last.into_iter().take_while(|&time| time > 0)
    }

    pub(super) fn weight(&self, now: u32) -> f32 {
        let worth = |time: u32| HALF_LIFE / (HALF_LIFE + now.saturating_sub(time) as f32);
        let undated = self.uses.saturating_sub(DATED_USES as u32) as f32;
        self.times().map(worth).sum::<f32>() + undated * worth(self.last[DATED_USES - 1])
    }
}

#[derive(Serialize, Deserialize)]
struct SavedTally {
    uses: u32,
    last: Vec<u32>,
}

impl From<Tally> for SavedTally {
    fn from(tally: Tally) -> SavedTally {
        SavedTally { uses: tally.uses, last: tally.times().collect() }
    }
}

impl From<SavedTally> for Tally {
    fn from(saved: SavedTally) -> Tally {
        let last = std::array::from_fn(|use_| saved.last.get(use_).copied().unwrap_or(0));
        Tally { uses: saved.uses, last }
    }
}
