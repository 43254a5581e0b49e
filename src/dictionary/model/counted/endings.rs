//! Groups words by their last letters.

use rustc_hash::FxHashMap;

use crate::dictionary::word_set::WordSet;

/// A word this short is a group of its own, since such words are the joints of a sentence.
const SHORT_WORD: usize = 3;
const ENDING_LETTERS: usize = 2;

/// The number of each word's ending, then one for the sentence's boundary and one for an unknown
/// word. Words with a capital are kept apart, since they are names or German nouns.
pub(super) struct Endings(Vec<u32>);

impl Endings {
    pub(super) fn of(words: &WordSet) -> Endings {
        let mut numbers = FxHashMap::default();
        let mut endings = Vec::new();
        for id in 0..words.index().words.len() {
            let text = words.text(id);
            let is_short = text.chars().nth(SHORT_WORD).is_none();
            let mut letters = ['\0'; SHORT_WORD];
            let kept = text.chars().rev().take(if is_short { SHORT_WORD } else { ENDING_LETTERS });
            letters.iter_mut().zip(kept).for_each(|(slot, letter)| *slot = letter);
            let next = numbers.len() as u32;
            let ending = (letters, is_short, text.starts_with(char::is_uppercase));
            endings.push(*numbers.entry(ending).or_insert(next));
        }
        endings.extend([numbers.len() as u32, numbers.len() as u32 + 1]);
        Endings(endings)
    }

    pub(super) fn word_count(&self) -> usize {
        self.0.len() - 2
    }

    pub(super) fn count(&self) -> usize {
        self.of_word(self.0.len() - 1) + 1
    }

    pub(super) fn of_word(&self, word: usize) -> usize {
        self.0[word] as usize
    }
}
