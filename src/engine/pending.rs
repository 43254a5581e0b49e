//! The pending keys of a predictive engine, and where each of them led.

use crate::dictionary::{Dictionary, MAX_LETTERS, Place};
use crate::keypad::Key;

#[derive(Clone, Copy, Debug)]
struct Step {
    place: Place,
    selection: usize,
}

/// Taking a key back returns to the place and the selection from before it.
#[derive(Clone, Debug)]
pub(super) struct PendingKeys {
    pub(super) dictionary: Dictionary,
    keys: Vec<Key>,
    /// One for no keys and one for each key, up to just beyond the longest word, where every place
    /// is as empty as the last.
    steps: Vec<Step>,
}

impl PendingKeys {
    pub(super) fn new(dictionary: Dictionary) -> PendingKeys {
        let steps = vec![Step { place: dictionary.root(), selection: 0 }];
        PendingKeys { dictionary, keys: Vec::new(), steps }
    }

    pub(super) fn keys(&self) -> &[Key] {
        &self.keys
    }

    #[inline]
    pub(super) fn place(&self) -> Place {
        self.steps[self.last()].place
    }

    pub(super) fn selection(&self) -> usize {
        self.steps[self.last()].selection
    }

    pub(super) fn select(&mut self, position: usize, count: usize) {
        if position < count {
            let last = self.last();
            self.steps[last].selection = position;
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: Key) {
        self.keys.push(key);
        if self.last() <= MAX_LETTERS {
            self.steps.push(Step { place: self.dictionary.step(self.place(), key), selection: 0 });
        }
    }

    /// Changes the keys, keeping the steps of those that stay.
    pub(super) fn follow(&mut self, keys: &[Key]) {
        let kept = self.keys.iter().zip(keys).take_while(|(old, new)| old == new).count();
        self.keys.truncate(kept);
        self.steps.truncate(kept + 1);
        keys[kept..].iter().for_each(|&key| self.push(key));
    }

    fn last(&self) -> usize {
        self.steps.len() - 1
    }
}
