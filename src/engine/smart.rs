//! Smart mode: whole words first, and a suggestion.

use std::ops::Range;

use super::trail::Trail;
use super::{Candidate, CandidateKind, Engine, Outcome, T9, enter_shown};
use crate::dictionary::{Dictionary, Learned};
use crate::keypad::Key;

/// Puts the whole words on the keys before the prefixes, and suggests a completion.
#[derive(Clone, Debug)]
pub struct Smart {
    trail: Trail,
    learned: Learned,
}

impl Smart {
    /// An engine with no keys pending.
    pub fn new(dictionary: Dictionary) -> Smart {
        Smart { trail: Trail::new(dictionary), learned: Learned::default() }
    }

    /// Changes the learned counts.
    pub(crate) fn learn(&mut self, change: impl FnOnce(&mut Learned)) {
        change(&mut self.learned);
    }

    /// Changes the words, and drops the pending keys.
    pub(crate) fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.trail = Trail::new(dictionary);
    }
}

impl Engine for Smart {
    fn press(&mut self, key: Key) -> Outcome {
        if !key.has_letters() {
            return enter_shown(self);
        }
        self.trail.push(key);
        Outcome::Pending
    }

    fn advance(&mut self) -> Outcome {
        let Some(word) = self.suggestion() else { return Outcome::Ignored };
        self.set_pending(&[]);
        Outcome::Entered(word)
    }

    fn pending(&self) -> &[Key] {
        self.trail.keys()
    }

    fn set_pending(&mut self, keys: &[Key]) {
        self.trail.follow(keys);
    }

    fn candidate_count(&self) -> usize {
        self.trail.dictionary.prefixes(self.trail.place()).len()
    }

    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let mut t9 = T9::new(self.trail.dictionary.clone());
        t9.set_pending(self.pending());
        let mut all = t9.candidates(0..usize::MAX);
        all.sort_by_key(|candidate| candidate.kind != CandidateKind::Word);
        all.into_iter().take(positions.end).skip(positions.start).collect()
    }

    fn selection(&self) -> usize {
        self.trail.selection()
    }

    fn select(&mut self, position: usize) {
        self.trail.select(position, self.candidate_count());
    }

    fn suggestion(&self) -> Option<String> {
        let dictionary = &self.trail.dictionary;
        let mut words = dictionary.heaviest(self.trail.place());
        words.find(|&id| !dictionary.is_shunned(id)).map(|id| dictionary.text(id))
    }
}
