//! Pieces of messages: untrusted text made safe for a terminal, and counts.

use std::borrow::Cow;

/// The most characters of a file's content that a message quotes.
const EXCERPT_CHARS: usize = 40;

/// `text` with nothing that a terminal would obey. A tab becomes a space, and any other control
/// character or change of writing direction becomes `�`.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let plain_ascii = text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'));
    if plain_ascii || !text.chars().any(is_obeyed) {
        return Cow::Borrowed(text);
    }
    let harmless = |c| match c {
        '\t' => ' ',
        c if is_obeyed(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(harmless).collect()
}

fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of `text`, printable and in quotes.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

/// `1 word` or `2,000 words`.
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_changes_are_replaced() {
        assert_eq!(printable("a\x1b[2J\tb\u{9b}\u{202e}é"), "a�[2J b��é");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(excerpt(&"я".repeat(41)), format!("\"{}…\"", "я".repeat(40)));
    }

    #[test]
    fn counts_read_as_english() {
        assert_eq!([plural(1, "word"), plural(1_002_003, "word")], ["1 word", "1,002,003 words"]);
    }
}
