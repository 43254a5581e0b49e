//! Words as they are read, before they are indexed.

use std::fmt;

use super::index::words::{Records, WordTable};
use super::weight::{Unit, Weight};
use crate::keypad::{Layout, Letter, tidy_spelling};

pub(crate) const MAX_LETTERS: usize = 100;

/// Why a word cannot go into a dictionary.
#[derive(Clone, Copy, Debug)]
pub(crate) enum WordError {
    NoKey(char),
    NoLetters,
    TooLong,
}

impl fmt::Display for WordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WordError::NoKey(c) => write!(f, "{c:?} is on no key"),
            WordError::NoLetters => write!(f, "the word has no letters"),
            WordError::TooLong => write!(f, "the word is longer than {MAX_LETTERS} letters"),
        }
    }
}

/// The words of one source in any order, repeats included.
pub(crate) struct WordList {
    pub(super) layout: Layout,
    records: Records,
    pub(super) weights: Vec<Option<Weight>>,
    has_lower_case: bool,
    /// Room to spell a word in, which spares each an allocation.
    letters: Vec<Letter>,
}

impl WordList {
    pub(crate) fn new(layout: &Layout) -> WordList {
        let (records, weights, letters) = Default::default();
        WordList { layout: layout.clone(), records, weights, has_lower_case: false, letters }
    }

    /// For words that someone typed as they meant them, such as a lone `NASA`.
    pub(super) fn keeping_capitals(layout: &Layout) -> WordList {
        WordList { has_lower_case: true, ..WordList::new(layout) }
    }

    pub(crate) fn len(&self) -> usize {
        self.weights.len()
    }

    /// Adds a word. Without a weight it gets the least in the list.
    pub(crate) fn push(&mut self, word: &str, weight: Option<Weight>) -> Result<(), WordError> {
        self.push_marked(word, weight, false)
    }

    /// Adds a word that, if `is_blocked`, is never completed and ranks last on its keys.
    pub(super) fn push_marked(
        &mut self,
        word: &str,
        weight: Option<Weight>,
        is_blocked: bool,
    ) -> Result<(), WordError> {
        let tidy = tidy_spelling(word);
        self.letters.clear();
        let is_plain = self.layout.encode(&tidy, &mut self.letters).map_err(WordError::NoKey)?;
        if self.letters.is_empty() {
            return Err(WordError::NoLetters);
        }
        // The second bound stops a few letters under a great many accents or hyphens.
        if self.letters.len() > MAX_LETTERS || tidy.len() > 8 * MAX_LETTERS {
            return Err(WordError::TooLong);
        }
        self.records.push(&self.letters, if is_plain { &[] } else { tidy.as_bytes() }, is_blocked);
        self.weights.push(weight);
        // `ß` stays as it is in most lists of capitals.
        self.has_lower_case =
            self.has_lower_case || word.chars().any(|c| c.is_lowercase() && c != 'ß');
        Ok(())
    }

    /// Adds another source's words. Case and missing weights are decided for each source alone.
    pub(super) fn append(&mut self, other: WordList) {
        let other = other.normalised();
        if self.weights.is_empty() {
            *self = other;
            return;
        }
        for word in other.records.iter() {
            self.records.push(word.letters(), word.spelling(), word.is_blocked());
        }
        self.weights.extend(other.weights);
    }

    /// Sorts the words by their keys and adds up repeats. Its weights count in the unit given.
    pub(super) fn into_table(self) -> (WordTable, Unit) {
        let WordList { layout, records, weights, .. } = self.normalised();
        let unit = Unit::fitting(weights.iter().flatten().copied());
        let weight = |position: usize| weights[position].map_or(0, |weight| unit.count(weight));
        (WordTable::sorted(&records, &weight, &|letter| layout.key(letter).digit()), unit)
    }

    /// Fills in missing weights, and reads a list of capitals as lower case.
    fn normalised(mut self) -> WordList {
        if self.weights.iter().any(Option::is_none) {
            let least = self.weights.iter().flatten().copied().min_by(Weight::compare);
            self.weights
                .iter_mut()
                .for_each(|weight| *weight = weight.or(least).or(Some(1.into())));
        }
        if self.has_lower_case {
            return self;
        }
        let mut lower = WordList::keeping_capitals(&self.layout);
        for (word, weight) in self.records.iter().zip(self.weights) {
            let text = self.layout.lowercase(&word.text(&self.layout));
            // Case makes no difference to what a list accepts.
            let _ = lower.push_marked(&text, weight, word.is_blocked());
        }
        lower
    }
}
