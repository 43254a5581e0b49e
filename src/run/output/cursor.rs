//! Follows the program's cursor through its output, without keeping the screen's contents.

use std::fmt::Write;

use unicode_width::UnicodeWidthChar;

/// More different settings than this are not in force at once.
const MAX_STYLES: usize = 16;

/// The colours and character set with which the program is writing.
#[derive(Clone, Default)]
pub(super) struct Pen {
    /// The sequences since the last reset, each at the place of its latest use.
    styles: Vec<Vec<u8>>,
    /// `ESC ( 0`: letters stand for box lines.
    pub draws_lines: bool,
    /// The second character set is selected.
    is_shifted: bool,
}

impl Pen {
    pub fn set_style(&mut self, numbers: &[u16], sequence: &[u8]) {
        if numbers.first().is_none_or(|&first| first == 0) {
            self.styles.clear();
        }
        self.styles.retain(|style| style != sequence);
        if self.styles.len() == MAX_STYLES {
            self.styles.remove(0);
        }
        self.styles.push(sequence.to_vec());
    }

    /// Leads from this pen to plain text.
    pub fn undo(&self) -> String {
        let lines = if self.draws_lines { "\x1b(B" } else { "" };
        ["\x1b[m", lines, if self.is_shifted { "\x0f" } else { "" }].concat()
    }

    /// Leads from plain text to this pen.
    fn redo(&self) -> String {
        let lines = if self.draws_lines { "\x1b(0" } else { "" };
        let styles = self.styles.concat();
        [&*String::from_utf8_lossy(&styles), lines, if self.is_shifted { "\x0e" } else { "" }]
            .concat()
    }
}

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
    pub margins: (i32, i32),
    /// What stands before the cursor, if that is certain.
    pub last_character: Option<char>,
    has_strayed: bool,
    /// The program counts rows from the top margin.
    pub counts_from_margin: bool,
    pub never_wraps: bool,
}

impl Cursor {
    pub fn new(columns: u16, rows: u16) -> Cursor {
        let last_row = i32::from(rows) - 1;
        Cursor { columns: columns.into(), last_row, margins: (0, last_row), ..Cursor::default() }
    }

    /// A terminal moves its lines about when it is resized, so the row is no longer known.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        let column = self.place.column.min(i32::from(columns) - 1);
        let place = Place { column, pen: self.place.pen.clone(), ..Place::default() };
        *self = Cursor { place, ..Cursor::new(columns, rows) };
    }

    pub fn pen(&mut self) -> &mut Pen {
        &mut self.place.pen
    }

    /// The row and the column.
    pub fn position(&self) -> (i32, i32) {
        (self.place.row, self.place.column)
    }

    pub fn is_home(&self) -> bool {
        self.place.is_row_known && (self.place.row, self.place.column) == (0, 0)
    }

    pub fn is_under_margin(&self) -> bool {
        self.place.row > self.margins.1
    }

    /// Whether the terminal's cursor has gone below the program's last row since the last call.
    /// Only a cursor under the scrolling region can do so.
    pub fn take_strayed(&mut self) -> bool {
        std::mem::take(&mut self.has_strayed)
    }

    pub fn write(&mut self, text: &[u8]) {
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

    /// Follows a control sequence, if it is one that moves the cursor by a count.
    pub fn follow_motion(&mut self, action: u8, count: i32) {
        match action {
            b'A' | b'F' => self.move_down(-count),
            b'B' | b'E' => self.move_down(count),
            b'C' | b'a' => self.move_right(count),
            b'D' => self.move_right(-count),
            b'G' | b'`' => self.go_to_column(count - 1),
            b'b' => (0..count).for_each(|_| self.print(self.last_character.unwrap_or(' '), 1)),
            _ => {}
        }
        if matches!(action, b'E' | b'F') {
            self.go_to_column(0);
        }
    }

    pub fn line_feed(&mut self) {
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

    pub fn move_down(&mut self, rows: i32) {
        let (top, bottom) = self.margins;
        let (from, to) = (self.place.row, self.place.row.saturating_add(rows));
        let highest = if from >= top { top } else { 0 };
        let to = if self.place.is_row_known { to.max(highest) } else { to.max(-self.last_row) };
        self.has_strayed |= from > bottom && to > self.last_row;
        self.place.row = to.min(if from <= bottom { bottom } else { self.last_row });
    }

    fn move_right(&mut self, columns: i32) {
        self.go_to_column(self.place.column.min(self.columns - 1) + columns);
    }

    pub fn go_to_column(&mut self, column: i32) {
        self.place.column = column.clamp(0, self.columns - 1);
    }

    pub fn go_to_row(&mut self, row: i32) {
        let (top, bottom) = if self.counts_from_margin { self.margins } else { (0, self.last_row) };
        self.place.row = (top + row).min(bottom);
        self.place.is_row_known = true;
    }

    pub fn go_home(&mut self) {
        self.go_to_row(0);
        self.go_to_column(0);
    }

    /// Margins that enclose less than two rows are ignored, as a terminal does.
    pub fn set_margins(&mut self, top: i32, bottom: i32) {
        let bottom = bottom.min(self.last_row);
        if top < bottom {
            self.margins = (top, bottom);
            self.go_home();
        }
    }

    /// What a soft reset does: the cursor stays.
    pub fn reset_settings(&mut self) {
        let place = Place { pen: Pen::default(), ..self.place };
        let (columns, last_row) = (self.columns, self.last_row);
        *self = Cursor { place, columns, last_row, margins: (0, last_row), ..Cursor::default() };
    }

    pub fn save(&mut self) {
        (self.saved, self.scrolled) = (Some(self.place.clone()), 0);
    }

    pub fn restore(&mut self) {
        self.scrolled = 0;
        match &self.saved {
            Some(saved) => self.place = saved.clone(),
            None => self.place.is_row_known = false,
        }
    }

    /// The cursor for the other screen, which has a slot of its own.
    pub fn on_other_screen(&self) -> Cursor {
        Cursor { place: self.place.clone(), saved: None, ..*self }
    }

    /// Wraps `output`, which may move the cursor anywhere, so that the program notices nothing.
    ///
    /// The terminal's slot does this exactly. While the program has a cursor in it, the way back
    /// leads through that cursor instead, and on from there by what was followed here.
    pub fn detour(&self, output: &str) -> String {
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
