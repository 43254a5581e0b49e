//! Words as they are read, before they are indexed.

use super::index::{Record, WordError, WordTable};
use super::weight::{Unit, Weight};
use crate::keypad::Layout;

#[derive(Clone, Copy)]
struct Entry {
    /// Where the word's record ends in `records`.
    end: usize,
    weight: Option<Weight>,
}

/// The words of one source in any order, repeats included.
pub(crate) struct WordList {
    layout: Layout,
    records: Vec<u8>,
    entries: Vec<Entry>,
    has_lower_case: bool,
}

impl WordList {
    pub(crate) fn new(layout: &Layout) -> WordList {
        WordList {
            layout: layout.clone(),
            records: Vec::new(),
            entries: Vec::new(),
            has_lower_case: false,
        }
    }

    /// For words that someone typed as they meant them, such as a lone `NASA`.
    pub(super) fn keeping_capitals(self) -> WordList {
        WordList { has_lower_case: true, ..self }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Adds a word. Without a weight it gets the least in the list.
    pub(crate) fn push(&mut self, word: &str, weight: Option<Weight>) -> Result<(), WordError> {
        self.push_marked(word, weight, false)
    }

    /// Adds a word that, if `is_blocked`, is never completed and ranks last on its keys.
    pub(crate) fn push_marked(
        &mut self,
        word: &str,
        weight: Option<Weight>,
        is_blocked: bool,
    ) -> Result<(), WordError> {
        Record::write(&mut self.records, word, is_blocked, &self.layout)?;
        // `ß` stays as it is in most lists of capitals.
        self.has_lower_case =
            self.has_lower_case || word.chars().any(|c| c.is_lowercase() && c != 'ß');
        self.entries.push(Entry { end: self.records.len(), weight });
        Ok(())
    }

    /// Replaces each weight with `weigh(position)`, for lists whose order is their ranking.
    pub(crate) fn reweigh(&mut self, weigh: impl Fn(usize) -> Weight) {
        for (position, entry) in self.entries.iter_mut().enumerate() {
            entry.weight = Some(weigh(position));
        }
    }

    /// Adds another source's words. Case and missing weights are decided for each source alone.
    pub(super) fn append(&mut self, other: WordList) {
        let other = other.normalised();
        if self.entries.is_empty() {
            *self = other;
            return;
        }
        let offset = self.records.len();
        self.records.extend(other.records);
        self.entries.extend(other.entries.iter().map(|e| Entry { end: e.end + offset, ..*e }));
    }

    /// Sorts the words by their keys and adds up repeats.
    pub(crate) fn into_table(self) -> WordTable {
        let list = self.normalised();
        let unit = list.unit();
        let words = list.words().map(|(word, weight)| (word, weight.map_or(0, |w| unit.count(w))));
        WordTable::sorted(words, &list.layout)
    }

    /// The unit in which the table will count the weights.
    pub(super) fn unit(&self) -> Unit {
        Unit::fitting(self.entries.iter().filter_map(|entry| entry.weight))
    }

    fn words(&self) -> impl ExactSizeIterator<Item = (Record<'_>, Option<Weight>)> {
        let mut start = 0;
        self.entries.iter().map(move |entry| {
            let bytes = &self.records[std::mem::replace(&mut start, entry.end)..entry.end];
            (Record::new(bytes), entry.weight)
        })
    }

    /// Fills in missing weights, and reads a list of capitals as lower case.
    fn normalised(mut self) -> WordList {
        if self.entries.iter().any(|entry| entry.weight.is_none()) {
            let least = self.entries.iter().filter_map(|e| e.weight).min_by(Weight::compare);
            let least = least.unwrap_or(Weight::from(1));
            self.entries.iter_mut().for_each(|entry| entry.weight = entry.weight.or(Some(least)));
        }
        if self.has_lower_case {
            return self;
        }
        let mut lower = WordList::new(&self.layout);
        for (word, weight) in self.words() {
            let text = self.layout.lowercase(&word.text(&self.layout));
            // Case makes no difference to what a list accepts.
            let _ = lower.push_marked(&text, weight, word.is_blocked());
        }
        lower.keeping_capitals()
    }
}
