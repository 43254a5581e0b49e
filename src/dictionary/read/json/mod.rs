//! JSON: an object of weights, or an array of words, pairs or objects; also one object a line.
//!
//! Entries go to the collector as they are parsed, so no tree of the whole file is built.

mod entry;
mod walk;

use std::borrow::Cow;

use super::collector::{MAX_WORDS, too_many_words};
use super::lines::is_comment;
use super::{Collector, Lines};
use crate::input::Error;

/// No dictionary comes near this.
const MAX_DEPTH: usize = 32;

pub(super) fn recognises(lines: Lines<'_>) -> bool {
    lines.peek().is_some_and(|line| match line.text.trim_start().split_at_checked(1) {
        Some(("{", _)) => true,
        // `[Words]` is a title.
        Some(("[", rest)) => !rest.starts_with(char::is_alphabetic),
        _ => false,
    })
}

pub(super) fn read(text: &str, words: &mut Collector<'_>) -> Result<String, Error> {
    let text = without_comments(text);
    let values = survey(&text)?;
    walk::read(&text, values > 1, words).map(str::to_owned)
}

/// The text with its comment lines blanked, so that line numbers stay.
pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    if !text.lines().any(is_comment) {
        return text.into();
    }
    text.split_inclusive('\n').map(|line| if is_comment(line) { "\n" } else { line }).collect()
}

/// Refuses what is over a limit before any word is kept. Returns the number of top-level values.
fn survey(text: &str) -> Result<usize, Error> {
    let mut commas = [0; MAX_DEPTH + 1];
    let (mut depth, mut values, mut line) = (0, 0, 1);
    let (mut in_string, mut escaped) = (false, false);
    for byte in text.bytes() {
        match byte {
            b'\n' => line += 1,
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' if depth == MAX_DEPTH => {
                let cause = format_args!("JSON nested deeper than the limit of {MAX_DEPTH} levels");
                return Err(Error::too_large(cause).at_line(line));
            }
            b'[' | b'{' => {
                values += usize::from(depth == 0);
                depth += 1;
                commas[depth] = 0;
            }
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => commas[depth] += 1,
            _ => {}
        }
        if commas[depth] >= MAX_WORDS || values > MAX_WORDS {
            return Err(too_many_words());
        }
    }
    Ok(values)
}
