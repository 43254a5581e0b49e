//! Turns the bytes from a terminal into keys and pastes, in bounded memory whatever it sends.

use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};

use crate::tty::{MIN_BURST, PASTE_END, PASTE_GAP, Token, decode, paste_length};
use crate::tui::kit::MAX_PASTE;

const CTRL_C: u8 = 3;
/// The bytes of one key arrive closer together than this.
const KEY_GAP: Duration = Duration::from_millis(25);

#[derive(Default)]
pub(super) struct Keyboard {
    /// The start of a key, or of the mark that ends a paste.
    held: Vec<u8>,
    reading: Reading,
}

#[derive(Default)]
enum Reading {
    #[default]
    Keys,
    Paste(Vec<u8>),
    /// The paste is over the limit and has been refused. Its rest is dropped.
    Overflow,
    /// A paste fell silent. On a slow line more of it may come, and must not be read as keys.
    Stalled,
}

impl Keyboard {
    /// How long to wait for more bytes before calling [`Keyboard::time_out`].
    pub(super) fn timeout(&self) -> Option<Duration> {
        match &self.reading {
            Reading::Paste(text) if late_interrupt(text).is_some() => Some(4 * KEY_GAP),
            Reading::Paste(_) | Reading::Overflow => Some(PASTE_GAP),
            _ => (!self.held.is_empty()).then_some(KEY_GAP),
        }
    }

    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        if matches!(self.reading, Reading::Stalled) {
            let goes_on = bytes.len() >= MIN_BURST || bytes.ends_with(PASTE_END);
            let is_new = bytes.starts_with(b"\x1b[200~");
            self.reading =
                if goes_on && !is_new { Reading::Paste(Vec::new()) } else { Reading::Keys };
        }
        self.held.extend(bytes);
        self.read_held(false)
    }

    pub(super) fn time_out(&mut self) -> Vec<Input> {
        match std::mem::replace(&mut self.reading, Reading::Stalled) {
            Reading::Paste(mut text) => {
                text.append(&mut self.held);
                // A Ctrl-C just before the silence was typed, not pasted.
                if let Some(at) = late_interrupt(&text) {
                    (self.held, self.reading) = (text.split_off(at), Reading::Keys);
                }
                [pasted(&text)].into_iter().chain(self.read_held(true)).collect()
            }
            Reading::Overflow => {
                self.held.clear();
                Vec::new()
            }
            Reading::Keys | Reading::Stalled => {
                self.reading = Reading::Keys;
                self.read_held(true)
            }
        }
    }

    fn read_held(&mut self, is_final: bool) -> Vec<Input> {
        let (held, mut at, mut inputs) = (std::mem::take(&mut self.held), 0, Vec::new());
        while at < held.len() {
            let length = match self.reading {
                Reading::Keys | Reading::Stalled => {
                    let Some((token, length)) = decode(&held[at..], is_final) else { break };
                    match token {
                        // Alt does nothing here, so this was Esc and then another key.
                        Token::Key(mut key) if key.modifiers.contains(KeyModifiers::ALT) => {
                            key.modifiers -= KeyModifiers::ALT;
                            inputs.extend([KeyCode::Esc.into(), key].map(Input::Key));
                        }
                        Token::Key(key) => inputs.push(Input::Key(key)),
                        Token::Text(text) => inputs.push(Input::Paste(text)),
                        Token::Click(click) => inputs.push(Input::Mouse(click)),
                        Token::PasteStart => self.reading = Reading::Paste(Vec::new()),
                        Token::Other => {}
                    }
                    length
                }
                Reading::Paste(_) | Reading::Overflow => self.read_paste(&held[at..], &mut inputs),
            };
            if length == 0 {
                break;
            }
            at += length;
        }
        self.held = held[at..].to_vec();
        inputs
    }

    /// Returns how many bytes it took.
    fn read_paste(&mut self, bytes: &[u8], inputs: &mut Vec<Input>) -> usize {
        let (length, has_ended) = paste_length(bytes);
        let body = &bytes[..length];
        if let Reading::Paste(text) = &mut self.reading {
            text.extend(body);
            if has_ended || text.len() > MAX_PASTE {
                inputs.push(pasted(text));
                self.reading = Reading::Overflow;
            }
        } else if body.contains(&CTRL_C) {
            inputs.push(Input::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        }
        if has_ended {
            self.reading = Reading::Keys;
        }
        length + if has_ended { PASTE_END.len() } else { 0 }
    }
}

/// Where a Ctrl-C stands among the last bytes of an unfinished paste.
fn late_interrupt(text: &[u8]) -> Option<usize> {
    let start = text.len().saturating_sub(MIN_BURST);
    memchr::memchr(CTRL_C, &text[start..]).map(|at| start + at)
}

fn pasted(text: &[u8]) -> Input {
    Input::Paste(String::from_utf8_lossy(text).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_the_reads_are_cut_makes_no_difference() {
        let bytes =
            "4я\x1b[1;5D\x1b2\x1bOq\x1b[200~a\x1bb\x03\x1b[201~\x1b[<0;7;16M\x1b[<0;7;16m\x1b[3~🙂"
                .as_bytes();
        let whole = Keyboard::default().feed(bytes);
        assert_eq!(whole.len(), 10);
        assert_eq!(whole[6], Input::Paste("a\x1bb\x03".into()));
        for size in 1..9 {
            let mut keyboard = Keyboard::default();
            let cut: Vec<_> = bytes.chunks(size).flat_map(|chunk| keyboard.feed(chunk)).collect();
            assert_eq!(cut, whole);
        }
    }

    #[test]
    fn the_rest_of_a_stalled_paste_is_still_text() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.feed(b"\x1b[200~one "), []);
        assert_eq!(keyboard.time_out(), [Input::Paste("one ".into())]);
        assert_eq!(keyboard.feed(b"two\x1b[201~"), [Input::Paste("two".into())]);
    }

    #[test]
    fn random_bytes_are_never_held_for_long() {
        let (mut random, mut keyboard) = (fastrand::Rng::with_seed(9), Keyboard::default());
        let bytes = b"\x1b\x1b[[O;;<M~u0123\x03\xd1\xf0\x9f\xff";
        for _ in 0..20_000 {
            keyboard.feed(&[bytes[random.usize(..bytes.len())]]);
            assert!(keyboard.held.len() < 260);
        }
    }
}
