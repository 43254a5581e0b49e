//! The presses that `ninekey type` is given.

use std::io::{self, BufRead};

use crate::input::Error;
use crate::phone::Press;

/// Reads one press at a time, since a driving program waits for each answer.
pub(super) struct Presses<'a> {
    bytes: io::Bytes<Box<dyn BufRead + 'a>>,
    source: &'static str,
    line: usize,
    column: usize,
    is_after_return: bool,
}

impl<'a> Presses<'a> {
    pub(super) fn new(reader: Box<dyn BufRead + 'a>, source: &'static str) -> Self {
        let bytes = io::Read::bytes(reader);
        Presses { bytes, source, line: 1, column: 0, is_after_return: false }
    }

    fn next_char(&mut self) -> io::Result<Option<char>> {
        let (mut bytes, mut length) = ([0; 4], 0);
        for byte in self.bytes.by_ref() {
            bytes[length] = byte?;
            length += 1;
            match std::str::from_utf8(&bytes[..length]) {
                Ok(text) => return Ok(text.chars().next()),
                Err(error) if error.error_len().is_some() => break,
                Err(_unfinished) => {}
            }
        }
        Ok((length > 0).then_some(char::REPLACEMENT_CHARACTER))
    }

    fn next_press(&mut self) -> Result<Option<(char, Press)>, Error> {
        while let Some(c) = self.next_char()? {
            self.column += 1;
            match (std::mem::replace(&mut self.is_after_return, c == '\r'), c) {
                (true, '\n') => self.column = 0,
                (_, '\r' | '\n') => {
                    (self.line, self.column) = (self.line + 1, 0);
                    return Ok(Some(('\n', Press::Enter)));
                }
                (_, ' ' | '\t' | '\u{a0}' | '\u{feff}') => {}
                _ => return Ok(Some((c, Press::from_char(c).ok_or_else(|| self.stray(c))?))),
            }
        }
        Ok(None)
    }

    fn stray(&self, c: char) -> Error {
        let hint = if c.is_alphabetic() { "; `ninekey keys` turns text into presses" } else { "" };
        let cause =
            format!("{c:?} in column {} is not one of 0-9 * + - . , / #{hint}", self.column);
        Error::invalid(cause).at_line(self.line)
    }
}

impl Iterator for Presses<'_> {
    type Item = Result<(char, Press), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_press().map_err(|error| error.in_file(self.source)).transpose()
    }
}
