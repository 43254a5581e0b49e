//! Smart mode, and the `keys` command.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../common/mod.rs"]
pub mod common;

mod corrections;
#[cfg(feature = "cli")]
mod keys;
#[cfg(feature = "cli")]
mod learning;
mod ranking;
#[cfg(feature = "cli")]
mod stats;
mod suggestions;

use ninekey::{Dictionary, Engine, Language, Smart};

/// An engine with the keys of `word` pressed after the text `before`.
fn typing(dictionary: &Dictionary, before: &str, word: &str) -> Smart {
    let mut smart = Smart::new(dictionary.clone());
    smart.set_context(before);
    for key in dictionary.layout().keys_of(word).unwrap() {
        smart.press(key);
    }
    smart
}

fn listed(smart: &Smart) -> Vec<String> {
    smart.candidates(0..usize::MAX).into_iter().map(|candidate| candidate.text).collect()
}

fn english() -> Dictionary {
    Dictionary::builtin(Language::English)
}

fn own(words: &[(&str, u64)]) -> Dictionary {
    Dictionary::from_words(Language::English.layout(), words.iter().copied())
}
