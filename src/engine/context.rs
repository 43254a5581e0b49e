//! What the text before a word says about it.

use crate::dictionary::ends_sentence;
use crate::keypad::{is_in_word, is_joiner};

/// Only this many bytes are looked at, so that a long text costs no more than a short one.
const MAX_BYTES: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Context {
    /// The last words of the sentence so far: at most two, in reading order and lower case.
    pub(crate) words: Vec<String>,
    /// A word here is the first of a sentence.
    pub(crate) opens_sentence: bool,
}

impl Context {
    pub(crate) fn of(before: &str) -> Context {
        let mut rest = tail(before);
        let mut words = Vec::new();
        let mut opens_sentence = false;
        while words.len() < 2 {
            let before_gap = rest.trim_end_matches(|c: char| !is_in_word(c));
            if before_gap.is_empty() || ends_sentence(&rest[before_gap.len()..]) {
                opens_sentence = words.is_empty();
                break;
            }
            let word = word_ending(before_gap);
            words.insert(0, word.to_lowercase());
            rest = &before_gap[..before_gap.len() - word.len()];
        }
        Context { words, opens_sentence }
    }
}

/// The word that a text ends with, with its inner apostrophes and hyphens; empty if there is none.
pub(crate) fn word_ending(text: &str) -> &str {
    let text = tail(text);
    if !text.ends_with(is_in_word) {
        return "";
    }
    let start = text.trim_end_matches(|c| is_in_word(c) || is_joiner(c)).len();
    text[start..].trim_start_matches(|c| !is_in_word(c))
}

fn tail(text: &str) -> &str {
    let start = text.len().saturating_sub(MAX_BYTES);
    (start..text.len()).find_map(|at| text.get(at..)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn context_is_two_words_of_the_same_sentence() {
        let cases: [(&str, &[&str], bool); 8] = [
            ("", &[], true),
            ("See you at ", &["you", "at"], false),
            ("Yes. I ", &["i"], false),
            ("Well, I don't ", &["i", "don't"], false),
            ("Really?\" \"", &[], true),
            ("one\n", &[], true),
            ("example.", &["example"], false),
            ("a 'b' ", &["a", "b"], false),
        ];
        for (before, words, opens_sentence) in cases {
            let context = Context::of(before);
            assert_eq!(context.words, words, "{before}");
            assert_eq!(context.opens_sentence, opens_sentence, "{before}");
        }
    }
}
