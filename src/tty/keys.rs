//! Turns the bytes that a terminal sends into keys and clicks.
//!
//! The readers of crossterm and termina hold a paste without limit, hear no Ctrl-C during one, drop
//! the keypad's application codes, and do not say which bytes made a key, which `run` must know.

use std::time::Duration;

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventState, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::NOT_KEYPAD;
use super::kitty::{ALT_AND_BEYOND, CTRL, ESC, KeyReport};

pub(crate) const PASTE_END: &[u8] = b"\x1b[201~";

/// After this much silence, a paste whose end never came is over.
pub(crate) const PASTE_GAP: Duration = Duration::from_secs(1);

/// Nobody types this many bytes between two reads.
pub(crate) const MIN_BURST: usize = 64;

/// No key, click or answer has a longer control sequence.
const MAX_SEQUENCE: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Key(KeyEvent),
    /// Several characters from one key, as from an input method.
    Text(String),
    Click(MouseEvent),
    PasteStart,
    /// Something that is no key, such as an answer or a button going up.
    Other,
}

/// What `bytes` start with, and its length. `None` asks for more bytes, unless `is_final` says that
/// no more are coming. Esc and the key after it count as that key with Alt.
pub(crate) fn decode(bytes: &[u8], is_final: bool) -> Option<(Token, usize)> {
    match bytes {
        [] => None,
        [ESC] | [ESC, b'[' | b'O'] if !is_final => None,
        [ESC, b'[', _, ..] => match control_sequence(bytes) {
            None if is_final => Some((Token::Other, bytes.len())),
            decoded => decoded,
        },
        [ESC, b'O', last @ b'A'..=b'y', ..] => Some((lettered(*last, KeyModifiers::NONE), 3)),
        [ESC, next, ..] if *next != ESC => match decode(&bytes[1..], is_final)? {
            (Token::Key(plain), length) => {
                Some((key(plain.code, plain.modifiers | KeyModifiers::ALT), 1 + length))
            }
            _ => Some((control_key(ESC), 1)),
        },
        [byte @ (0..0x20 | 0x7f), ..] => Some((control_key(*byte), 1)),
        _ => character(bytes, is_final),
    }
}

/// How many of these bytes surely belong to a paste, and whether [`PASTE_END`] follows them.
pub(crate) fn paste_length(bytes: &[u8]) -> (usize, bool) {
    let end = memchr::memmem::find(bytes, PASTE_END);
    let half_mark = (1..PASTE_END.len()).find(|&length| bytes.ends_with(&PASTE_END[..length]));
    (end.unwrap_or(bytes.len() - half_mark.unwrap_or(0)), end.is_some())
}

/// The first parameters of a control sequence, with 0 for a missing one.
pub(crate) fn numbers<const N: usize>(sequence: &[u8]) -> [u32; N] {
    let mut fields = sequence.split(|&byte| byte == b';').map(|field| {
        let digits = field.iter().skip_while(|byte| !byte.is_ascii_digit());
        let digits = digits.map_while(|&byte| char::from(byte).to_digit(10));
        digits.fold(0, |number: u32, digit| number.saturating_mul(10).saturating_add(digit))
    });
    [(); N].map(|()| fields.next().unwrap_or(0))
}

fn key(code: KeyCode, modifiers: KeyModifiers) -> Token {
    Token::Key(KeyEvent::new(code, modifiers))
}

fn control_key(byte: u8) -> Token {
    let ctrl = |byte: u8| key(KeyCode::Char(byte.into()), KeyModifiers::CONTROL);
    match byte {
        b'\r' => key(KeyCode::Enter, KeyModifiers::NONE),
        b'\t' => key(KeyCode::Tab, KeyModifiers::NONE),
        ESC => key(KeyCode::Esc, KeyModifiers::NONE),
        0x7f => key(KeyCode::Backspace, KeyModifiers::NONE),
        0 => ctrl(b' '),
        _ => ctrl((byte | 0x40).to_ascii_lowercase()),
    }
}

fn character(bytes: &[u8], is_final: bool) -> Option<(Token, usize)> {
    let start = &bytes[..bytes.len().min(4)];
    if let Some(c) = start.utf8_chunks().next()?.valid().chars().next() {
        return Some((key(KeyCode::Char(c), KeyModifiers::NONE), c.len_utf8()));
    }
    let is_cut_short = str::from_utf8(start).is_err_and(|error| error.error_len().is_none());
    (is_final || !is_cut_short).then_some((Token::Other, 1))
}

/// Reads bytes that start with `ESC [`.
fn control_sequence(bytes: &[u8]) -> Option<(Token, usize)> {
    match bytes[2..] {
        // The oldest form of a click, and F1 to F5 on the Linux console.
        [b'M', button, x, y, ..] => {
            return Some((click([button, x, y].map(|byte| byte.saturating_sub(32).into())), 6));
        }
        [b'[', last @ b'A'..=b'E', ..] => {
            return Some((key(KeyCode::F(1 + last - b'A'), KeyModifiers::NONE), 4));
        }
        [b'M', ..] | [b'['] => return None,
        _ => {}
    }
    let Some(end) = (2..bytes.len().min(MAX_SEQUENCE)).find(|&at| !matches!(bytes[at], 0x20..0x40))
    else {
        return (bytes.len() >= MAX_SEQUENCE).then_some((Token::Other, MAX_SEQUENCE));
    };
    let sequence = &bytes[..=end];
    let [first, second, third] = numbers(sequence);
    let modifiers = match second.saturating_sub(1) {
        held if held & ALT_AND_BEYOND != 0 => KeyModifiers::META,
        held if held & CTRL != 0 => KeyModifiers::CONTROL,
        _ => KeyModifiers::NONE,
    };
    let token = match (bytes[2], bytes[end]) {
        // A key such as Ctrl-C breaks a sequence off, and still counts.
        (_, ..=b'?' | 0x7f..) => return Some((Token::Other, end)),
        (b'<', b'M') => click([first, second, third]),
        (b'<'..=b'?', _) => Token::Other,
        (_, b'~') if first == 200 => Token::PasteStart,
        (_, last) if last == b'u' || (first, last) == (27, b'~') => {
            KeyReport::read(sequence).map_or(Token::Other, |report| reported(&report))
        }
        (_, b'~') => numbered(first).map_or(Token::Other, |code| key(code, modifiers)),
        (_, last @ (b'A'..=b'H' | b'P'..=b'S' | b'Z')) => lettered(last, modifiers),
        _ => Token::Other,
    };
    Some((token, end + 1))
}

/// The key that a terminal without the kitty protocol would have sent, and where it lies.
fn reported(report: &KeyReport) -> Token {
    if report.text.chars().nth(1).is_some() {
        return Token::Text(report.text.clone());
    }
    let Some((Token::Key(mut key), _)) = report.legacy(false).and_then(|key| decode(&key, true))
    else {
        return Token::Other;
    };
    // A letter of another alphabet has no control code.
    if report.has_ctrl() && matches!(key.code, KeyCode::Char(_)) {
        key.modifiers |= KeyModifiers::CONTROL;
    }
    key.state = if report.is_keypad() { KeyEventState::KEYPAD } else { NOT_KEYPAD };
    Token::Key(key)
}

fn lettered(last: u8, modifiers: KeyModifiers) -> Token {
    let code = match last {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'E' | b'G' => KeyCode::KeypadBegin,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'M' => KeyCode::Enter,
        b'P'..=b'S' => KeyCode::F(1 + last - b'P'),
        b'Z' => KeyCode::BackTab,
        // Full-screen programs put the keypad in the mode where it sends these.
        b'j'..=b'y' => {
            let key = KeyEvent::from(KeyCode::Char((last - b'j' + b'*').into()));
            return Token::Key(KeyEvent { state: KeyEventState::KEYPAD, ..key });
        }
        _ => return Token::Other,
    };
    key(code, modifiers)
}

fn numbered(number: u32) -> Option<KeyCode> {
    const FUNCTION_KEYS: [u32; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        _ => KeyCode::F(1 + FUNCTION_KEYS.iter().position(|&known| known == number)? as u8),
    })
}

fn click([button, x, y]: [u32; 3]) -> Token {
    // Shift, Alt and Ctrl set these bits.
    let kind = match button & !0b11100 {
        0 => MouseEventKind::Down(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return Token::Other,
    };
    let [column, row] = [x, y].map(|at| at.saturating_sub(1).try_into().unwrap_or(u16::MAX));
    Token::Click(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key_of(bytes: &str) -> Option<(KeyCode, KeyModifiers, KeyEventState)> {
        let (token, length) = decode(bytes.as_bytes(), false).unwrap();
        assert_eq!(length, bytes.len(), "{bytes:?}");
        let Token::Key(key) = token else { return None };
        Some((key.code, key.modifiers, key.state))
    }

    #[test]
    fn a_key_says_whether_it_lies_on_the_keypad() {
        use KeyCode::{BackTab, Char, Enter, Left};
        let (none, ctrl) = (KeyModifiers::NONE, KeyModifiers::CONTROL);
        let (unknown, keypad) = (KeyEventState::NONE, KeyEventState::KEYPAD);
        for (bytes, expected) in [
            ("7", (Char('7'), none, unknown)),
            ("\x1bOw", (Char('7'), none, keypad)),
            ("\x1b[57406;129;55u", (Char('7'), none, keypad)),
            ("\x1b[57414;129u", (Enter, none, keypad)),
            ("\x1b[57417u", (Left, none, keypad)),
            ("\x1b[55;129;55u", (Char('7'), none, NOT_KEYPAD)),
            ("\x1b[51:35;2;35u", (Char('#'), none, NOT_KEYPAD)),
            ("\x1b[9;2u", (BackTab, none, NOT_KEYPAD)),
            ("\x1b[1074::100;5u", (Char('d'), ctrl, NOT_KEYPAD)),
            ("\x1b[1;133D", (Left, ctrl, unknown)),
            ("\x1b_", (Char('_'), KeyModifiers::ALT, unknown)),
        ] {
            assert_eq!(key_of(bytes), Some(expected), "{bytes:?}");
        }
        for no_key in ["\x1b[57441;2u", "\x1b[97;1:3u", "\x1b[97;9u", "\x1b[?1u", "\x1b[57376u"] {
            assert_eq!(key_of(no_key), None, "{no_key:?}");
        }
    }
}
