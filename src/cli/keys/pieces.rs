//! Finds the words in a text.

use crate::keypad::{Layout, is_in_word};
use crate::phone::leading_word;

/// The words of each sentence. One with a digit in it, like `mp3`, stays whole.
pub(super) fn sentences<'a>(text: &'a str, layout: &Layout) -> Vec<Vec<&'a str>> {
    let mut sentences = vec![Vec::new()];
    let mut rest = text;
    while let Some(start) = rest.find(is_in_word) {
        let word = leading_word(&rest[start..], is_in_word);
        let is_first = layout.opens_sentence(&text[..text.len() - rest.len() + start]);
        match sentences.last_mut().filter(|sentence| sentence.is_empty() || !is_first) {
            Some(sentence) => sentence.push(word),
            None => sentences.push(vec![word]),
        }
        rest = &rest[start + word.len()..];
    }
    sentences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_hold_words_without_their_punctuation() {
        let found = sentences(
            "Don't--go, 'Al'! An e-mail at 2:30\nmp3-",
            &crate::Language::English.layout(),
        );
        assert_eq!(
            found,
            [&["Don't", "go", "Al"][..], &["An", "e-mail", "at", "2", "30"], &["mp3"]]
        );
    }
}
