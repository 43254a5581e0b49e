//! Keeps the strip on the terminal, drawing it between the program's sequences.

use std::fmt::Write;
use std::mem;

use super::cursor::Cursor;
use super::modes::{ASK_FOR_BRACKETS, Modes};
use super::splitter::Splitter;
use crate::run::prompt::Prompt;
use crate::tty::kitty::KEYPAD_FLAGS;

/// The whole terminal, in cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub columns: u16,
    pub rows: u16,
}

impl Size {
    /// A scrolling region needs two rows.
    pub fn strip_rows(self) -> u16 {
        match self.rows {
            ..3 => 0,
            3..12 => 1,
            _ => 3,
        }
    }

    pub fn program_rows(self) -> u16 {
        self.rows - self.strip_rows()
    }
}

#[derive(Default)]
pub(crate) struct Display {
    pub size: Size,
    pub modes: Modes,
    pub prompt: Prompt,
    pub splitter: Splitter,
    /// The rows of the strip. Each is text with styles, and is narrower than the terminal.
    pub strip: Vec<String>,
    /// Whether the terminal should tell the keypad from the top row. Only for one that can.
    pub wants_kitty_keys: bool,
    /// What is to be written to the terminal. The caller empties it.
    pub out: Vec<u8>,
    /// The first bytes of a character whose last have not come yet.
    pub(super) unfinished: Vec<u8>,
    pub(super) cursor: Cursor,
    /// The cursor of the main screen, while the alternate one shows.
    pub(super) main_cursor: Option<Cursor>,
    /// The main screen has changed its size while the alternate one showed.
    pub(super) needs_room: bool,
    /// The rows of the strip as the terminal has them.
    pub(super) drawn: Vec<String>,
    /// Our flags lie on top of the program's in the terminal.
    has_kitty_keys: bool,
}

impl Display {
    pub fn new(size: Size) -> Display {
        Display {
            size,
            cursor: Cursor::new(size.columns, size.program_rows()),
            ..Display::default()
        }
    }

    /// Gives the terminal the program's settings. A [`Display::resize`] then takes the bottom rows.
    pub fn enter(&mut self) {
        self.emit(&(self.modes.redo() + ASK_FOR_BRACKETS));
    }

    /// Gives the whole terminal back, whatever state the program has left it in.
    pub fn leave(&mut self) {
        self.cancel_string();
        self.splitter = Splitter::default();
        self.out.append(&mut self.unfinished);
        self.lift_kitty_keys();
        self.erase_strip();
        let plain_pen = self.cursor.pen().undo();
        // Resetting the margins sends the cursor home.
        self.emit(&format!("{}\x1b7\x1b[r\x1b8\x1b[?2004l{plain_pen}", self.modes.undo()));
        // So does leaving origin mode, where the shell would write over the program's output.
        if self.cursor.counts_from_margin && !self.modes.is_full_screen() {
            let (row, column) = self.cursor.position();
            self.emit(&format!("\x1b[{};{}H", row + 1, column + 1));
        }
    }

    pub fn resize(&mut self, size: Size) {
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

    /// Gives up on the end of a string, such as a title or an image, so that what follows is shown again.
    pub fn cancel_string(&mut self) {
        if self.splitter.is_in_string() && mem::take(&mut self.splitter).has_spilled {
            // The first drops the string in most terminals, and the second ends it in the rest.
            self.emit("\x18\x1b\\");
        }
    }

    /// Brings the strip and the keyboard up to date, unless the terminal is amid a sequence.
    pub fn refresh(&mut self) {
        if !self.splitter.has_spilled {
            self.draw_strip();
        }
    }

    pub(super) fn draw_strip(&mut self) {
        if !self.wants_kitty_keys {
            self.lift_kitty_keys();
        } else if !mem::replace(&mut self.has_kitty_keys, true) {
            self.emit(&format!("\x1b[>{}u", KEYPAD_FLAGS | self.modes.kitty_flags()));
        }
        if self.strip != self.drawn {
            let mut rows = String::new();
            for (at, row) in self.strip.iter().enumerate() {
                if self.drawn.get(at) != Some(row) {
                    let number = usize::from(self.size.program_rows()) + at + 1;
                    let _ = write!(rows, "\x1b[{number}H\x1b[2K{row}\x1b[m");
                }
            }
            self.detour(&rows);
            self.drawn.clone_from(&self.strip);
        }
    }

    /// Scrolls until the strip fits under the cursor. After a resize the old strip is somewhere
    /// down there, so all under the cursor's line is erased.
    pub(super) fn make_room(&mut self) {
        self.needs_room = false;
        self.drawn.clear();
        let rows = self.size.strip_rows();
        self.detour("\x1b[r");
        if rows > 0 {
            self.emit(&format!("{}\x1b[{rows}A", "\n".repeat(rows.into())));
            self.detour(&format!("\r\x1b[B\x1b[J{}", self.margins()));
        }
    }

    pub(super) fn erase_strip(&mut self) {
        if !mem::take(&mut self.drawn).is_empty() {
            self.detour(&format!("\x1b[{}H\x1b[J", self.size.program_rows() + 1));
        }
    }

    pub(super) fn lift_kitty_keys(&mut self) {
        if mem::take(&mut self.has_kitty_keys) {
            self.emit("\x1b[<u");
        }
    }

    pub(super) fn margins(&self) -> String {
        let (top, bottom) = self.cursor.margins;
        format!("\x1b[{};{}r", top + 1, bottom + 1)
    }

    /// Writes something of our own, so that the program notices nothing.
    pub(super) fn detour(&mut self, output: &str) {
        self.emit(&self.cursor.detour(&self.modes.set_aside_for(output)));
    }

    pub(super) fn emit(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}
