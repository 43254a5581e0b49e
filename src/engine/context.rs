//! What the text before a word says about it.

use crate::keypad::{Case, Layout, is_in_word, tail, word_ending};

/// The words before a word, by which it is predicted and counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Context {
    /// The last words of the sentence so far: at most two, in reading order and lower case.
    pub words: Vec<String>,
    /// A word here is the first of a sentence.
    pub opens_sentence: bool,
}

impl Context {
    pub(crate) fn new(before: &str, layout: &Layout) -> Context {
        let mut rest = tail(before);
        let mut words = Vec::new();
        let mut opens_sentence = false;
        while words.len() < 2 {
            let before_gap = rest.trim_end_matches(|c: char| !is_in_word(c));
            if layout.opens_sentence(rest) {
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

/// A word with the capital that a phone gives it after a text.
pub(crate) fn cased_after(layout: &Layout, before: &str, word: &str) -> String {
    let has_capital = layout.word_start(before).takes_capital();
    layout.cased(if has_capital { Case::Title } else { Case::Lower }, word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn context_is_two_words_of_the_same_sentence() {
        let cases: [(&str, &[&str], bool); 9] = [
            ("", &[], true),
            ("See you at ", &["you", "at"], false),
            ("Yes. I ", &["i"], false),
            ("Well, I don't ", &["i", "don't"], false),
            ("Really?\" \"", &[], true),
            ("in approx. ", &["in", "approx"], false),
            ("one\n", &[], true),
            ("example.", &["example"], false),
            ("a 'b' ", &["a", "b"], false),
        ];
        for (before, words, opens_sentence) in cases {
            let context = Context::new(before, &crate::Language::English.layout());
            assert_eq!(context.words, words, "{before}");
            assert_eq!(context.opens_sentence, opens_sentence, "{before}");
        }
    }
}
