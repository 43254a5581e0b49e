//! Cuts the program's output into text and escape sequences, and keeps every byte as it came.

use std::mem;

use crate::tty::kitty::ESC;

/// A longer sequence, such as an image, is handed on in parts.
const MAX_HELD: usize = 4096;

pub(super) enum Piece<'a> {
    /// Characters and control codes, with no `ESC` among them.
    Text(&'a [u8]),
    Sequence(Kind, Vec<u8>),
    /// Some of a long sequence. Its last part comes as a [`Kind::Other`].
    Part(Vec<u8>),
}

pub(super) enum Kind {
    /// `ESC [`. The marker is the private or intermediate byte, or 0.
    Control { marker: u8, numbers: Vec<u16>, action: u8 },
    /// `ESC`, perhaps an intermediate byte, and a final one.
    Escape { marker: u8, action: u8 },
    /// A string such as a title, the end of a long sequence, or a malformed one.
    Other,
}

#[derive(Default)]
pub(crate) struct Splitter {
    parser: vte::Parser,
    is_inside: bool,
    held: Vec<u8>,
    /// Some of the unfinished sequence has been handed on, so the terminal is amid it.
    pub has_spilled: bool,
}

impl Splitter {
    /// Takes the next piece off `bytes`. The start of a sequence is held until its end comes.
    pub(super) fn next<'a>(&mut self, bytes: &mut &'a [u8]) -> Option<Piece<'a>> {
        while let Some(&first) = bytes.first() {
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
                self.is_inside = false;
                let kind = if mem::take(&mut self.has_spilled) { Kind::Other } else { kind };
                return Some(Piece::Sequence(kind, mem::take(&mut self.held)));
            }
            if self.held.len() > MAX_HELD {
                self.has_spilled = true;
                return Some(Piece::Part(mem::take(&mut self.held)));
            }
        }
        None
    }

    /// Whether a string has begun, which swallows all text until its end comes.
    pub fn is_in_string(&self) -> bool {
        let start = self.held.iter().position(|&byte| byte != ESC).filter(|&at| at > 0);
        self.has_spilled || start.is_some_and(|at| b"]PX^_".contains(&self.held[at]))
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
