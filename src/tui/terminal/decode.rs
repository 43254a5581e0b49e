//! Turns the bytes that a terminal sends into keys and clicks.
//!
//! crossterm's reader is not used on Unix: it holds a paste without limit, hears no Ctrl-C during
//! one, and merges Esc with the key after it.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1b;
/// No key or click has a longer sequence.
const LONGEST_SEQUENCE: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Decoded {
    Input(Event),
    PasteStart,
    /// Something that is no key, such as a button going up.
    Nothing,
}

/// What `bytes` start with, and its length. `None` asks for more bytes, unless `is_final` says that
/// no more are coming.
pub(super) fn decode(bytes: &[u8], is_final: bool) -> Option<(Decoded, usize)> {
    let escape = Some((key(KeyCode::Esc, KeyModifiers::NONE), 1));
    match bytes {
        [] => None,
        [ESC, b'[', rest @ ..] => match control_sequence(rest) {
            Some((decoded, length)) => Some((decoded, 2 + length)),
            None if !is_final => None,
            None if rest.is_empty() => escape,
            None => Some((Decoded::Nothing, bytes.len())),
        },
        [ESC, b'O', last @ b'A'..=b'y', ..] => Some((lettered(*last, KeyModifiers::NONE), 3)),
        [ESC] | [ESC, b'O'] if !is_final => None,
        // Alt with a character looks the same as Esc and then that character, and Alt does nothing here.
        [ESC, ..] => escape,
        [byte @ (0..0x20 | 0x7f), ..] => Some((control_key(*byte), 1)),
        _ => character(bytes, is_final),
    }
}

fn key(code: KeyCode, modifiers: KeyModifiers) -> Decoded {
    Decoded::Input(Event::Key(KeyEvent::new(code, modifiers)))
}

fn control_key(byte: u8) -> Decoded {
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

fn character(bytes: &[u8], is_final: bool) -> Option<(Decoded, usize)> {
    let start = &bytes[..bytes.len().min(4)];
    if let Some(c) = start.utf8_chunks().next()?.valid().chars().next() {
        return Some((key(KeyCode::Char(c), KeyModifiers::NONE), c.len_utf8()));
    }
    let is_cut_short = str::from_utf8(start).is_err_and(|error| error.error_len().is_none());
    (is_final || !is_cut_short).then_some((Decoded::Nothing, 1))
}

/// Reads what follows `ESC [`.
fn control_sequence(bytes: &[u8]) -> Option<(Decoded, usize)> {
    match *bytes {
        // The oldest form of a click, and F1 to F5 on the Linux console.
        [b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| u32::from(byte.saturating_sub(32)));
            return Some((click(button, x, y), 4));
        }
        [b'[', last @ b'A'..=b'E', ..] => {
            return Some((key(KeyCode::F(1 + last - b'A'), KeyModifiers::NONE), 2));
        }
        [b'M', ..] | [b'['] => return None,
        _ => {}
    }
    let Some(end) =
        bytes.iter().take(LONGEST_SEQUENCE).position(|byte| !(0x20..0x40).contains(byte))
    else {
        return (bytes.len() >= LONGEST_SEQUENCE).then_some((Decoded::Nothing, LONGEST_SEQUENCE));
    };
    let parameters = str::from_utf8(&bytes[..end]).unwrap_or_default();
    let mut numbers =
        parameters.trim_start_matches('<').split(';').map(|number| number.parse().unwrap_or(0));
    let [first, second, third] = [(); 3].map(|()| numbers.next().unwrap_or(0u32));
    let has_ctrl = second.saturating_sub(1) & 4 != 0;
    let modifiers = if has_ctrl { KeyModifiers::CONTROL } else { KeyModifiers::NONE };
    let decoded = match bytes[end] {
        // A key such as Ctrl-C breaks a sequence off, and still counts.
        ..=b'?' | 0x7f.. => return Some((Decoded::Nothing, end)),
        b'M' if parameters.starts_with('<') => click(first, second, third),
        b'~' if first == 200 => Decoded::PasteStart,
        // Terminals that tell more keys apart send a character by its number.
        b'~' if first == 27 => by_number(third, modifiers),
        b'u' => by_number(first, modifiers),
        b'~' => numbered(first).map_or(Decoded::Nothing, |code| key(code, modifiers)),
        last @ (b'A'..=b'H' | b'P'..=b'S' | b'Z') => lettered(last, modifiers),
        _ => Decoded::Nothing,
    };
    Some((decoded, end + 1))
}

fn by_number(number: u32, modifiers: KeyModifiers) -> Decoded {
    match char::from_u32(number) {
        None | Some('\0') => Decoded::Nothing,
        Some(c) if c.is_ascii_control() => control_key(c as u8),
        Some(c) => key(KeyCode::Char(c), modifiers),
    }
}

fn lettered(last: u8, modifiers: KeyModifiers) -> Decoded {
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
        // The keypad's own codes, from a terminal that ignores the request to send digits.
        b'j'..=b'y' => KeyCode::Char((last - b'j' + b'*').into()),
        _ => return Decoded::Nothing,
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

fn click(button: u32, x: u32, y: u32) -> Decoded {
    // Shift, Alt and Ctrl set these bits.
    let kind = match button & !0b11100 {
        0 => MouseEventKind::Down(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return Decoded::Nothing,
    };
    let [column, row] = [x, y].map(|at| at.saturating_sub(1).try_into().unwrap_or(u16::MAX));
    Decoded::Input(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}
