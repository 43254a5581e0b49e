//! Every way to hold the same words gives the same answers.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::{btree_map, btree_set};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::index::tree;
use super::word_set::{Origin, WordSet};
use super::{Dictionary, WordList};
use crate::keypad::{Key, Language};

const WORD: &str = "[a-e]{1,4}|[A-B][a-d]{0,2}|[a-b]'[a-d]";

/// All that the engines can find out about some keys.
fn answers(dictionary: &WordSet, keys: &[Key]) -> impl PartialEq + std::fmt::Debug {
    let place = dictionary.place(keys);
    let rows = dictionary.prefixes(place);
    let rows =
        Vec::from_iter(rows.map(|p| (dictionary.prefix_text(p, place), p.is_whole, p.weight)));
    let exact: Vec<_> = dictionary.exact(place).map(|id| dictionary.text(id)).collect();
    let heaviest: Vec<_> = dictionary.heaviest(place).map(|id| dictionary.weight(id)).collect();
    assert!(heaviest.is_sorted_by(|a, b| a >= b));
    (rows, exact, heaviest, dictionary.words_left(place), dictionary.total_weight(place))
}

fn assert_same_answers(a: &WordSet, b: &WordSet) {
    for keys in ["", "2", "3", "22", "23", "32", "222", "232", "333", "2222", "2323"] {
        let keys: Vec<_> = keys.chars().filter_map(Key::from_char).collect();
        assert_eq!(answers(a, &keys), answers(b, &keys));
    }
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
        // A hidden word that begins another is the one difference: see the last test.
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

        assert_same_answers(&layered, &rebuilt);
    }

    #[test]
    fn a_compact_index_answers_the_same(words in btree_map(WORD, 0..5u64, 0..200)) {
        let layout = Language::English.layout();
        let mut list = WordList::new(&layout);
        words.iter().for_each(|(word, &weight)| list.push(word, Some(weight.into())).unwrap());
        let compact = WordSet::new(&layout, tree::build(list.into_table().0, true), Origin::Pack);
        assert_same_answers(&compact, &Dictionary::from_words(layout, words));
    }
}

#[test]
fn the_build_script_spells_words_as_the_layout_does() {
    for words in Language::ALL.map(Dictionary::builtin) {
        let is_odd = |id: usize| !words.record(id).spelling().is_empty();
        for id in words.all_under(words.root()).filter(|&id| id % 50 == 0 || is_odd(id)) {
            assert_eq!(words.find(&words.text(id)), Some(id), "{}", words.text(id));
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
        let dictionary = Dictionary::from_words(layout.clone(), words).with_personal([], ["Good"]);
        let shown = |word| {
            let place = dictionary.place(&layout.keys_of(word).unwrap());
            Vec::from_iter(dictionary.prefixes(place).map(|p| dictionary.prefix_text(p, place)))
        };
        assert_eq!(shown("good"), ["home"]);
        assert_eq!(shown("goodbye"), ["goodbye"]);
    }
}
