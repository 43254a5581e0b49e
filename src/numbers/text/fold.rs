//! Other ways to write digits, dashes, spaces and brackets, folded into ASCII.

use std::borrow::Cow;

/// The zero of each script's decimal digits in Unicode 15 (category Nd), in order.
#[rustfmt::skip]
const ZEROS: [u32; 66] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0x104a0,
    0x10d30, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650, 0x116c0,
    0x11730, 0x118e0, 0x11950, 0x11c50, 0x11d50, 0x11da0, 0x11f50, 0x16a60, 0x16ac0, 0x16b50,
    0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e4f0, 0x1e950, 0x1fbf0,
];

/// The plain form of `c`, or `None` if it is invisible.
pub(crate) fn fold_char(c: char) -> Option<char> {
    Some(match c {
        ' '..='~' | '\t' => c,
        '\n' | '\r' => '\t',
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' => {
            return None;
        }
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}' => return None,
        // Variation selectors, tags, and the frame of a keycap emoji.
        '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}' | '\u{20e3}' => return None,
        '\u{2010}'..='\u{2015}'
        | '−'
        | '⁃'
        | '˗'
        | '־'
        | '֊'
        | 'ー'
        | 'ｰ'
        | '﹘'
        | '﹣'
        | '─'
        | '➖' => '-',
        '➕' | '﹢' | '⁺' | '˖' => '+',
        '·' | '•' | '∙' | '⋅' | '・' | '․' | '٫' => '.',
        '﹙' | '〔' | '【' => '(',
        '﹚' | '〕' | '】' => ')',
        '⁄' | '∕' => '/',
        '、' | '،' => ',',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        // Fillers that look like a space.
        '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{115f}' | '\u{1160}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() => return None,
        _ => digit(c).unwrap_or(c),
    })
}

fn digit(c: char) -> Option<char> {
    let script = ZEROS.partition_point(|&zero| zero <= c.into()).checked_sub(1)?;
    char::from_digit(u32::from(c) - ZEROS[script], 10)
}

pub(super) fn is_folded(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t'))
}

pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if is_folded(text) { text.into() } else { text.chars().filter_map(fold_char).collect() }
}

/// `text` without the characters that cannot be seen.
#[cfg(feature = "cli")]
pub(crate) fn visible(text: &str) -> String {
    text.replace(|c| fold_char(c).is_none(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_script_has_ten_digits_in_a_row() {
        for zero in ZEROS {
            let digits: String = (zero..zero + 10).filter_map(char::from_u32).collect();
            assert!(digits.chars().all(char::is_numeric), "{zero:x}");
            assert_eq!(fold(&digits), "0123456789");
        }
        assert_eq!(fold("٣५๗９"), "3579");
    }
}
