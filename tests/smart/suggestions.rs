//! The ghost suggestion.

use std::collections::HashSet;

use ninekey::{Dictionary, Engine, Key, Language, Outcome, Smart};

use crate::{english, own, typing};

/// The suggestion before each key of a word, and after the last.
fn along(dictionary: &Dictionary, before: &str, word: &str) -> Vec<Option<String>> {
    let ends = word.char_indices().map(|(at, _)| at).chain([word.len()]);
    ends.map(|end| typing(dictionary, before, &word[..end]).suggestion()).collect()
}

#[test]
fn the_next_word_is_suggested_and_plus_enters_it() {
    let mut smart = typing(&english(), "Thank ", "");
    assert_eq!(smart.advance(), Outcome::Entered("you".into()));
    let russian = Dictionary::builtin(Language::Russian);
    assert_eq!(typing(&russian, "Потому ", "").suggestion().unwrap(), "что");
}

#[test]
fn a_word_that_was_passed_over_gives_way_to_the_next() {
    let dictionary = own(&[("inter", 9), ("internal", 7), ("internet", 5), ("interval", 3)]);
    let expected = ["inter", "internal", "internet", "interval"].map(|word| Some(word.to_owned()));
    assert_eq!(along(&dictionary, "an ", "int"), expected);
}

#[test]
fn a_word_that_was_passed_over_comes_back_if_it_is_far_likelier_than_the_next() {
    let dictionary = own(&[("example", 9000), ("excel", 900), ("excoriating", 1)]);
    let expected = ["example", "excel", "example", "example", "example", "example"];
    assert_eq!(along(&dictionary, "for ", "examp"), expected.map(|word| Some(word.to_owned())));
    assert_eq!(typing(&english(), "For ", "examp").suggestion().unwrap(), "example");
}

#[test]
fn without_a_model_no_word_is_guessed_to_open_a_sentence() {
    assert_eq!(along(&own(&[("hello", 1)]), "", "h"), [None, Some("hello".into())]);
}

#[test]
fn suggestions_go_on_from_the_keys_and_vary() {
    let dictionary = english();
    let keys = |word: &str| dictionary.layout().keys_of(word).unwrap();
    for word in ["understanding", "bill", "tomorrow", "there's", "marks"] {
        let mut seen = HashSet::new();
        for (depth, suggestion) in along(&dictionary, "we need ", word).into_iter().enumerate() {
            let Some(suggestion) = suggestion else { continue };
            assert!(keys(&suggestion).starts_with(&keys(&word[..depth])), "{word}: {suggestion}");
            seen.insert(suggestion.to_lowercase());
        }
        assert!(seen.len() > 3);
    }
}

#[test]
fn a_suggestion_fits_the_keys_down_to_the_last_word_on_them() {
    for (language, text) in [
        (Language::English, include_str!("everyday-en.txt")),
        (Language::Russian, include_str!("everyday-ru.txt")),
    ] {
        let dictionary = Dictionary::builtin(language);
        let mut smart = Smart::new(dictionary.clone());
        let keys_of = |word: &str| dictionary.layout().keys_of(word).unwrap_or_default();
        for word in text.split(|c: char| !c.is_alphabetic()).take(500) {
            for key in keys_of(word) {
                smart.press(key);
                let Some(suggestion) = smart.suggestion() else { continue };
                assert!(keys_of(&suggestion).starts_with(smart.pending()), "{word}: {suggestion}");
            }
            smart.press(Key::SPACE);
            smart.set_context(&format!("{word} "));
        }
    }
}

#[test]
fn taking_a_key_back_brings_its_suggestion_back() {
    let mut smart = typing(&english(), "see you ", "to");
    let (keys, suggestion) = (smart.pending().to_vec(), smart.suggestion());
    smart.press(keys[1]);
    assert_ne!(smart.suggestion(), suggestion);
    smart.set_pending(&keys);
    assert_eq!(smart.suggestion(), suggestion);
}

#[test]
fn slurs_are_never_suggested() {
    for (language, slurs) in [
        (Language::English, include_str!("../../dictionaries/en/shunned.txt")),
        (Language::Russian, include_str!("../../dictionaries/ru/shunned.txt")),
    ] {
        let slurs: Vec<_> = slurs.lines().collect();
        let nothing_else = Dictionary::from_words(language.layout(), slurs.iter().map(|s| (s, 1)));
        for dictionary in [Dictionary::builtin(language), nothing_else] {
            let mut smart = Smart::new(dictionary.clone());
            for slur in &slurs {
                let keys = dictionary.layout().keys_of(slur).unwrap();
                for depth in 0..keys.len() {
                    smart.set_pending(&keys[..depth]);
                    let suggestion = smart.suggestion().unwrap_or_default().to_lowercase();
                    assert!(!slurs.contains(&suggestion.as_str()), "{suggestion}");
                }
            }
        }
    }
}

#[test]
fn keys_may_pile_up_without_end() {
    let mut smart = Smart::new(english());
    for _ in 0..10_000 {
        smart.press(Key::from_char('7').unwrap());
        let _ = smart.suggestion();
    }
    assert_eq!((smart.suggestion(), smart.shown()), (None, None));
    assert_eq!(smart.press(Key::SPACE), Outcome::Dropped);
}
