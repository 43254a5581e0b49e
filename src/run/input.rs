//! Sorts what the terminal sends into keys, pastes and answers, and keeps the bytes of each.

use std::mem;
use std::time::Duration;

use crossterm::event::KeyEvent;

use super::answers;
use super::output::Display;
use crate::tty::kitty::{ESC, KeyReport};
use crate::tty::{MIN_BURST, PASTE_END, PASTE_GAP, Token, decode, paste_length};

/// Asks whether the terminal has the kitty keyboard protocol. One without it does not answer.
pub(super) const KITTY_QUERY: &[u8] = b"\x1b[?u";

const BELL: u8 = 7;
const STRING_END: &[u8] = b"\x1b\\";

/// How long the start of a sequence is kept from the program.
const HOLD: Duration = Duration::from_millis(50);

/// How long after that its end is still not taken for presses.
const SEQUENCE_GAP: Duration = Duration::from_millis(500);

pub(super) struct Input {
    pub kind: InputKind,
    /// What the program gets if this passes through.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum InputKind {
    Key(KeyEvent),
    /// A paste, the mouse or an unknown key: whatever else may change the program's text or cursor.
    Other,
    /// The terminal's answer to the program.
    Answer,
    /// A key going up, or a modifier by itself. It does not end a word.
    Silent,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Reading {
    #[default]
    Keys,
    Paste,
    /// An answer in the form of a string, such as a colour or the clipboard.
    String,
}

#[derive(Default)]
pub(super) struct Keyboard {
    reading: Reading,
    /// The start of a sequence whose end has not come.
    held: Vec<u8>,
    /// So many of its bytes could not wait, and have gone to the program.
    sent: usize,
    read_at: Duration,
    pub awaits_kitty_answer: bool,
    /// The terminal can tell the keypad from the top row.
    pub has_kitty: bool,
}

impl Keyboard {
    pub fn new(awaits_kitty_answer: bool) -> Keyboard {
        Keyboard { awaits_kitty_answer, ..Keyboard::default() }
    }

    /// When [`Keyboard::read`] should be called even if nothing has come.
    pub fn next_wake(&self) -> Option<Duration> {
        (self.reading == Reading::Keys && self.held.len() > self.sent).then(|| self.read_at + HOLD)
    }

    pub fn read(&mut self, bytes: &[u8], now: Duration, display: &Display) -> Vec<Input> {
        if !bytes.is_empty() {
            if !self.goes_on(bytes, now - self.read_at) {
                (self.reading, self.sent) = (Reading::Keys, 0);
                self.held.clear();
            }
            self.held.extend(bytes);
            self.read_at = now;
        }
        let mut inputs = self.read_held(false, display);
        // An editor must get Esc at once. With the kitty protocol that key is a whole sequence.
        let is_escape = self.held == [ESC] && !self.has_kitty;
        if self.next_wake().is_some_and(|wake| is_escape || now >= wake) {
            if let [ESC] | [ESC, _] | [ESC, b'[', ..] = self.held[..] {
                let bytes = self.held[self.sent..].to_vec();
                inputs.push(Input { kind: InputKind::Other, bytes });
                self.sent = self.held.len();
            } else {
                inputs.extend(self.read_held(true, display));
            }
        }
        inputs
    }

    /// Whether bytes that come after a gap belong to what is unfinished. If not, its end will
    /// never come, or it was Esc or Alt with a character.
    fn goes_on(&self, bytes: &[u8], gap: Duration) -> bool {
        let has = |mark: &[u8]| memchr::memmem::find(bytes, mark).is_some();
        let is_rest_of_string = || bytes.len() >= MIN_BURST || has(&[BELL]) || has(STRING_END);
        match (self.reading, &self.held[..]) {
            (Reading::Paste, _) => gap < PASTE_GAP || bytes.len() >= MIN_BURST || has(PASTE_END),
            (Reading::String, _) => gap < HOLD || is_rest_of_string(),
            _ if self.sent == 0 || self.held.len() > self.sent => true,
            (_, [ESC]) if bytes[0] != b'[' => gap < HOLD && b"O]P_".contains(&bytes[0]),
            (_, [ESC] | [ESC, b'[' | b'O', ..]) => gap < SEQUENCE_GAP,
            _ => gap < SEQUENCE_GAP && is_rest_of_string(),
        }
    }

    fn read_held(&mut self, is_final: bool, display: &Display) -> Vec<Input> {
        let (held, mut at, mut inputs) = (mem::take(&mut self.held), 0, Vec::new());
        while at < held.len() {
            let next = match self.reading {
                Reading::Keys => self.read_key(&held[at..], is_final, display),
                Reading::Paste => self.read_paste(&held[at..], display.modes.brackets_pastes),
                Reading::String => self.read_string(&held[at..]),
            };
            let Some((mut input, length)) = next else { break };
            let sent = mem::take(&mut self.sent).min(length);
            // What has gone in part can only go on as it came.
            if sent > 0 && !input.bytes.is_empty() {
                input =
                    Input { kind: InputKind::Other, bytes: held[at + sent..at + length].into() };
            }
            inputs.extend((!input.bytes.is_empty()).then_some(input));
            at += length;
        }
        self.held = held[at..].to_vec();
        inputs
    }

    fn read_key(
        &mut self,
        bytes: &[u8],
        is_final: bool,
        display: &Display,
    ) -> Option<(Input, usize)> {
        if answers::starts_string(bytes).or(is_final.then_some(false))? {
            self.reading = Reading::String;
            return Some((Input { kind: InputKind::Answer, bytes: bytes[..2].into() }, 2));
        }
        let (token, length) = decode(bytes, is_final)?;
        let (mut bytes, modes) = (bytes[..length].to_vec(), &display.modes);
        let mut kind = match token {
            Token::Key(key) => InputKind::Key(key),
            _ => InputKind::Other,
        };
        if token == Token::PasteStart {
            self.reading = Reading::Paste;
            bytes.retain(|_| modes.brackets_pastes);
        } else if let Some(answer) = answers::read(&bytes, display) {
            (kind, bytes) = (InputKind::Answer, answer);
            if matches!(bytes[..], [_, _, b'?', .., b'u'])
                && mem::take(&mut self.awaits_kitty_answer)
            {
                self.has_kitty = true;
                bytes.clear();
            }
        } else if let Some(report) = KeyReport::read(&bytes) {
            if report.is_silent() {
                kind = InputKind::Silent;
            }
            if self.has_kitty {
                bytes = report.with_flags(modes.kitty_flags(), modes.has_application_cursor());
            }
        }
        Some((Input { kind, bytes }, length))
    }

    fn read_paste(&mut self, bytes: &[u8], keeps_brackets: bool) -> Option<(Input, usize)> {
        let (text, has_ended) = paste_length(bytes);
        let whole = text + if has_ended { PASTE_END.len() } else { 0 };
        if has_ended {
            self.reading = Reading::Keys;
        }
        let bytes = bytes[..if keeps_brackets { whole } else { text }].into();
        (whole > 0).then_some((Input { kind: InputKind::Other, bytes }, whole))
    }

    /// No string holds a control code, so a key such as Enter ends one that was stray.
    fn read_string(&mut self, bytes: &[u8]) -> Option<(Input, usize)> {
        let text = bytes.iter().position(u8::is_ascii_control).unwrap_or(bytes.len());
        let end = match bytes[text..] {
            [ESC] if text == 0 => return None,
            [] | [ESC] => None,
            [BELL, ..] => Some(1),
            [ESC, b'\\', ..] => Some(2),
            _ => Some(0),
        };
        if end.is_some() {
            self.reading = Reading::Keys;
        }
        let length = text + end.unwrap_or(0);
        Some((Input { kind: InputKind::Answer, bytes: bytes[..length].into() }, length))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyModifiers};

    use super::*;
    use crate::run::output::Size;

    const SIZE: Size = Size { columns: 80, rows: 24 };

    /// What passes through, and in brackets each plain character. The parts come `gap` ms apart.
    fn sorted(parts: &[&[u8]], gap: u64) -> String {
        let (mut keyboard, display, mut out) =
            (Keyboard::default(), Display::new(SIZE), Vec::new());
        let gap = Duration::from_millis(gap);
        for (count, &part) in (0..).zip(parts) {
            let mut inputs = keyboard.read(part, gap * count, &display);
            inputs.extend(keyboard.read(&[], gap * (count + 1), &display));
            for Input { kind, bytes } in inputs {
                match kind {
                    InputKind::Key(KeyEvent { code: KeyCode::Char(c), modifiers, .. })
                        if modifiers == KeyModifiers::NONE =>
                    {
                        out.extend(format!("({c})").bytes());
                    }
                    _ => out.extend(bytes),
                }
            }
        }
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn alt_with_a_character_starts_no_string() {
        for alt in ["\x1b_", "\x1b]", "\x1bP", "\x1b^", "\x1bX"] {
            let expected = format!("{alt}(4)(6)");
            assert_eq!(sorted(&[format!("{alt}46").as_bytes()], 60), expected);
            assert_eq!(sorted(&[alt.as_bytes(), b"4", b"6"], 60), expected);
        }
    }

    #[test]
    fn a_string_or_paste_that_never_ends_gives_the_keys_back() {
        assert_eq!(sorted(&[b"\x1b]11;rgb:12", b"4", b"6"], 60), "\x1b]11;rgb:12(4)(6)");
        assert_eq!(sorted(&[b"\x1b]11;rgb:12\r4"], 60), "\x1b]11;rgb:12\r(4)");
        assert_eq!(sorted(&[b"\x1b[200~12", b"4"], 1100), "12(4)");
        assert_eq!(sorted(&[b"\x1b]11;rgb:12", b"34\x074"], 900), "\x1b]11;rgb:1234\x07(4)");
        assert_eq!(sorted(&[b"\x1b[200~12", b"34\x1b[201~4"], 1100), "1234(4)");
    }

    #[test]
    fn where_the_reads_are_cut_makes_no_difference() {
        let through = "\x1b[1;5A\x1b]11;rgb:12/34\x1b\\\x1b_Gi=1;OK\x1b\\\x1bP1$r0m\x1b\\\x1b[M 12";
        let bytes = format!("4{through}я");
        for size in 1..9 {
            let parts: Vec<_> = bytes.as_bytes().chunks(size).collect();
            assert_eq!(sorted(&parts, 1), format!("(4){through}(я)"), "{size}");
        }
    }

    #[test]
    fn random_bytes_are_never_held_for_long() {
        let (mut random, mut keyboard) = (fastrand::Rng::with_seed(9), Keyboard::new(true));
        let (bytes, mut now) =
            (b"\x1b\x1b\x1b[[]_GPO;;<?Mt~u$y01248\x07\\\xd1\xf0\x9f", Duration::ZERO);
        for _ in 0..20_000 {
            let read: Vec<_> = (0..random.u8(..4)).filter_map(|_| random.choice(*bytes)).collect();
            now += Duration::from_millis(random.u64(..70));
            keyboard.read(&read, now, &Display::new(SIZE));
            assert!(keyboard.sent <= keyboard.held.len() && keyboard.held.len() < 260);
        }
    }
}
