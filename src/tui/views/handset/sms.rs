//! Counts a text as a phone counts an SMS.

use std::fmt;

/// The GSM 7-bit alphabet beyond ASCII.
const BASIC: &str = "£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà";

/// A message's header counts its parts in one byte.
const MAX_PARTS: usize = 255;

/// What fits in a message by itself, and in one of several, which gives some up to the header.
const SEPTETS: (usize, usize) = (160, 153);
const UTF16_UNITS: (usize, usize) = (70, 67);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum SmsCount {
    /// The room left in the last part, and the number of parts.
    Fits {
        left: usize,
        parts: usize,
    },
    TooLong,
}

impl SmsCount {
    /// The text is given in pieces, so that it need not be copied.
    pub(super) fn of(pieces: &[&str]) -> SmsCount {
        // The longest message in bytes is one of two-byte letters from the 7-bit alphabet.
        if pieces.iter().map(|piece| piece.len()).sum::<usize>() > MAX_PARTS * SEPTETS.1 * 2 {
            return SmsCount::TooLong;
        }
        let characters = || pieces.iter().flat_map(|piece| piece.chars());
        pack(characters().map(septets), SEPTETS)
            .or_else(|| pack(characters().map(|c| Some(c.len_utf16())), UTF16_UNITS))
            .unwrap_or(SmsCount::TooLong)
    }
}

impl fmt::Display for SmsCount {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SmsCount::Fits { left, parts: 1 } => write!(formatter, "{left} left"),
            SmsCount::Fits { left, parts } => write!(formatter, "{left} in SMS {parts}"),
            SmsCount::TooLong => formatter.write_str("too long"),
        }
    }
}

/// A character of the extension table takes an escape too. One outside both tables makes the whole
/// message UTF-16.
fn septets(c: char) -> Option<usize> {
    match c {
        '^' | '{' | '}' | '\\' | '[' | '~' | ']' | '|' | '€' | '\x0c' => Some(2),
        '`' => None,
        ' '..='~' | '\n' | '\r' => Some(1),
        _ => BASIC.contains(c).then_some(1),
    }
}

/// A character is never split between two parts. `None` if one has no size in this alphabet.
fn pack(
    sizes: impl Iterator<Item = Option<usize>>,
    (alone, in_part): (usize, usize),
) -> Option<SmsCount> {
    let (mut total, mut parts, mut used) = (0, 1, 0);
    for size in sizes {
        let size = size?;
        if used + size > in_part {
            (parts, used) = (parts + 1, 0);
        }
        (total, used) = (total + size, used + size);
    }
    Some(match parts {
        _ if total <= alone => SmsCount::Fits { left: alone - total, parts: 1 },
        ..=MAX_PARTS => SmsCount::Fits { left: in_part - used, parts },
        _ => SmsCount::TooLong,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_in_the_alphabet_that_the_text_needs() {
        let a = |count| "a".repeat(count);
        for (text, shown) in [
            (String::new(), "160 left"),
            ("Grüße, £5 @ café".into(), "144 left"),
            ("[5€]".into(), "153 left"),
            (a(160), "0 left"),
            (a(161), "145 in SMS 2"),
            (a(306), "0 in SMS 2"),
            (a(307), "152 in SMS 3"),
            (a(152) + "€" + &a(7), "144 in SMS 2"),
            ("привет".into(), "64 left"),
            ("a`".into(), "68 left"),
            ("ç€".into(), "68 left"),
            ("ok 🙂".into(), "65 left"),
            ("я".repeat(70), "0 left"),
            ("я".repeat(71), "63 in SMS 2"),
            (a(66) + "🙂" + &a(3), "62 in SMS 2"),
            (a(153 * 255), "0 in SMS 255"),
            (a(153 * 255 + 1), "too long"),
        ] {
            assert_eq!(SmsCount::of(&["", &text]).to_string(), shown, "{text}");
        }
    }
}
