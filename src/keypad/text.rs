//! Finds words, addresses and smileys in running text, the same way in every language.

use super::fold::{is_joiner, is_letter};

/// Only this much of the text before the cursor is read, so that a long text costs no more.
const MAX_LOOKBACK_BYTES: usize = 256;

/// What stands before `://` in an address.
const SCHEMES: [&str; 6] = ["http", "https", "ftp", "file", "ssh", "mailto"];

pub(super) const OPENING_MARKS: &str = "([{<\"'«„“‘‚¿¡";

/// A letter or a digit, so that `mp3` is one word.
pub(crate) fn is_in_word(c: char) -> bool {
    is_letter(c) || c.is_numeric()
}

/// As much of the start of a text as fits in so many bytes.
pub(crate) fn first_bytes(text: &str, limit: usize) -> &str {
    (0..=limit.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// As much of the end of a text as fits in so many bytes.
pub(crate) fn last_bytes(text: &str, limit: usize) -> &str {
    (text.len().saturating_sub(limit)..text.len()).find_map(|at| text.get(at..)).unwrap_or_default()
}

/// The part of a text that the rules of writing read.
pub(crate) fn tail(text: &str) -> &str {
    last_bytes(text, MAX_LOOKBACK_BYTES)
}

/// What follows the last white space of a text.
pub(crate) fn last_token(text: &str) -> &str {
    text.rsplit(char::is_whitespace).next().unwrap_or_default()
}

/// The word that a text ends with, with its inner apostrophes and hyphens; empty if there is none.
pub(crate) fn word_ending(text: &str) -> &str {
    let text = tail(text);
    if !text.ends_with(is_in_word) {
        return "";
    }
    let start = text.trim_end_matches(|c| is_in_word(c) || is_joiner(c)).len();
    text[start..].trim_start_matches(|c| !is_in_word(c))
}

/// The last word or address of a text, without the brackets and punctuation round it.
pub(crate) fn last_entry(text: &str) -> &str {
    let is_after = |c: char| c.is_whitespace() || ".,;:!?…)]}>\"'»«”“’".contains(c);
    last_token(text.trim_end_matches(is_after)).trim_start_matches(|c| OPENING_MARKS.contains(c))
}

/// Whether text without spaces is a web address, an e-mail address or a file name, or the start
/// of one: `example.`, `anna@`, `https://`.
pub(super) fn is_address(token: &str) -> bool {
    let is_inner_dot = |(at, _)| {
        let (name, rest) = (word_ending(&token[..at]), &token[at + 1..]);
        // A single capital is an initial, as in `J.Smith`.
        let is_initial = name.chars().count() == 1 && name.starts_with(char::is_uppercase);
        name.contains(char::is_alphabetic)
            && !is_initial
            && rest.chars().next().is_none_or(is_in_word)
    };
    token.contains('@') || token.contains("://") || token.match_indices('.').any(is_inner_dot)
}

pub(super) fn ends_with_scheme(text: &str) -> bool {
    SCHEMES.iter().any(|scheme| scheme.eq_ignore_ascii_case(word_ending(text)))
}

/// Where the smiley starts that a text ends with: `:)`, `;-)`, `:'(`, `:D`.
pub(crate) fn smiley_start(text: &str) -> Option<usize> {
    let face = text.strip_suffix(|c| ")(][|/\\*DPpOo".contains(c))?;
    let before = face.strip_suffix(['-', '\'']).unwrap_or(face).strip_suffix([':', ';'])?;
    (!ends_with_scheme(before)).then_some(before.len())
}

/// The length in bytes of the characters that both texts start with.
pub(crate) fn common_length(a: &str, b: &str) -> usize {
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    first_bytes(b, same).len()
}

/// The length in bytes of the characters that both texts end with.
pub(crate) fn common_end_length(a: &str, b: &str) -> usize {
    let same = a.bytes().rev().zip(b.bytes().rev()).take_while(|(a, b)| a == b).count();
    last_bytes(b, same).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smileys_are_told_from_addresses() {
        for (text, start) in [
            ("soon:)", Some(4)),
            ("soon;-)", Some(4)),
            ("no:'(", Some(2)),
            ("ha:D", Some(2)),
            ("hm:/", Some(2)),
            ("https:/", None),
            ("note:Do", None),
            ("(a)", None),
        ] {
            assert_eq!(smiley_start(text), start, "{text}");
        }
    }

    #[test]
    fn the_last_entry_loses_only_the_marks_round_it() {
        for (text, entry) in [
            ("write to <anna.k@example.com>. ", "anna.k@example.com"),
            ("an mp3, ", "mp3"),
            ("c'est « l'été » ! ", "l'été"),
            ("see example.com/a/", "example.com/a/"),
            ("call +4420123", "+4420123"),
            ("... ", ""),
        ] {
            assert_eq!(last_entry(text), entry, "{text}");
        }
    }
}
