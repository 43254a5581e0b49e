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
pub(super) struct Trail {
    pub(super) dictionary: Dictionary,
    keys: Vec<Key>,
    here: Step,
    /// Stops growing beyond the longest word, where every place is as empty as the last.
    earlier: Vec<Step>,
}

impl Trail {
    pub(super) fn new(dictionary: Dictionary) -> Trail {
        let here = Step { place: dictionary.root(), selection: 0 };
        Trail { dictionary, keys: Vec::new(), here, earlier: Vec::new() }
    }

    pub(super) fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub(super) fn place(&self) -> Place {
        self.here.place
    }

    pub(super) fn selection(&self) -> usize {
        self.here.selection
    }

    pub(super) fn select(&mut self, position: usize, count: usize) {
        if position < count {
            self.here.selection = position;
        }
    }

    #[inline]
    pub(super) fn push(&mut self, key: Key) {
        self.keys.push(key);
        if self.earlier.len() <= MAX_LETTERS {
            self.earlier.push(self.here);
            self.here = Step { place: self.dictionary.step(self.here.place, key), selection: 0 };
        }
    }

    /// Changes the keys, keeping the steps of those that stay.
    pub(super) fn follow(&mut self, keys: &[Key]) {
        let kept = self.keys.iter().zip(keys).take_while(|(old, new)| old == new).count();
        self.keys.truncate(kept);
        if let Some(&step) = self.earlier.get(kept) {
            self.here = step;
            self.earlier.truncate(kept);
        }
        keys[kept..].iter().for_each(|&key| self.push(key));
    }
}
