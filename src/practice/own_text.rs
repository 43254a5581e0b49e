//! The user's own phrases, a line each.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::input::{Error, ReadOptions, Text, excerpt, plural};
use crate::keypad::{Layout, is_letter};

const MAX_BYTES: usize = 4 << 20;

/// A longer line is split between words, so that a phrase always fits the screen.
const MAX_PHRASE_CHARS: usize = 140;

/// The phrases of a file in their order, and warnings of lines that were left out.
pub(crate) fn read_phrases(
    file: &Path,
    layout: &Layout,
    options: &ReadOptions,
) -> Result<(Vec<String>, Vec<String>), Error> {
    let text = Text::from_file(file, options)?;
    let (phrases, skipped) = parse(&text.content, layout).map_err(|error| error.in_file(file))?;
    let skipped = skipped.map(|error| error.in_file(file).to_string());
    Ok((phrases, text.report.warnings().into_iter().chain(skipped).collect()))
}

pub(super) fn parse(text: &str, layout: &Layout) -> Result<(Vec<String>, Option<Error>), Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::too_large(format!("phrases may take {} MB at most", MAX_BYTES >> 20)));
    }
    let (mut phrases, mut first_fault, mut skipped) = (Vec::new(), None, 0);
    for (line, number) in text.lines().zip(1..) {
        let line: String = line.nfc().filter_map(plain).collect();
        match fault_of(&line, layout) {
            None => phrases.extend(split(&line)),
            Some(cause) => {
                skipped += 1;
                first_fault.get_or_insert((number, cause));
            }
        }
    }
    match (first_fault, phrases.is_empty()) {
        (None, true) => Err(Error::invalid("there are no phrases; write one on each line")),
        (None, false) => Ok((phrases, None)),
        (Some((line, cause)), true) => Err(Error::invalid(cause).at_line(line)),
        (Some((line, cause)), false) => {
            let warning = format!("{cause}; {} left out", plural(skipped, "line"));
            Ok((phrases, Some(Error::invalid(warning).at_line(line))))
        }
    }
}

/// Undoes a word processor's quotes, and drops what cannot be seen.
fn plain(c: char) -> Option<char> {
    match c {
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(c),
    }
}

fn fault_of(line: &str, layout: &Layout) -> Option<String> {
    if let Some(c) = line.chars().find(|&c| is_letter(c) && layout.key_for(c).is_none()) {
        return Some(format!("{c:?} is on no key of the {} layout", layout.name()));
    }
    if let Some(c) = line.chars().find(|&c| c.is_control() && !c.is_whitespace()) {
        return Some(format!("{c:?} is a control character"));
    }
    let long = line.split_whitespace().find(|word| word.chars().count() > MAX_PHRASE_CHARS)?;
    Some(format!("{} is longer than {MAX_PHRASE_CHARS} characters", excerpt(long)))
}

fn split(line: &str) -> Vec<String> {
    let (mut phrases, mut length) = (Vec::<String>::new(), 0);
    for word in line.split_whitespace() {
        length += 1 + word.chars().count();
        match phrases.last_mut().filter(|_| length <= MAX_PHRASE_CHARS) {
            Some(phrase) => phrase.extend([" ", word]),
            None => {
                length = word.chars().count();
                phrases.push(word.to_owned());
            }
        }
    }
    phrases
}
