//! The bytes that a terminal sends for a key.

use crossterm::event::KeyCode;

use super::kitty::UNAMBIGUOUS;
use crate::phone::ProgramKey;
use crate::run::output::Modes;
use crate::run::splitter::ESC;
use crate::tui::kit::keymap::Chord;

/// The numbers in the sequences of F1 to F12.
const FUNCTION_KEYS: [u8; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];

/// What Ctrl makes of a character.
pub(super) fn control_code(c: char) -> Option<u8> {
    Some(match c {
        '@'..='_' | 'a'..='z' => c as u8 & 0x1f,
        ' ' | '2' => 0,
        '3'..='7' => c as u8 - b'3' + ESC,
        '/' | '-' => 0x1f,
        '8' | '?' => 0x7f,
        _ => return None,
    })
}

/// An arrow, Home or End, by the last byte of its sequence.
pub(super) fn cursor_key(action: u8, modes: &Modes) -> Vec<u8> {
    vec![ESC, if modes.has_application_cursor() { b'O' } else { b'[' }, action]
}

/// A key of the menu, as the program has asked to get it. `erase` is its Backspace.
pub(in crate::run) fn bytes_of_key(key: ProgramKey, modes: &Modes, erase: u8) -> Vec<u8> {
    let is_unambiguous = modes.kitty_flags() & UNAMBIGUOUS != 0;
    match key {
        ProgramKey::Escape if is_unambiguous => b"\x1b[27u".into(),
        ProgramKey::Ctrl(c) if is_unambiguous => {
            format!("\x1b[{};5u", u32::from(c.to_ascii_lowercase())).into()
        }
        ProgramKey::Escape => vec![ESC],
        ProgramKey::Ctrl(c) => control_code(c).into_iter().collect(),
        ProgramKey::Tab => vec![b'\t'],
        ProgramKey::Backspace => vec![erase],
        ProgramKey::Up => cursor_key(b'A', modes),
        ProgramKey::Down => cursor_key(b'B', modes),
        ProgramKey::Right => cursor_key(b'C', modes),
        ProgramKey::Left => cursor_key(b'D', modes),
        ProgramKey::Home => cursor_key(b'H', modes),
        ProgramKey::End => cursor_key(b'F', modes),
        ProgramKey::Delete => b"\x1b[3~".into(),
        ProgramKey::PageUp => b"\x1b[5~".into(),
        ProgramKey::PageDown => b"\x1b[6~".into(),
        ProgramKey::WordRight => b"\x1b[1;5C".into(),
        ProgramKey::WordLeft => b"\x1b[1;5D".into(),
    }
}

/// Every way in which terminals send a key. Empty for one that cannot be the toggle.
pub(in crate::run) fn bytes_of_chord(chord: Chord) -> Vec<Vec<u8>> {
    let numbered = |number: u8| format!("\x1b[{number}~").into_bytes();
    let lettered = |action: u8| [b'O', b'['].map(|opener| vec![ESC, opener, action]);
    match chord {
        Chord::Ctrl(c) => control_code(c).map(|code| vec![code]).into_iter().collect(),
        Chord::Char(c) if c.is_ascii() => vec![vec![c as u8]],
        Chord::Key(KeyCode::F(number @ 1..=12)) => {
            let letters = (number <= 4).then(|| lettered(b'O' + number)).into_iter().flatten();
            letters.chain([numbered(FUNCTION_KEYS[usize::from(number - 1)])]).collect()
        }
        Chord::Key(KeyCode::Home) => lettered(b'H').into_iter().chain([numbered(1)]).collect(),
        Chord::Key(KeyCode::End) => lettered(b'F').into_iter().chain([numbered(4)]).collect(),
        Chord::Key(KeyCode::Insert) => vec![numbered(2)],
        Chord::Key(KeyCode::Delete) => vec![numbered(3)],
        Chord::Key(KeyCode::PageUp) => vec![numbered(5)],
        Chord::Key(KeyCode::PageDown) => vec![numbered(6)],
        Chord::Key(KeyCode::Tab) => vec![vec![b'\t']],
        Chord::Key(KeyCode::BackTab) => vec![b"\x1b[Z".into()],
        _ => Vec::new(),
    }
}
