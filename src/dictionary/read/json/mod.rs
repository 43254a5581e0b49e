//! JSON: an object of weights, or an array of words, pairs or objects; also one object a line.
//!
//! Entries go to the collector as they are parsed, so no tree of the whole file is built.

mod entry;
mod walk;

use std::borrow::Cow;
use std::collections::BTreeMap;

use self::entry::Value;
use self::walk::Outline;
use super::collector::{Collector, MAX_WORDS, too_many_words};
use super::lines::{Lines, is_comment};
use super::number;
use crate::input::Error;

/// No dictionary comes near this.
const MAX_DEPTH: usize = 32;
/// An object with more fields than this is the list itself, not a document round it.
const MAX_DOCUMENT_FIELDS: usize = 32;
const LIST_FIELDS: [&str; 6] = ["words", "entries", "data", "items", "dictionary", "frequencies"];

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
    let outline = match check_limits(&text)? {
        (2.., _) => Outline::Lines,
        (_, ..MAX_DOCUMENT_FIELDS) => outline_of_small_object(&text).unwrap_or(Outline::List),
        _ => Outline::List,
    };
    walk::read(&text, outline, words).map(str::to_owned)
}

fn outline_of_small_object(text: &str) -> Option<Outline> {
    let fields: BTreeMap<String, Value<true>> = serde_json::from_str(text).ok()?;
    let is_nested = |value: &Value<true>| matches!(value, Value::Fields(..));
    if matches!(fields.get("word"), Some(Value::Text(word)) if !number::is_number(word)) {
        return Some(Outline::Lines);
    }
    // Where every field is an object, each is a word's entry, one called `data` too.
    let are_entries = fields.len() > 1 && fields.values().all(is_nested);
    let holds_list = |name: &&str| !are_entries && fields.get(*name).is_some_and(is_nested);
    LIST_FIELDS.into_iter().find(holds_list).map(Outline::Field)
}

/// The text with its comment lines blanked, so that line numbers stay.
pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    if !text.lines().any(is_comment) {
        return text.into();
    }
    text.split_inclusive('\n').map(|line| if is_comment(line) { "\n" } else { line }).collect()
}

/// Refuses what is over a limit before any word is kept. Returns the number of outermost values,
/// and of the commas in the last.
fn check_limits(text: &str) -> Result<(usize, usize), Error> {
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
                let cause = format!("JSON nested deeper than the limit of {MAX_DEPTH} levels");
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
    Ok((values, commas[1]))
}
