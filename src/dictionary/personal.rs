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
}

impl Personal {
    /// `None` if the words change nothing. Hiding ignores case.
    pub(super) fn over<'a>(
        base: &Dictionary,
        own: impl IntoIterator<Item = &'a str>,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> Option<Personal> {
        let folded = |word: &str| tidy_spelling(word).to_lowercase();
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

        (own.len() + hidden.0.len() > 0).then_some(Personal { own, hidden, gained, lost })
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use proptest::collection::{btree_map, btree_set};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use crate::dictionary::Dictionary;
    use crate::keypad::{Key, Language};

    const WORD: &str = "[a-e]{1,4}|[A-B][a-d]{0,2}|[a-b]'[a-d]";

    /// All that the engines can find out about some keys.
    fn answers(dictionary: &Dictionary, keys: &[Key]) -> impl PartialEq + std::fmt::Debug {
        let place = dictionary.place(keys);
        let prefixes = dictionary.prefixes(place);
        let rows = (0..).map_while(|position| prefixes.get(position));
        let rows: Vec<_> = rows.map(|row| (prefixes.text(row), row.is_whole, row.weight)).collect();
        let exact: Vec<_> =
            dictionary.exact(place).into_ids().map(|id| dictionary.text(id)).collect();
        let heaviest: Vec<_> = dictionary.heaviest(place).map(|id| dictionary.weight(id)).collect();
        assert!(heaviest.is_sorted_by(|a, b| a >= b));
        (rows, exact, heaviest, dictionary.words_left(place), dictionary.total_weight(place))
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 100,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_layer_answers_as_a_rebuilt_index_would(
            mut words in btree_map(WORD, 0..5u64, 0..120),
            own in btree_set(WORD, 0..12),
            hidden in btree_set(WORD, 0..40),
        ) {
            words.insert("zoo".into(), 0);
            let index = |words: &BTreeMap<String, u64>| {
                Dictionary::from_words(Language::English.layout(), words.clone())
            };
            // A hidden word that begins another is the one difference: see the next test.
            let begins_none = |word: &String| {
                let mut all = words.keys().chain(&own).map(|other| other.replace('\'', "").to_lowercase());
                word.contains('\'') || !all.any(|other| other.len() > word.len() && other.starts_with(&word.to_lowercase()))
            };
            let hidden: Vec<_> = hidden.into_iter().filter(begins_none).collect();
            let layered = index(&words)
                .with_personal(own.iter().map(String::as_str), hidden.iter().map(String::as_str));

            own.into_iter().for_each(|word| _ = words.entry(word).or_insert(1));
            let hidden: BTreeSet<_> = hidden.iter().map(|word| word.to_lowercase()).collect();
            words.retain(|word, _| !hidden.contains(&word.to_lowercase()));
            let rebuilt = index(&words);

            for keys in ["", "2", "3", "22", "23", "32", "222", "232", "333", "2222", "2323"] {
                let keys: Vec<_> = keys.chars().filter_map(Key::from_char).collect();
                prop_assert_eq!(answers(&layered, &keys), answers(&rebuilt, &keys));
            }
        }
    }

    #[test]
    fn a_hidden_word_does_not_come_back_as_a_prefix() {
        let words = [("good", 9), ("goodbye", 8), ("home", 1)];
        let more = ('a'..='z').map(|last| (format!("good{last}"), 1));
        // Few words have no node in the index, and many have.
        for extra in [0, 26] {
            let words = words.map(|(word, weight)| (word.to_owned(), weight));
            let words = words.into_iter().chain(more.clone().take(extra));
            let layout = Language::English.layout();
            let dictionary =
                Dictionary::from_words(layout.clone(), words).with_personal([], ["Good"]);
            let shown = |word| {
                let prefixes =
                    dictionary.prefixes(dictionary.place(&layout.keys_of(word).unwrap()));
                (prefixes.text(prefixes.get(0).unwrap()), prefixes.len())
            };
            assert_eq!(shown("good"), ("home".into(), 1));
            assert_eq!(shown("goodbye"), ("goodbye".into(), 1));
        }
    }
}
