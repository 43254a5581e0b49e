//! Counts a text as a phone counts an SMS.

/// The GSM 7-bit alphabet beyond ASCII.
const BASIC: &str = "£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà";

/// A message's header counts its parts in one byte.
const MAX_PARTS: usize = 255;

/// What fits in a message by itself, and in one of several, which gives some up to the header.
const SEPTETS: (usize, usize) = (160, 153);
const UTF16_UNITS: (usize, usize) = (70, 67);

const TOO_LONG: &str = "too long";

/// Says how much room is left. The text is given in pieces, so that it need not be copied.
pub(super) fn room_after(pieces: &[&str]) -> String {
    // The longest message in bytes is one of two-byte letters from the 7-bit alphabet.
    if pieces.iter().map(|piece| piece.len()).sum::<usize>() > MAX_PARTS * SEPTETS.1 * 2 {
        return TOO_LONG.into();
    }
    let in_utf16 = || pack(pieces, |c| Some(c.len_utf16()), UTF16_UNITS);
    pack(pieces, septets, SEPTETS).or_else(in_utf16).unwrap_or_default()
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
    pieces: &[&str],
    size_of: impl Fn(char) -> Option<usize>,
    room: (usize, usize),
) -> Option<String> {
    let ((alone, in_part), mut total, mut parts, mut used) = (room, 0, 1, 0);
    for c in pieces.iter().flat_map(|piece| piece.chars()) {
        let size = size_of(c)?;
        if used + size > in_part {
            (parts, used) = (parts + 1, 0);
        }
        (total, used) = (total + size, used + size);
    }
    Some(match parts {
        _ if total <= alone => format!("{} left", alone - total),
        ..=MAX_PARTS => format!("{} in SMS {parts}", in_part - used),
        _ => TOO_LONG.into(),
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
            assert_eq!(room_after(&["", &text]), shown, "{text}");
        }
    }
}
