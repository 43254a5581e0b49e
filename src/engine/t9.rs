//! The T9 rule.

use std::ops::Range;

use super::interface::{Candidate, CandidateKind, Engine, Outcome, enter, enter_shown};
use super::joining;
use super::pending::PendingKeys;
use crate::dictionary::Dictionary;
use crate::keypad::Key;

/// Shows the heaviest prefix that the keys spell; on a tie, the first in the alphabet. A prefix
/// weighs the sum of all words that start with it, and need not be a word.
///
/// The other candidates are the whole words on those keys, then the other prefixes. With no
/// candidate, a phone shows `MANUALLY`.
#[derive(Clone, Debug)]
pub struct T9 {
    pending: PendingKeys,
}

impl T9 {
    /// An engine with no keys pending.
    pub fn new(dictionary: Dictionary) -> T9 {
        T9 { pending: PendingKeys::new(dictionary) }
    }

    /// Entering a word needs only its text, and not its share of the weight.
    fn end_word(&mut self) -> Outcome {
        if self.with_joined_words().is_some() {
            return enter_shown(self);
        }
        let prefixes = self.pending.dictionary.prefixes(self.pending.place());
        let shown = prefixes.get(self.selection()).map(|prefix| prefixes.text(prefix));
        enter(self, shown)
    }

    fn with_joined_words(&self) -> Option<Vec<Candidate>> {
        joining::t9_candidates(&self.pending.dictionary, self.pending.keys(), self.pending.place())
    }

    fn candidate_reader(&self) -> impl Fn(usize) -> Option<Candidate> {
        let joined = self.with_joined_words();
        let (dictionary, place) = (&self.pending.dictionary, self.pending.place());
        let (prefixes, total) = (dictionary.prefixes(place), dictionary.total_weight(place));
        move |position| {
            if let Some(candidates) = &joined {
                return candidates.get(position).cloned();
            }
            prefixes.get(position).map(|prefix| Candidate {
                text: prefixes.text(prefix),
                kind: if prefix.is_whole { CandidateKind::Word } else { CandidateKind::Prefix },
                share: (total > 0).then(|| prefix.weight as f32 / total as f32),
            })
        }
    }
}

impl Engine for T9 {
    #[inline]
    fn press(&mut self, key: Key) -> Outcome {
        if !key.has_letters() {
            return self.end_word();
        }
        self.pending.push(key);
        Outcome::Pending
    }

    fn pending(&self) -> &[Key] {
        self.pending.keys()
    }

    fn set_pending(&mut self, keys: &[Key]) {
        self.pending.follow(keys);
    }

    fn candidate_count(&self) -> usize {
        let listed = || self.pending.dictionary.prefixes(self.pending.place()).len();
        self.with_joined_words().map_or_else(listed, |candidates| candidates.len())
    }

    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        positions.map_while(self.candidate_reader()).collect()
    }

    fn shown(&self) -> Option<Candidate> {
        self.candidate_reader()(self.selection())
    }

    fn selection(&self) -> usize {
        self.pending.selection()
    }

    fn select(&mut self, position: usize) {
        self.pending.select(position, self.candidate_count());
    }
}
