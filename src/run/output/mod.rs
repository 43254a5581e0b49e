//! Shares the terminal between the program and the strip.
//!
//! The program's output goes to the terminal as it is, so the terminal's own scrollback, colours
//! and images work. A scrolling region that ends above the strip keeps the program off it.

mod cursor;
mod modes;
mod pen;
mod sequences;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::mem;

use cursor::Cursor;
pub(super) use modes::Modes;

use super::splitter::{Piece, Splitter};

/// Unambiguous keys, with their shifted forms, all as sequences, with their text. With less, a
/// digit of the keypad still arrives as plain text.
const KITTY_FLAGS: u16 = 1 | 4 | 8 | 16;

/// The whole terminal, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) columns: u16,
    pub(super) rows: u16,
}

impl Size {
    /// A scrolling region needs two rows.
    pub(super) fn strip_rows(self) -> u16 {
        match self.rows {
            ..3 => 0,
            3..12 => 1,
            _ => 3,
        }
    }

    pub(super) fn program_rows(self) -> u16 {
        self.rows - self.strip_rows()
    }
}

pub(super) struct Display {
    size: Size,
    splitter: Splitter,
    /// The first bytes of a character whose last have not come yet.
    unfinished: Vec<u8>,
    cursor: Cursor,
    /// The cursor of the main screen, while the alternate one shows.
    main_cursor: Option<Cursor>,
    /// The main screen has changed its size while the alternate one showed.
    needs_room: bool,
    modes: Modes,
    /// The rows of the strip as they should be, and as the terminal has them.
    strip: Vec<String>,
    drawn: Vec<String>,
    wants_kitty_keys: bool,
    /// Our flags lie on top of the program's in the terminal.
    has_kitty_keys: bool,
    out: Vec<u8>,
}

impl Display {
    pub(super) fn new(size: Size) -> Display {
        Display {
            size,
            splitter: Splitter::of_output(),
            unfinished: Vec::new(),
            cursor: Cursor::new(size.columns, size.program_rows()),
            main_cursor: None,
            needs_room: false,
            modes: Modes::default(),
            strip: Vec::new(),
            drawn: Vec::new(),
            wants_kitty_keys: false,
            has_kitty_keys: false,
            out: Vec::new(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn modes(&self) -> &Modes {
        &self.modes
    }

    /// Takes the bottom rows. Pastes are bracketed whether or not the program asks for that, since
    /// their digits are not presses.
    pub(super) fn enter(&mut self, size: Size) {
        self.emit(&(self.modes.redo() + "\x1b[?2004h"));
        self.resize(size);
    }

    /// Gives the whole terminal back, whatever state the program has left it in.
    pub(super) fn leave(&mut self) {
        if !self.splitter.spilled().is_empty() {
            self.emit("\x1b\\");
        }
        self.splitter.abandon();
        self.out.append(&mut self.unfinished);
        self.lift_kitty_keys();
        self.erase_strip();
        let pen_down = self.cursor.pen().put_down();
        // Resetting the margins sends the cursor home.
        self.emit(&format!("{}\x1b7\x1b[r\x1b8\x1b[?2004l{pen_down}", self.modes.undo()));
    }

    pub(super) fn resize(&mut self, size: Size) {
        let kept_rows = self.size.program_rows().min(size.program_rows());
        self.size = size;
        for cursor in [&mut self.cursor].into_iter().chain(&mut self.main_cursor) {
            cursor.resize(size.columns, size.program_rows());
        }
        if self.modes.alternate_screen.is_some() {
            self.needs_room = true;
            self.detour(&format!("\x1b[{}H\x1b[J{}", kept_rows + 1, self.margins()));
            self.drawn.clear();
        } else {
            self.make_room();
        }
    }

    /// Takes in what the program wrote.
    pub(super) fn show(&mut self, written: &[u8]) {
        let joined;
        let mut bytes = written;
        if !self.unfinished.is_empty() {
            joined = [&mem::take(&mut self.unfinished), written].concat();
            bytes = &joined;
        }
        while let Some(piece) = self.splitter.next(&mut bytes) {
            match piece {
                Piece::Text(mut text) => {
                    if bytes.is_empty() {
                        let (whole, rest) = text.split_at(text.len() - unfinished_length(text));
                        (text, self.unfinished) = (whole, rest.to_vec());
                    }
                    self.pass_text(text);
                }
                Piece::Sequence(sequence) => self.pass(&sequence),
            }
            if self.cursor.take_strayed() {
                self.emit(&format!("\x1b[{}d", self.size.program_rows()));
                self.drawn.clear();
            }
        }
    }

    /// Each row is text with styles, and is narrower than the terminal.
    pub(super) fn set_strip(&mut self, rows: Vec<String>) {
        self.strip = rows;
    }

    /// Whether the terminal should tell the keypad from the top row. Only for one that can.
    pub(super) fn want_kitty_keys(&mut self, is_wanted: bool) {
        self.wants_kitty_keys = is_wanted;
    }

    /// Brings the strip and the keyboard up to date, unless the terminal is amid a sequence.
    pub(super) fn refresh(&mut self) {
        if !self.splitter.spilled().is_empty() {
            return;
        }
        if !self.wants_kitty_keys {
            self.lift_kitty_keys();
        } else if !mem::replace(&mut self.has_kitty_keys, true) {
            self.emit(&format!("\x1b[>{}u", KITTY_FLAGS | self.modes.kitty_flags()));
        }
        if self.strip != self.drawn {
            let mut errand = String::new();
            for (at, row) in self.strip.iter().enumerate() {
                if self.drawn.get(at) != Some(row) {
                    let number = usize::from(self.size.program_rows()) + at + 1;
                    let _ = write!(errand, "\x1b[{number}H\x1b[2K{row}\x1b[m");
                }
            }
            self.detour(&errand);
            self.drawn.clone_from(&self.strip);
        }
    }

    /// What is to be written to the terminal. The caller empties it.
    pub(super) fn out(&mut self) -> &mut Vec<u8> {
        &mut self.out
    }

    /// Under its scrolling region a terminal does not scroll: a new line at the bottom is the same
    /// line again. Here it would be the strip's, so the way down is left out.
    fn pass_text(&mut self, text: &[u8]) {
        if !self.cursor.is_under_margin() {
            self.cursor.write(text);
            return self.out.extend_from_slice(text);
        }
        for character in text.chunk_by(|_, next| next & 0xc0 == 0x80) {
            self.cursor.write(character);
            match (self.cursor.take_strayed(), character) {
                (true, [b'\n' | 0x0b | 0x0c, ..]) => continue,
                (true, _) => self.out.push(b'\r'),
                (false, _) => {}
            }
            self.out.extend_from_slice(character);
        }
    }

    /// Scrolls until the strip fits under the cursor. After a resize the old strip is somewhere
    /// down there, so all under the cursor's line is erased.
    fn make_room(&mut self) {
        self.needs_room = false;
        self.drawn.clear();
        let rows = self.size.strip_rows();
        self.detour("\x1b[r");
        if rows > 0 {
            self.emit(&format!("{}\x1b[{rows}A", "\n".repeat(rows.into())));
            self.detour(&format!("\r\x1b[B\x1b[J{}", self.margins()));
        }
    }

    fn erase_strip(&mut self) {
        if !mem::take(&mut self.drawn).is_empty() {
            self.detour(&format!("\x1b[{}H\x1b[J", self.size.program_rows() + 1));
        }
    }

    fn lift_kitty_keys(&mut self) {
        if mem::take(&mut self.has_kitty_keys) {
            self.emit("\x1b[<u");
        }
    }

    fn margins(&self) -> String {
        let (top, bottom) = self.cursor.margins();
        format!("\x1b[{top};{bottom}r")
    }

    fn detour(&mut self, errand: &str) {
        self.emit(&self.cursor.detour(errand));
    }

    fn emit(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}

/// How many bytes at the end of `text` begin a character without finishing it.
fn unfinished_length(text: &[u8]) -> usize {
    let is_unfinished = |length: &usize| {
        let error = str::from_utf8(&text[text.len() - length..]).err();
        error.is_some_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
    };
    (1..=text.len().min(3)).find(is_unfinished).unwrap_or(0)
}
