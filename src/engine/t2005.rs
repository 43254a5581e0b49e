//! The T2005 rule.

use std::ops::Range;

use super::interface::{Candidate, Engine, Outcome, enter_shown};
use super::joining;
use super::pending::PendingKeys;
use crate::dictionary::{Dictionary, Place, WordId};
use crate::keypad::Key;

/// Enters a word as soon as it is the only one that starts with the keys. Before that, `1` enters
/// the alphabetically first word on exactly the keys, or drops them if there is none.
///
/// The candidates are the words on exactly the keys. Weights only choose among one word's spellings.
#[derive(Clone, Debug)]
pub struct T2005 {
    pending: PendingKeys,
}

impl T2005 {
    /// An engine with no keys pending.
    pub fn new(dictionary: Dictionary) -> T2005 {
        T2005 { pending: PendingKeys::new(dictionary) }
    }

    /// How many words start with the pending keys.
    pub fn words_left(&self) -> usize {
        self.pending.dictionary.words_left(self.pending.place())
    }

    /// An elided word with another after it counts as a word that is left.
    #[inline]
    fn completed_word(&self) -> Option<String> {
        let (dictionary, place) = (&self.pending.dictionary, self.pending.place());
        if dictionary.layout().joins_words() {
            let mut elided = joining::elided_left(dictionary, self.pending.keys())?;
            if let Some(word) = elided.pop() {
                return (elided.is_empty() && self.words_left() == 0).then_some(word);
            }
        }
        only_word(dictionary, place).map(|id| dictionary.text(id))
    }

    fn joined_words(&self) -> Vec<Candidate> {
        joining::whole_words(&self.pending.dictionary, self.pending.keys())
    }
}

/// The word that completes itself at a place.
#[inline]
pub(super) fn only_word(dictionary: &Dictionary, place: Place) -> Option<WordId> {
    if dictionary.words_left(place) != 1 {
        return None;
    }
    let spellings = dictionary.all_under(place);
    let word =
        spellings.min_by(|&a, &b| dictionary.spelling_rank(a).cmp(&dictionary.spelling_rank(b)))?;
    (!dictionary.is_blocked(word)).then_some(word)
}

impl Engine for T2005 {
    #[inline]
    fn press(&mut self, key: Key) -> Outcome {
        if !key.has_letters() {
            return enter_shown(self);
        }
        self.pending.push(key);
        let Some(word) = self.completed_word() else { return Outcome::Pending };
        self.set_pending(&[]);
        Outcome::Completed(word)
    }

    fn pending(&self) -> &[Key] {
        self.pending.keys()
    }

    fn set_pending(&mut self, keys: &[Key]) {
        self.pending.follow(keys);
    }

    fn candidate_count(&self) -> usize {
        self.pending.dictionary.exact(self.pending.place()).count() + self.joined_words().len()
    }

    fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let dictionary = &self.pending.dictionary;
        let listed = dictionary.exact(self.pending.place());
        let listed = listed.map(|id| Candidate::new(dictionary.text(id), true, None));
        listed.chain(self.joined_words()).take(positions.end).skip(positions.start).collect()
    }

    fn shown(&self) -> Option<Candidate> {
        let (dictionary, position) = (&self.pending.dictionary, self.selection());
        if dictionary.layout().joins_words() {
            return self.candidates(position..position + 1).pop();
        }
        let id = dictionary.exact(self.pending.place()).nth(position)?;
        Some(Candidate::new(dictionary.text(id), true, None))
    }

    fn selection(&self) -> usize {
        self.pending.selection()
    }

    fn select(&mut self, position: usize) {
        self.pending.select(position, self.candidate_count());
    }
}
