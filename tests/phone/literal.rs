//! T9 and T2005 against slow, word-for-word versions of their rules that share no code with them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ninekey::{Dictionary, Engine, Key, Language, Outcome, T9, T2005};
use proptest::prelude::*;

type Words = Vec<(String, u64)>;

fn keys_of(word: &str) -> String {
    let key = |letter: u8| char::from(b"22233344455566677778889999"[usize::from(letter - b'a')]);
    word.bytes().map(key).collect()
}

fn literal_t9(words: &Words, keys: &str) -> Vec<String> {
    let mut sums = BTreeMap::<&str, u128>::new();
    for (word, weight) in words.iter().filter(|(word, _)| keys_of(word).starts_with(keys)) {
        *sums.entry(&word[..keys.len()]).or_default() += u128::from(*weight);
    }
    let mut prefixes: Vec<_> = sums.iter().map(|(prefix, sum)| (Reverse(sum), *prefix)).collect();
    prefixes.sort();
    let is_word = |prefix: &str| words.iter().any(|(word, _)| word == prefix);
    if let Some(rest) = prefixes.get_mut(1..) {
        rest.sort_by_key(|(_, prefix)| !is_word(prefix));
    }
    prefixes.into_iter().map(|(_, prefix)| prefix.to_owned()).collect()
}

fn literal_t2005(words: &Words, presses: &str) -> String {
    let words: BTreeSet<_> = words.iter().map(|(word, _)| word).collect();
    let (mut text, mut pending) = (String::new(), String::new());
    for press in presses.chars() {
        let entered = if press == '1' {
            words.iter().find(|word| keys_of(word) == pending)
        } else {
            pending.push(press);
            let possible: Vec<_> =
                words.iter().filter(|w| keys_of(w).starts_with(&pending)).collect();
            if possible.len() != 1 {
                continue;
            }
            Some(possible[0])
        };
        text.extend(entered.map(|word| format!("{word} ")));
        pending.clear();
    }
    text
}

/// Few keys and small weights make shared keys and ties common; huge weights overflow 64 bits;
/// long words reach beyond the keys that sorting packs into a number.
fn words() -> impl Strategy<Value = Words> {
    let word = prop_oneof![6 => "[a-fs]{1,5}", 1 => "ab{17}[abd]{0,3}"];
    let weight = prop_oneof![8 => 0..4u64, 1 => u64::MAX - 2..=u64::MAX];
    prop_oneof![0..12usize, 0..300usize]
        .prop_flat_map(move |count| prop::collection::vec((word.clone(), weight.clone()), count))
}

fn dictionary(words: &Words) -> Dictionary {
    Dictionary::from_words(Language::English.layout(), words.iter().cloned())
}

proptest! {
    #![proptest_config(crate::common::seeded(300))]

    #[test]
    fn t9_follows_its_rule(
        words in words(),
        sequences in prop::collection::vec("[237]{1,7}|2{18}[23]{0,4}", 6),
    ) {
        let mut t9 = T9::new(dictionary(&words));
        for keys in sequences {
            for (at, key) in keys.char_indices() {
                t9.press(Key::from_char(key).unwrap());
                let texts: Vec<_> = t9.candidates(0..usize::MAX).into_iter().map(|c| c.text).collect();
                prop_assert_eq!(texts, literal_t9(&words, &keys[..=at]));
            }
            let shown = literal_t9(&words, &keys).into_iter().next();
            prop_assert_eq!(t9.press(Key::SPACE), shown.map_or(Outcome::Dropped, Outcome::Entered));
        }
    }

    #[test]
    fn t2005_follows_its_rule(words in words(), presses in "([1237]|2{18}){0,60}") {
        let mut t2005 = T2005::new(dictionary(&words));
        let mut text = String::new();
        for key in presses.chars().filter_map(Key::from_char) {
            if let Outcome::Entered(word) | Outcome::Completed(word) = t2005.press(key) {
                text += &format!("{word} ");
            }
        }
        prop_assert_eq!(text, literal_t2005(&words, &presses));
    }
}
