//! Follows the program's cursor through its output, without keeping the screen's contents.

use std::fmt::Write;

use unicode_width::UnicodeWidthChar;

use super::pen::Pen;

/// Rows and columns count from 0.
#[derive(Clone, Default)]
struct Place {
    row: i32,
    /// One past the last column after a character was written there.
    column: i32,
    /// A program starts on whatever row the shell left off. Until it names a row or scrolls, only
    /// the distances between rows are known.
    is_row_known: bool,
    pen: Pen,
}

#[derive(Default)]
pub(super) struct Cursor {
    place: Place,
    /// What the program has put in the terminal's one slot for a saved cursor.
    saved: Option<Place>,
    /// Rows scrolled since the program last used that slot.
    scrolled: i32,
    columns: i32,
    last_row: i32,
    /// The first and last row of the program's scrolling region.
    margins: (i32, i32),
    /// What stands before the cursor, if that is certain.
    last_character: Option<char>,
    has_strayed: bool,
    /// The program counts rows from the top margin.
    pub(super) counts_from_margin: bool,
    pub(super) never_wraps: bool,
}

impl Cursor {
    pub(super) fn new(columns: u16, rows: u16) -> Cursor {
        let last_row = i32::from(rows) - 1;
        Cursor { columns: columns.into(), last_row, margins: (0, last_row), ..Cursor::default() }
    }

    /// A terminal moves its lines about when it is resized, so the row is no longer known.
    pub(super) fn resize(&mut self, columns: u16, rows: u16) {
        let column = self.place.column.min(i32::from(columns) - 1);
        let place = Place { column, pen: self.place.pen.clone(), ..Place::default() };
        *self = Cursor { place, ..Cursor::new(columns, rows) };
    }

    pub(super) fn pen(&mut self) -> &mut Pen {
        &mut self.place.pen
    }

    /// The row and the column.
    pub(super) fn position(&self) -> (i32, i32) {
        (self.place.row, self.place.column)
    }

    pub(super) fn is_home(&self) -> bool {
        self.place.is_row_known && (self.place.row, self.place.column) == (0, 0)
    }

    pub(super) fn is_under_margin(&self) -> bool {
        self.place.row > self.margins.1
    }

    pub(super) fn forget_character(&mut self) {
        self.last_character = None;
    }

    /// The margins as a terminal counts them, from 1.
    pub(super) fn margins(&self) -> (i32, i32) {
        (self.margins.0 + 1, self.margins.1 + 1)
    }

    /// Whether the terminal's cursor has gone below the program's last row since the last call.
    /// Only a cursor under the scrolling region can do so.
    pub(super) fn take_strayed(&mut self) -> bool {
        std::mem::take(&mut self.has_strayed)
    }

    pub(super) fn write(&mut self, text: &[u8]) {
        for c in text.utf8_chunks().flat_map(|chunk| chunk.valid().chars()) {
            match c {
                ' '..='~' => self.print(c, 1),
                '\r' => self.place.column = 0,
                '\n' | '\x0b' | '\x0c' => self.line_feed(),
                '\x08' => self.move_right(-1),
                '\t' => self.move_right(8 - self.place.column % 8),
                '\x0e' | '\x0f' => self.place.pen.is_shifted = c == '\x0e',
                _ => self.print(c, c.width().unwrap_or(0) as i32),
            }
        }
    }

    fn print(&mut self, c: char, width: i32) {
        if self.place.column + width > self.columns && !self.never_wraps {
            self.place.column = 0;
            self.line_feed();
        }
        self.place.column = (self.place.column + width).min(self.columns);
        if width > 0 {
            self.last_character = Some(c);
        }
    }

    pub(super) fn repeat_character(&mut self, times: i32) {
        (0..times).for_each(|_| self.print(self.last_character.unwrap_or(' '), 1));
    }

    pub(super) fn line_feed(&mut self) {
        if self.place.row != self.margins.1 {
            return self.move_down(1);
        }
        self.place.is_row_known = true;
        self.scrolled = self.scrolled.saturating_add(1);
        // A place that has scrolled out of sight is of no more use to the program.
        if self.scrolled > self.last_row {
            self.saved = None;
        }
    }

    pub(super) fn move_down(&mut self, rows: i32) {
        let (top, bottom) = self.margins;
        let (from, to) = (self.place.row, self.place.row.saturating_add(rows));
        let highest = if from >= top { top } else { 0 };
        let to = if self.place.is_row_known { to.max(highest) } else { to.max(-self.last_row) };
        self.has_strayed |= from > bottom && to > self.last_row;
        self.place.row = to.min(if from <= bottom { bottom } else { self.last_row });
    }

    pub(super) fn move_right(&mut self, columns: i32) {
        self.go_to_column(self.place.column.min(self.columns - 1) + columns);
    }

    pub(super) fn go_to_column(&mut self, column: i32) {
        self.place.column = column.clamp(0, self.columns - 1);
    }

    pub(super) fn go_to_row(&mut self, row: i32) {
        let (top, bottom) = if self.counts_from_margin { self.margins } else { (0, self.last_row) };
        self.place.row = (top + row).min(bottom);
        self.place.is_row_known = true;
    }

    /// Margins that enclose less than two rows are ignored, as a terminal does.
    pub(super) fn set_margins(&mut self, top: i32, bottom: i32) {
        let bottom = bottom.min(self.last_row);
        if top < bottom {
            self.margins = (top, bottom);
            self.go_to_row(0);
            self.go_to_column(0);
        }
    }

    /// What a soft reset does: the cursor stays.
    pub(super) fn reset_settings(&mut self) {
        let place = Place { pen: Pen::default(), ..self.place };
        let (columns, last_row) = (self.columns, self.last_row);
        *self = Cursor { place, columns, last_row, margins: (0, last_row), ..Cursor::default() };
    }

    pub(super) fn save(&mut self) {
        (self.saved, self.scrolled) = (Some(self.place.clone()), 0);
    }

    pub(super) fn restore(&mut self) {
        self.scrolled = 0;
        match &self.saved {
            Some(saved) => self.place = saved.clone(),
            None => self.place.is_row_known = false,
        }
    }

    /// The cursor for the other screen, which has a slot of its own.
    pub(super) fn on_other_screen(&self) -> Cursor {
        Cursor { place: self.place.clone(), saved: None, ..*self }
    }

    /// Wraps `output`, which may move the cursor anywhere, so that the program notices nothing.
    ///
    /// The terminal's slot does this exactly. While the program has a cursor in it, the way back
    /// leads through that cursor instead, and on from there by what was followed here.
    pub(super) fn detour(&self, output: &str) -> String {
        let Place { row, column, is_row_known, ref pen } = self.place;
        let mut out = String::from(if self.saved.is_none() { "\x1b7" } else { "" });
        if self.counts_from_margin {
            out += "\x1b[?6l";
        }
        out += &[&pen.undo(), output, "\x1b8"].concat();
        if let Some(saved) = &self.saved {
            let top = if self.counts_from_margin { self.margins.0 } else { 0 };
            let _ = match row - saved.row {
                _ if is_row_known => write!(out, "\x1b[{}d", row - top + 1),
                0 => Ok(()),
                down @ 1.. => write!(out, "\x1b[{down}B"),
                up => write!(out, "\x1b[{}A", -up),
            };
            let _ = write!(out, "\x1b[{}G{}{}", column + 1, saved.pen.undo(), pen.redo());
        }
        // Some terminals forget that the line is full. Writing its last character again tells them.
        if let Some(last) =
            self.last_character.filter(|_| column == self.columns && !self.never_wraps)
        {
            let width = last.width().unwrap_or(1) as i32;
            let _ = write!(out, "\x1b[{}G{last}", column - width + 1);
        }
        out
    }
}
