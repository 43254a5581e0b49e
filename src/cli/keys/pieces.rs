//! Finds the words in a text.

use crate::keypad::{is_in_word, is_joiner};

/// The run of characters that a text starts with, with any single apostrophes and hyphens inside.
pub(super) fn leading_word(text: &str, is_part: impl Fn(char) -> bool) -> &str {
    let mut end = 0;
    for (at, c) in text.char_indices() {
        if is_part(c) {
            end = at + c.len_utf8();
        } else if !is_joiner(c) || at != end || at == 0 {
            break;
        }
    }
    &text[..end]
}

/// The words of each sentence. One with a digit in it, like `mp3`, stays whole.
pub(super) fn sentences(text: &str) -> Vec<Vec<&str>> {
    let mut sentences = vec![Vec::new()];
    let mut rest = text;
    while let Some(start) = rest.find(is_in_word) {
        let (gap, word) = (&rest[..start], leading_word(&rest[start..], is_in_word));
        match sentences.last_mut().filter(|_| !crate::engine::ends_sentence(gap)) {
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
        let found = sentences("Don't--go, 'Al'! An e-mail at 2:30\nmp3-");
        assert_eq!(
            found,
            [&["Don't", "go", "Al"][..], &["An", "e-mail", "at", "2", "30"], &["mp3"]]
        );
    }
}
