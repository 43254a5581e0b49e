//! The explanations against word-for-word versions of the rules, and against the engines.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestCaseResult};

use super::rules::MAX_LISTED;
use super::{PrefixSums, WordsLeft};
use crate::dictionary::Dictionary;
use crate::engine::{Engine, Outcome, T9, T2005};
use crate::keypad::{Key, Language};

type Words = BTreeMap<String, u64>;

fn digits(word: &str) -> String {
    let key = |letter: u8| char::from(b"22233344455566677778889999"[usize::from(letter - b'a')]);
    word.bytes().map(key).collect()
}

fn keys(digits: &str) -> Vec<Key> {
    digits.chars().filter_map(Key::from_char).collect()
}

fn dictionary(words: &Words) -> Dictionary {
    Dictionary::from_words(Language::English.layout(), words.clone())
}

fn check_sums(words: &Words, dictionary: &Dictionary, pressed: &str) -> TestCaseResult {
    let mut literal = BTreeMap::<&str, Vec<(&str, u64)>>::new();
    for (word, weight) in words.iter().filter(|(word, _)| digits(word).starts_with(pressed)) {
        literal.entry(&word[..pressed.len()]).or_default().push((word, *weight));
    }
    let sum = |prefix: &str| literal[prefix].iter().map(|term| term.1).sum::<u64>();
    let sums = PrefixSums::of(dictionary, &keys(pressed));
    let mut t9 = T9::new(dictionary.clone());
    t9.set_pending(&keys(pressed));
    let shown: Vec<_> = t9.candidates(0..MAX_LISTED).into_iter().map(|c| c.text).collect();
    prop_assert_eq!(Vec::from_iter(sums.prefixes.iter().map(|p| p.text.clone())), shown);
    prop_assert_eq!(sums.prefix_count, literal.len());
    for prefix in &sums.prefixes {
        let mut terms = literal[&*prefix.text].clone();
        prop_assert_eq!(prefix.weight.to_string(), sum(&prefix.text).to_string());
        prop_assert_eq!(prefix.word_count, terms.len());
        terms.sort_by_key(|&(word, weight)| (Reverse(weight), digits(word), word));
        let expected =
            terms.iter().take(MAX_LISTED).map(|(word, weight)| format!("{word} {weight}"));
        let found = prefix.words.iter().map(|(word, weight)| format!("{word} {weight}"));
        prop_assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
    }
    let heaviest = literal.keys().map(|prefix| sum(prefix)).max();
    let tied =
        literal.keys().filter(|prefix| Some(sum(prefix)) == heaviest).skip(1).take(MAX_LISTED);
    prop_assert_eq!(&sums.tied, &Vec::from_iter(tied.copied()));
    Ok(())
}

fn check_survivors(words: &Words, dictionary: &Dictionary, pressed: &str) -> TestCaseResult {
    let literal: Vec<_> = words.keys().filter(|word| digits(word).starts_with(pressed)).collect();
    let survivors = WordsLeft::of(dictionary, &keys(pressed));
    prop_assert_eq!(survivors.left, literal.len());
    let found = Vec::from_iter(survivors.words.iter().map(|word| &word.text));
    prop_assert_eq!(&found, &literal[..literal.len().min(MAX_LISTED)]);
    for word in survivors.words.iter().filter(|_| survivors.left > 1) {
        let mut t2005 = T2005::new(dictionary.clone());
        t2005.set_pending(&keys(pressed));
        let mut outcome = Outcome::Pending;
        for press in word.needs.chars() {
            prop_assert_eq!(&outcome, &Outcome::Pending, "{} needs too much", word.text);
            match Key::from_char(press) {
                Some(key) => outcome = t2005.press(key),
                None => t2005.select(t2005.selection() + 1),
            }
        }
        let is_entered = matches!(&outcome, Outcome::Entered(text) | Outcome::Completed(text) if *text == word.text);
        prop_assert!(is_entered, "{:?} gave {:?}", word, outcome);
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn explanations_follow_the_literal_rules(
        words in prop::collection::btree_map("[a-fs]{1,5}", 0..4u64, 0..150),
        pressed in "[237]{5}",
    ) {
        let dictionary = dictionary(&words);
        for length in 1..=pressed.len() {
            check_sums(&words, &dictionary, &pressed[..length])?;
            check_survivors(&words, &dictionary, &pressed[..length])?;
        }
    }
}

#[test]
fn crowded_branches_give_the_same_answers_with_own_and_hidden_words() {
    let mut random = fastrand::Rng::with_seed(14);
    let mut word = || {
        let letters = (0..random.usize(2..10)).map(|_| random.char('a'..='f')).collect();
        (letters, random.u64(1..5000))
    };
    let mut words: Words = std::iter::repeat_with(&mut word).take(20_000).collect();
    words.extend([("aa".into(), 9000), ("ab".into(), 8000)]);
    let plain = dictionary(&words);
    assert!(plain.words_left(plain.place(&keys("22"))) > 2048);
    let personal = plain.with_personal(["aaaaaaaaaaa"], ["aa"]);
    let mut changed = words.clone();
    changed.remove("aa");
    let own_weight = personal.weight(personal.find("aaaaaaaaaaa").unwrap());
    changed.insert("aaaaaaaaaaa".into(), own_weight as u64);
    for pressed in ["2", "3", "23", "222", "3232"] {
        for (words, dictionary) in [(&words, &plain), (&changed, &personal)] {
            check_sums(words, dictionary, pressed).unwrap();
            check_survivors(words, dictionary, pressed).unwrap();
        }
    }
}

#[test]
fn each_outcome_has_its_reason() {
    let words = [("hell", 3), ("hello", 4), ("idea", 7), ("good", 1), ("home", 1), ("next", 8)];
    let dictionary = Dictionary::from_words(Language::English.layout(), words);
    for (pressed, t9, t2005) in [
        ("43", "\"he\" ties with \"id\" at 7, and wins by", "1 would drop the keys"),
        ("4", "\"h\" is heaviest: 8 against 7 for \"i\"", "5 words are left"),
        ("4355", "the only prefix", "its keys also begin 1 longer word. 1 would enter it"),
        (
            "4663",
            "\"good\" ties with \"home\"",
            "share these keys, so none enters itself. 1 would enter \"good\"",
        ),
        ("6", "the only prefix", "\"next\" is the only word left"),
        ("63", "the only prefix", "after 1 key, and entered itself then"),
        ("2", "MANUALLY", "No word starts with these keys. 1 drops them"),
    ] {
        let reason = PrefixSums::of(&dictionary, &keys(pressed)).reason();
        assert!(reason.contains(t9), "{pressed}: {reason}");
        let reason = WordsLeft::of(&dictionary, &keys(pressed)).reason("1");
        assert!(reason.contains(t2005), "{pressed}: {reason}");
    }
}
