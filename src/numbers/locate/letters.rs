//! Numbers that are spelled on the keypad, such as `1-800-FLOWERS`.

use crate::numbers::digits::CAPACITY;
use crate::numbers::reader::Reader;
use crate::numbers::text::Span;

/// The key of each letter from A to Z, by ITU-T E.161.
const KEYS: &[u8; 26] = b"22233344455566677778889999";
/// Fewer letters are more likely slips, as in `45 6O`.
const MIN_LETTERS: usize = 3;

/// `span` with the most words after it whose keys make it a valid number, if letters are read.
pub(crate) fn with_letters(text: &str, span: &Span, reader: &Reader<'_>) -> Option<Span> {
    let is_spaced = text[span.end..].starts_with(' ');
    if !reader.reads_letters || is_spaced && reader.resolve(&span.written).is_some() {
        return None;
    }
    let (mut longer, mut letters, mut longest) = (*span, 0, None);
    while longer.written.digits.len() < CAPACITY {
        let rest = &text[longer.end..];
        let start = rest.strip_prefix([' ', '-', '.']).unwrap_or(rest);
        let word = start.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        // A word like `Anna` after a space is a name, though its keys may fit.
        let is_name = rest.starts_with(' ')
            && word.starts_with(char::is_uppercase)
            && word.contains(char::is_lowercase);
        if word.is_empty() || is_name {
            break;
        }
        longer.written.breaks |= u32::from(start.len() < rest.len()) << longer.written.digits.len();
        for byte in word.bytes() {
            let key = byte.to_ascii_uppercase().checked_sub(b'A').map(|at| KEYS[usize::from(at)]);
            letters += usize::from(key.is_some());
            longer.written.digits.push(key.unwrap_or(byte));
        }
        longer.end = text.len() - start.len() + word.len();
        let goes_on = text[longer.end..].starts_with(|c: char| c == '-' || c.is_alphabetic());
        if letters >= MIN_LETTERS && !goes_on && reader.resolve(&longer.written).is_some() {
            longest = Some(longer);
        }
    }
    longest
}
