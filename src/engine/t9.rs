//! The T9 rule.

use std::ops::Range;

use super::interface::{Candidate, Engine, Outcome, enter, enter_shown};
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
        let (dictionary, place) = (&self.pending.dictionary, self.pending.place());
        let shown = dictionary.prefixes(place).nth(self.selection());
        let shown = shown.map(|prefix| dictionary.prefix_text(prefix, place));
        enter(self, shown)
    }

    fn with_joined_words(&self) -> Option<Vec<Candidate>> {
        joining::t9_candidates(&self.pending.dictionary, self.pending.keys(), self.pending.place())
    }

    fn listed_from(&self, position: usize) -> impl Iterator<Item = Candidate> {
        let (dictionary, place) = (&self.pending.dictionary, self.pending.place());
        let total = dictionary.total_weight(place);
        dictionary.prefixes(place).skip(position).map(move |prefix| {
            let share = (total > 0).then(|| prefix.weight as f32 / total as f32);
            Candidate::new(dictionary.prefix_text(prefix, place), prefix.is_whole, share)
        })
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
        let listed = || self.pending.dictionary.prefixes(self.pending.place()).size_hint().0;
        self.with_joined_words().map_or_else(listed, |candidates| candidates.len())
    }

    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        match self.with_joined_words() {
            Some(all) => all.into_iter().take(positions.end).skip(positions.start).collect(),
            None => self.listed_from(positions.start).take(positions.len()).collect(),
        }
    }

    fn shown(&self) -> Option<Candidate> {
        match self.with_joined_words() {
            Some(all) => all.into_iter().nth(self.selection()),
            None => self.listed_from(self.selection()).next(),
        }
    }

    fn selection(&self) -> usize {
        self.pending.selection()
    }

    fn select(&mut self, position: usize) {
        self.pending.select(position, self.candidate_count());
    }
}
