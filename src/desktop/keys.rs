//! The X key symbols that IBus speaks in.

use crate::session::ProgramKey;

pub(super) const RELEASE: u32 = 1 << 30;
const SHIFT: u32 = 1;
const CTRL: u32 = 1 << 2;
/// Alt, and the several bits by which Super, Hyper and Meta arrive.
const OTHER_MODIFIERS: u32 = 1 << 3 | 1 << 6 | 0b111 << 26;

/// The keypad's keys 0 to 9 with NumLock off.
const UNLOCKED_DIGITS: [u32; 10] =
    [0xff9e, 0xff9c, 0xff99, 0xff9b, 0xff96, 0xff9d, 0xff98, 0xff95, 0xff97, 0xff9a];
const PAUSE: u32 = 0xff13;
const RETURN: u32 = 0xff0d;

/// The keys that turn the keypad off and on, as the user is told them.
pub(super) const TOGGLE_KEYS: &str = "Pause, or Ctrl with the keypad's /";

/// What a pressed key is to ninekey.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum KeyKind {
    /// A key of the numeric keypad, by its character. Enter is a line feed.
    Keypad(char),
    /// Another key that writes this character.
    Keyboard(char),
    Toggle,
    /// Shift, NumLock and the like, which do nothing by themselves.
    Modifier,
    /// A shortcut, or any other key that may change the text or move the cursor.
    Other,
}

impl KeyKind {
    pub fn of(symbol: u32, state: u32) -> KeyKind {
        let modifiers = state & (SHIFT | CTRL | OTHER_MODIFIERS);
        match (symbol, keypad_character(symbol), modifiers) {
            (0xffe1..=0xffee | 0xfe01..=0xfe13 | 0xff7e | 0xff7f | 0xff14, ..) => KeyKind::Modifier,
            (PAUSE, _, 0) | (_, Some('/'), CTRL) => KeyKind::Toggle,
            (_, Some(c), 0) => KeyKind::Keypad(c),
            (RETURN, _, 0 | SHIFT) => KeyKind::Keyboard('\n'),
            // The symbols of Latin-1 are its codes.
            (0x20..=0xff, _, 0 | SHIFT) => KeyKind::Keyboard(char::from(symbol as u8)),
            _ => KeyKind::Other,
        }
    }
}

fn keypad_character(symbol: u32) -> Option<char> {
    match symbol {
        // `* + , - . /` and the digits lie in the order of ASCII.
        0xffaa..=0xffb9 => Some(char::from((symbol - 0xff80) as u8)),
        0xff9f => Some('.'),
        0xff8d => Some('\n'),
        _ => ('0'..).zip(UNLOCKED_DIGITS).find(|&(_, key)| key == symbol).map(|(digit, _)| digit),
    }
}

/// The symbol, the Linux key code and the modifiers that send this key to an app. With a code of
/// 0, the app looks the symbol up in the user's layout.
pub(super) fn event_of(key: ProgramKey) -> (u32, u32, u32) {
    match key {
        ProgramKey::Escape => (0xff1b, 1, 0),
        ProgramKey::Tab => (0xff09, 15, 0),
        ProgramKey::Backspace => (0xff08, 14, 0),
        ProgramKey::Delete => (0xffff, 111, 0),
        ProgramKey::Up => (0xff52, 103, 0),
        ProgramKey::Down => (0xff54, 108, 0),
        ProgramKey::Left => (0xff51, 105, 0),
        ProgramKey::Right => (0xff53, 106, 0),
        ProgramKey::Home => (0xff50, 102, 0),
        ProgramKey::End => (0xff57, 107, 0),
        ProgramKey::PageUp => (0xff55, 104, 0),
        ProgramKey::PageDown => (0xff56, 109, 0),
        ProgramKey::WordLeft => (0xff51, 105, CTRL),
        ProgramKey::WordRight => (0xff53, 106, CTRL),
        ProgramKey::Ctrl(letter) => (letter.into(), 0, CTRL),
    }
}
