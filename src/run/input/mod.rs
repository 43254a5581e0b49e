//! Sorts what the terminal sends into the keypad's characters and all that passes through.

mod kitty;
mod legacy;

use std::time::Duration;

use kitty::Report;
pub(super) use legacy::{bytes_of_chord, bytes_of_key};

use super::output::Modes;
use super::splitter::{ESC, Kind, Piece, Sequence, Splitter};
use crate::phone::Press;

/// Asks whether the terminal has the kitty keyboard protocol. One without it does not answer.
pub(super) const KITTY_QUERY: &[u8] = b"\x1b[?u";

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long the start of a sequence is kept from the program.
const HOLD: Duration = Duration::from_millis(50);

/// How long after that its end is still not taken for presses.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Input {
    pub(super) role: Role,
    /// What the program gets if this passes through.
    pub(super) bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Keypad(Press),
    /// The key that turns the keypad off and on.
    Toggle,
    /// Another key, a paste or the mouse: whatever may change the program's text or cursor.
    Typed,
    /// The terminal's answer to the program.
    Reply,
    /// A key going up, or a modifier by itself. It does not end a word.
    Silent,
}

pub(super) struct Keyboard {
    splitter: Splitter,
    /// The ways in which terminals send the toggle.
    toggle: Vec<Vec<u8>>,
    awaits_kitty_reply: bool,
    has_kitty: bool,
    is_in_paste: bool,
    /// The bytes still to come of an old mouse report, which may look like digits.
    mouse_bytes: usize,
    last_read: Duration,
}

impl Keyboard {
    pub(super) fn new(toggle: Vec<Vec<u8>>, awaits_kitty_reply: bool) -> Keyboard {
        Keyboard {
            splitter: Splitter::of_keyboard(),
            toggle,
            awaits_kitty_reply,
            has_kitty: false,
            is_in_paste: false,
            mouse_bytes: 0,
            last_read: Duration::ZERO,
        }
    }

    pub(super) fn awaits_kitty_reply(&self) -> bool {
        self.awaits_kitty_reply
    }

    /// Whether the terminal can tell the keypad from the top row.
    pub(super) fn has_kitty(&self) -> bool {
        self.has_kitty
    }

    /// When [`Keyboard::read`] should be called even if nothing has come.
    pub(super) fn next_wake(&self) -> Option<Duration> {
        (!self.splitter.held().is_empty() && !self.is_in_paste).then(|| self.last_read + HOLD)
    }

    /// `rows` is the program's height, for the reports that would give the terminal's.
    pub(super) fn read(
        &mut self,
        mut bytes: &[u8],
        now: Duration,
        modes: &Modes,
        rows: u16,
    ) -> Vec<Input> {
        let mut inputs = Vec::new();
        if let Some(&first) = bytes.first() {
            if !self.continues_sequence(first, now - self.last_read) {
                self.splitter.abandon();
            }
            self.last_read = now;
        }
        while let Some(piece) = self.splitter.next(&mut bytes) {
            match piece {
                Piece::Text(text) => self.read_text(text, &mut inputs),
                Piece::Sequence(sequence) => {
                    inputs.extend(self.read_sequence(sequence, modes, rows))
                }
            }
        }
        // An editor must get Esc at once. With the kitty protocol that key is a whole sequence.
        let is_escape = self.splitter.held() == [ESC] && !self.has_kitty;
        if self.next_wake().is_some_and(|wake| is_escape || now >= wake) {
            inputs.push(Input { role: Role::Typed, bytes: self.splitter.spill() });
        }
        inputs
    }

    /// Whether a byte belongs to the sequence whose start the program has already got. If not,
    /// that start was Esc, or Alt with a character.
    fn continues_sequence(&self, byte: u8, gap: Duration) -> bool {
        match self.splitter.spilled() {
            _ if self.is_in_paste || !self.splitter.held().is_empty() => true,
            [] => true,
            [ESC] if byte != b'[' => gap < HOLD && b"O]P_".contains(&byte),
            _ => gap < PATIENCE,
        }
    }

    fn read_text(&mut self, mut text: &[u8], inputs: &mut Vec<Input>) {
        let verbatim = if self.is_in_paste { text.len() } else { self.mouse_bytes.min(text.len()) };
        self.mouse_bytes = self.mouse_bytes.saturating_sub(verbatim);
        let bytes = text.split_off(..verbatim).unwrap_or_default().to_vec();
        inputs.extend((verbatim > 0).then_some(Input { role: Role::Typed, bytes }));
        for &byte in text {
            match (self.role_of(&[byte], !self.has_kitty), inputs.last_mut()) {
                (Role::Typed, Some(Input { role: Role::Typed, bytes })) => bytes.push(byte),
                (role, _) => inputs.push(Input { role, bytes: vec![byte] }),
            }
        }
    }

    fn read_sequence(&mut self, sequence: Sequence, modes: &Modes, rows: u16) -> Option<Input> {
        let Sequence { mut bytes, kind } = sequence;
        let bracket = if self.is_in_paste { PASTE_END } else { PASTE_START };
        // The `ESC` of a bracket that came in two reads has gone to the program as a key.
        let is_bracket = bytes.ends_with(bracket) || bytes == bracket[1..];
        if is_bracket || self.is_in_paste {
            self.is_in_paste ^= is_bracket;
            if is_bracket && !modes.brackets_pastes {
                bytes.truncate(bytes.len().saturating_sub(bracket.len()));
            }
            return Some(Input { role: Role::Typed, bytes });
        }
        let role = match kind {
            Kind::Control { marker: b'?', action: b'u', .. } if self.awaits_kitty_reply => {
                (self.awaits_kitty_reply, self.has_kitty) = (false, true);
                return None;
            }
            Kind::Control { marker: 0, action: b'M', .. } if bytes.len() == 3 => {
                self.mouse_bytes = 3;
                Role::Typed
            }
            // A program that hears of a resize this way must hear its own size.
            Kind::Control { marker: 0, ref numbers, action: b't' } => {
                if let [48, all_rows @ 1..=u16::MAX, columns, height, width] = numbers[..] {
                    let height = u32::from(height) * u32::from(rows) / u32::from(all_rows);
                    bytes = format!("\x1b[48;{rows};{columns};{height};{width}t").into();
                }
                Role::Reply
            }
            Kind::Control { marker: b'?' | b'>' | b'$', .. }
            | Kind::Control { action: b'R' | b'n' | b'I' | b'O', .. } => Role::Reply,
            Kind::Control { .. } => match Report::read(&bytes) {
                Some(report) => return Some(self.read_report(&report, bytes, modes)),
                None => self.role_of(&bytes, false),
            },
            // Full-screen programs put the keypad in the mode where it sends these.
            Kind::Escape { marker: b'O', action: action @ b'j'..=b'y' } => {
                self.role_of(&[action - b'j' + b'*'], true)
            }
            _ if bytes.len() > 3 => Role::Reply,
            _ => self.role_of(&bytes, false),
        };
        Some(Input { role, bytes })
    }

    fn read_report(&self, report: &Report, mut bytes: Vec<u8>, modes: &Modes) -> Input {
        let role = match report.keypad_character() {
            _ if report.is_release() || report.is_modifier() => Role::Silent,
            Some(character) => self.role_of(&[character], true),
            None if self.has_kitty => self.role_of(&report.legacy(modes), false),
            None if self.toggle.contains(&bytes) => Role::Toggle,
            None => self.role_of(&report.legacy(modes), true),
        };
        if self.has_kitty {
            bytes = report.for_program(modes);
        }
        Input { role, bytes }
    }

    fn role_of(&self, key: &[u8], may_be_keypad: bool) -> Role {
        match key {
            _ if self.toggle.iter().any(|toggle| toggle == key) => Role::Toggle,
            [byte @ b'!'..=b'9'] if may_be_keypad => {
                Press::from_char(char::from(*byte)).map_or(Role::Typed, Role::Keypad)
            }
            _ => Role::Typed,
        }
    }
}
