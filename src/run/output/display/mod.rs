//! Keeps the strip on the terminal, drawing it between the program's sequences.

mod sequences;

use std::fmt::Write;
use std::mem;

use super::cursor::Cursor;
use super::modes::Modes;
use super::size::Size;
use super::splitter::Splitter;
use crate::run::prompt::Prompt;
use crate::tty::kitty::KEYPAD_FLAGS;

pub(in crate::run) struct Display {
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
    prompt: Prompt,
    /// The rows of the strip as they should be, and as the terminal has them.
    strip: Vec<String>,
    drawn: Vec<String>,
    wants_kitty_keys: bool,
    /// Our flags lie on top of the program's in the terminal.
    has_kitty_keys: bool,
    out: Vec<u8>,
}

impl Display {
    pub(in crate::run) fn new(size: Size) -> Display {
        Display {
            size,
            splitter: Splitter::default(),
            unfinished: Vec::new(),
            cursor: Cursor::new(size.columns, size.program_rows()),
            main_cursor: None,
            needs_room: false,
            modes: Modes::default(),
            prompt: Prompt::default(),
            strip: Vec::new(),
            drawn: Vec::new(),
            wants_kitty_keys: false,
            has_kitty_keys: false,
            out: Vec::new(),
        }
    }

    pub(in crate::run) fn size(&self) -> Size {
        self.size
    }

    pub(in crate::run) fn modes(&self) -> &Modes {
        &self.modes
    }

    pub(in crate::run) fn modes_and_prompt(&mut self) -> (&Modes, &mut Prompt) {
        (&self.modes, &mut self.prompt)
    }

    /// Takes the bottom rows. Pastes are bracketed whether or not the program asks for that, since
    /// their digits are not presses.
    pub(in crate::run) fn enter(&mut self, size: Size) {
        self.emit(&(self.modes.redo() + "\x1b[?2004h"));
        self.resize(size);
    }

    /// Gives the whole terminal back, whatever state the program has left it in.
    pub(in crate::run) fn leave(&mut self) {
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

    pub(in crate::run) fn resize(&mut self, size: Size) {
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

    /// Each row is text with styles, and is narrower than the terminal.
    pub(in crate::run) fn set_strip(&mut self, rows: Vec<String>) {
        self.strip = rows;
    }

    /// Whether the terminal should tell the keypad from the top row. Only for one that can.
    pub(in crate::run) fn want_kitty_keys(&mut self, is_wanted: bool) {
        self.wants_kitty_keys = is_wanted;
    }

    /// Whether the program has begun a string, such as a title or an image, and not ended it.
    pub(in crate::run) fn is_in_string(&self) -> bool {
        self.splitter.is_in_string()
    }

    /// Gives up on the end of such a string, so that what follows is shown again.
    pub(in crate::run) fn cancel_string(&mut self) {
        if self.is_in_string() && mem::take(&mut self.splitter).has_spilled() {
            // The first drops the string in most terminals, and the second ends it in the rest.
            self.emit("\x18\x1b\\");
        }
    }

    /// Brings the strip and the keyboard up to date, unless the terminal is amid a sequence.
    pub(in crate::run) fn refresh(&mut self) {
        if !self.splitter.has_spilled() {
            self.draw_strip();
        }
    }

    fn draw_strip(&mut self) {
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

    /// What is to be written to the terminal. The caller empties it.
    pub(in crate::run) fn out(&mut self) -> &mut Vec<u8> {
        &mut self.out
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

    /// Writes something of our own, so that the program notices nothing.
    fn detour(&mut self, output: &str) {
        self.emit(&self.cursor.detour(&self.modes.set_aside_for(output)));
    }

    fn emit(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}
