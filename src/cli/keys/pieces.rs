//! Finds the words in a text.

use crate::keypad::{Layout, is_in_word};
use crate::phone::leading_word;

/// The words of each sentence, each with all the text before it. A word with a digit in it, like
/// `mp3`, stays whole.
pub(super) fn sentences<'a>(text: &'a str, layout: &Layout) -> Vec<Vec<(&'a str, &'a str)>> {
    let mut sentences = vec![Vec::new()];
    let mut rest = text;
    while let Some(start) = rest.find(is_in_word) {
        let word = leading_word(&rest[start..], is_in_word);
        let before = &text[..text.len() - rest.len() + start];
        let is_first = layout.opens_sentence(before);
        match sentences.last_mut().filter(|sentence| sentence.is_empty() || !is_first) {
            Some(sentence) => sentence.push((before, word)),
            None => sentences.push(vec![(before, word)]),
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
        assert_eq!(found[1][1], ("Don't--go, 'Al'! An ", "e-mail"));
        let words =
            |sentence: Vec<_>| sentence.into_iter().map(|(_, word)| word).collect::<Vec<_>>();
        assert_eq!(
            found.into_iter().map(words).collect::<Vec<_>>(),
            [&["Don't", "go", "Al"][..], &["An", "e-mail", "at", "2", "30"], &["mp3"]]
        );
    }
}
