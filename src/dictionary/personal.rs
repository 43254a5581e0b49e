//! The user's own and hidden words: a thin layer over an index, so that neither rebuilds it.

use std::collections::HashSet;
use std::ops::Range;

use super::index::{WordId, WordTable};
use super::{Dictionary, WordList};
use crate::keypad::tidy_spelling;

pub(super) struct Personal {
    /// Spellings that the index lacks. Their ids go on where the index's end.
    pub(super) own: WordTable,
    /// The index's hidden spellings.
    pub(super) hidden: SortedIds,
    /// One spelling of each word that `own` adds, by position in `own`.
    pub(super) gained: SortedIds,
    /// One spelling of each of the index's words that has no spelling left.
    pub(super) lost: SortedIds,
    /// In lower case. Joined words have no ids, so they are hidden by these.
    pub(super) hidden_words: HashSet<String>,
}

impl Personal {
    /// `None` if the words change nothing. Hiding ignores case.
    pub(super) fn over<'a>(
        base: &Dictionary,
        own: impl IntoIterator<Item = &'a str>,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> Option<Personal> {
        let folded = |word: &str| base.layout().lowercase(&tidy_spelling(word));
        let hidden_words: HashSet<_> = hidden.into_iter().map(folded).collect();
        let is_hidden = |word: &str| hidden_words.contains(&folded(word));
        let is_gone = |word: &str| base.spellings(word).all(|id| is_hidden(&base.text(id)));

        let spellings = hidden_words.iter().flat_map(|word| base.spellings(word));
        let hidden = SortedIds::new(spellings.filter(|&id| is_hidden(&base.text(id))));
        let gone = hidden_words.iter().filter(|word| is_gone(word));
        let lost = SortedIds::new(gone.filter_map(|word| base.spellings(word).next()));

        let mut list = WordList::new(base.layout()).keeping_capitals();
        for word in own.into_iter().filter(|word| !is_hidden(word) && !base.contains(word)) {
            // A word of another alphabet waits for its own layout.
            let _ = list.push(word, None);
        }
        let own = list.into_table();
        let is_gain =
            |&id: &WordId| own.opens_word(id) && is_gone(&own.word(id).text(base.layout()));
        let gained = SortedIds::new((0..own.len()).filter(is_gain));

        let hides_joined = base.layout().joins_words() && !hidden_words.is_empty();
        let is_change = own.len() + hidden.0.len() > 0 || hides_joined;
        is_change.then_some(Personal { own, hidden, gained, lost, hidden_words })
    }
}

pub(super) struct SortedIds(Vec<WordId>);

impl SortedIds {
    fn new(ids: impl Iterator<Item = WordId>) -> SortedIds {
        let mut ids: Vec<_> = ids.collect();
        ids.sort_unstable();
        ids.dedup();
        SortedIds(ids)
    }

    pub(super) fn within(&self, range: Range<WordId>) -> &[WordId] {
        let position = |bound| self.0.partition_point(|&id| id < bound);
        &self.0[position(range.start)..position(range.end)]
    }

    pub(super) fn contains(&self, id: WordId) -> bool {
        self.0.binary_search(&id).is_ok()
    }
}
