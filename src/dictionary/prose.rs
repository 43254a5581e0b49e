//! Cuts running text into words.

use super::index::MAX_LETTERS;
use crate::keypad::{is_in_word, is_joiner};

/// The words of a text and where each starts, without those in web and mail addresses.
pub(crate) fn words_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_gap = |c: char| !is_in_word(c) && !is_joiner(c);
    text.split_whitespace()
        .filter(|chunk| !chunk.contains('@') && !chunk.contains("://"))
        .flat_map(move |chunk| chunk.split(is_gap).flat_map(|run| run.split("--")))
        .map(|run| run.trim_matches(is_joiner))
        .filter(|word| !word.is_empty() && word.chars().nth(MAX_LETTERS).is_none())
        .map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}
