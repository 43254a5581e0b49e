//! Cuts a stream of bytes into text and escape sequences, and keeps every byte as it came.

use std::mem;

pub(super) const ESC: u8 = 0x1b;

/// A longer sequence, such as an image, is handed on in parts.
const LONGEST_HELD: usize = 512;

pub(super) enum Piece<'a> {
    /// Characters and control codes, with no `ESC` among them.
    Text(&'a [u8]),
    Sequence(Sequence),
}

pub(super) struct Sequence {
    pub(super) bytes: Vec<u8>,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `ESC [`. The marker is the private or intermediate byte, or 0.
    Control { marker: u8, numbers: Vec<u16>, action: u8 },
    /// `ESC`, perhaps an intermediate byte, and a final one. From a keyboard, Alt and a key.
    Escape { marker: u8, action: u8 },
    /// A string such as a title, a part of a sequence, or a malformed one.
    Other,
}

pub(super) struct Splitter {
    parser: vte::Parser,
    /// A keyboard sends Alt with any character, and keys that are one letter longer than `ESC O`.
    is_keyboard: bool,
    is_inside: bool,
    held: Vec<u8>,
    /// The first bytes of the unfinished sequence that have been handed on.
    spilled: Vec<u8>,
}

impl Splitter {
    pub(super) fn of_output() -> Splitter {
        let (held, spilled) = Default::default();
        Splitter { parser: vte::Parser::new(), is_keyboard: false, is_inside: false, held, spilled }
    }

    pub(super) fn of_keyboard() -> Splitter {
        Splitter { is_keyboard: true, ..Splitter::of_output() }
    }

    /// Takes the next piece off `bytes`. The start of a sequence is held until its end comes.
    pub(super) fn next<'a>(&mut self, bytes: &mut &'a [u8]) -> Option<Piece<'a>> {
        while let Some(&first) = bytes.first() {
            if let Some(key) = self.short_key(bytes) {
                return Some(Piece::Sequence(key));
            }
            let run =
                if first == ESC { 1 } else { memchr::memchr(ESC, bytes).unwrap_or(bytes.len()) };
            if !self.is_inside && first != ESC {
                return bytes.split_off(..run).map(Piece::Text);
            }
            self.is_inside = true;
            let mut end = End(None);
            let used = self.parser.advance_until_terminated(&mut end, &bytes[..run]);
            self.held.extend_from_slice(bytes.split_off(..used)?);
            if let Some(kind) = end.0 {
                return Some(Piece::Sequence(self.finish(kind)));
            }
            if self.held.len() > LONGEST_HELD {
                return Some(Piece::Sequence(Sequence { bytes: self.spill(), kind: Kind::Other }));
            }
        }
        None
    }

    pub(super) fn held(&self) -> &[u8] {
        &self.held
    }

    /// How a sequence began that has been handed on in part. Empty if there is none.
    pub(super) fn spilled(&self) -> &[u8] {
        &self.spilled
    }

    /// Hands on what is held, and goes on waiting for the end of the sequence.
    pub(super) fn spill(&mut self) -> Vec<u8> {
        let missing = 3_usize.saturating_sub(self.spilled.len());
        self.spilled.extend(self.held.iter().take(missing));
        mem::take(&mut self.held)
    }

    /// Gives up waiting for the end of the sequence, and returns what was held of it.
    pub(super) fn abandon(&mut self) -> Vec<u8> {
        self.parser = vte::Parser::new();
        self.finish(Kind::Other).bytes
    }

    fn finish(&mut self, kind: Kind) -> Sequence {
        let is_whole = mem::take(&mut self.spilled).is_empty();
        self.is_inside = false;
        Sequence {
            bytes: mem::take(&mut self.held),
            kind: if is_whole { kind } else { Kind::Other },
        }
    }

    /// Ends the sequences that a keyboard sends and a terminal's parser would read otherwise.
    fn short_key(&mut self, bytes: &mut &[u8]) -> Option<Sequence> {
        if !self.is_keyboard || !self.is_inside || self.spilled.len() + self.held.len() > 2 {
            return None;
        }
        let next = *bytes.first()?;
        let kind = match [&self.spilled[..], &self.held].concat()[..] {
            [ESC] if b"[]P_".contains(&next) => return None,
            [ESC] if next == b'O' => {
                self.held.extend(bytes.split_off_first());
                return self.short_key(bytes);
            }
            [ESC] if next != ESC && next.is_ascii() => Kind::Escape { marker: 0, action: next },
            [ESC, b'O'] if next.is_ascii_alphabetic() => {
                Kind::Escape { marker: b'O', action: next }
            }
            [ESC] | [ESC, b'O'] => Kind::Other,
            _ => return None,
        };
        if kind != Kind::Other {
            self.held.extend(bytes.split_off_first());
        }
        self.parser = vte::Parser::new();
        Some(self.finish(kind))
    }
}

/// Stops the parser where a sequence ends.
struct End(Option<Kind>);

impl vte::Perform for End {
    fn csi_dispatch(&mut self, params: &vte::Params, markers: &[u8], is_cut: bool, action: char) {
        let numbers = params.iter().filter_map(|parts| parts.first().copied()).collect();
        let marker = markers.last().copied().unwrap_or(0);
        let control = Kind::Control { marker, numbers, action: action as u8 };
        self.0 = Some(if is_cut { Kind::Other } else { control });
    }

    fn esc_dispatch(&mut self, markers: &[u8], _: bool, action: u8) {
        self.0 = Some(Kind::Escape { marker: markers.last().copied().unwrap_or(0), action });
    }

    fn osc_dispatch(&mut self, _: &[&[u8]], is_ended_by_bell: bool) {
        if is_ended_by_bell {
            self.0 = Some(Kind::Other);
        }
    }

    /// The parser drops a malformed sequence silently, so the text after it shows its end.
    fn print(&mut self, _: char) {
        self.0 = Some(Kind::Other);
    }

    fn execute(&mut self, control: u8) {
        const CANCELS: [u8; 2] = [0x18, 0x1a];
        if CANCELS.contains(&control) {
            self.0 = Some(Kind::Other);
        }
    }

    fn terminated(&self) -> bool {
        self.0.is_some()
    }
}
