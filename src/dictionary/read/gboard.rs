//! Gboard's export of a personal dictionary: a shortcut, which may be empty, a word and a language.

use super::collector::Collector;
use super::lines::Lines;
use crate::input::Error;

const HEADER: &str = "# Gboard Dictionary";
/// Newer exports name their columns in a second comment.
const COLUMNS: &str = "format:";
const SAMPLE_LINES: usize = 20;

pub(super) fn recognises(text: &str) -> bool {
    let has_language = |line: &str| line.split('\t').nth(2).is_some_and(is_language_tag);
    let mut sample = Lines::new(text).take(SAMPLE_LINES).peekable();
    comments(text).next().is_some()
        || sample.peek().is_some() && sample.all(|l| has_language(l.text))
}

pub(super) fn read(text: &str, words: &mut Collector<'_>) -> Result<String, Error> {
    let named = comments(text).find_map(|comment| comment.trim_start().strip_prefix(COLUMNS));
    let column = named.and_then(|names| names.split_whitespace().position(|name| name == "word"));
    let lines = Lines::new(text);
    Collector::check_length(&lines)?;
    words.keep_capitals();
    for line in lines {
        match line.text.split('\t').nth(column.unwrap_or(1)).map(str::trim) {
            Some(word) => words.add(line.number, word.trim_matches('"'), Some(1.into()))?,
            None => words.skip(line.number, "expected a shortcut, a tab and a word")?,
        }
    }
    Ok("Gboard dictionary (all weights 1)".into())
}

/// What follows the name in each of Gboard's own comments at the top.
fn comments(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start().lines().take(3).filter_map(|line| line.strip_prefix(HEADER))
}

/// Such as `en-US`.
fn is_language_tag(cell: &str) -> bool {
    cell.split_once(['-', '_']).is_some_and(|(language, region)| {
        matches!((language.len(), region.len()), (2..=3, 2))
            && language.bytes().all(|byte| byte.is_ascii_lowercase())
            && region.bytes().all(|byte| byte.is_ascii_uppercase())
    })
}
