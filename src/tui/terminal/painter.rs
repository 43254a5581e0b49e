//! Brings the terminal from one frame to the next.

use std::io::{self, Write};

use crate::tui::kit::{Buffer, Cell, Rect, ansi, width_of};

/// Resets the style and hides the cursor.
const END_OF_FRAME: &str = "\x1b[0m\x1b[?25l";

/// It asks the terminal nothing, since standard output may be a pipe.
pub(super) struct Painter {
    /// `None` until the first frame, which clears the screen.
    shown: Option<Buffer>,
    next: Buffer,
    /// A whole frame, so that it reaches the terminal in one write.
    text: String,
}

impl Painter {
    pub(super) fn new(area: Rect) -> Painter {
        Painter { shown: None, next: Buffer::empty(area), text: String::new() }
    }

    pub(super) fn paint(
        &mut self,
        out: &mut dyn Write,
        draw: &mut dyn FnMut(&mut Buffer),
    ) -> io::Result<()> {
        draw(&mut self.next);
        let mut pen =
            Pen { buffer: &self.next, text: &mut self.text, style: Cell::BLANK, position: None };
        let rows = (0..).zip(self.next.rows());
        if let Some(shown) = &self.shown {
            let has_same_tails = shown.tails == self.next.tails;
            for ((y, row), was) in rows.zip(shown.rows()) {
                if row != was || !has_same_tails && is_doubtful(row) {
                    pen.change_row(y, was, row);
                }
            }
        } else {
            pen.text.push_str("\x1b[0m\x1b[2J");
            rows.for_each(|(y, row)| pen.write_row(y, row));
        }
        self.text.push_str(END_OF_FRAME);
        let written = out.write_all(self.text.as_bytes());

        // The next frame's buffer is made ready while nobody waits.
        let area = self.next.area;
        std::mem::swap(self.shown.get_or_insert_with(|| Buffer::empty(area)), &mut self.next);
        self.next.reset();
        self.text.clear();
        written
    }
}

/// Writes cells, and moves the cursor or changes the style only where it must.
struct Pen<'a> {
    buffer: &'a Buffer,
    text: &'a mut String,
    /// A cell in the style that is set.
    style: Cell,
    position: Option<(u16, u16)>,
}

impl Pen<'_> {
    fn change_row(&mut self, y: u16, was: &[Cell], row: &[Cell]) {
        if is_doubtful(was) || is_doubtful(row) {
            // What such a row really shows is unknown, so it is erased and written whole.
            self.text.push_str(ansi::RESET);
            ansi::push_position(self.text, 0, y);
            self.text.push_str("\x1b[2K");
            (self.style, self.position) = (Cell::BLANK, None);
            return self.write_row(y, row);
        }
        for (x, (was, cell)) in (0..).zip(was.iter().zip(row)) {
            if was != cell {
                self.write(x, y, cell);
            }
        }
    }

    /// Writes a row that is blank on the terminal.
    fn write_row(&mut self, y: u16, row: &[Cell]) {
        let mut x = 0;
        while let Some(cell) = row.get(usize::from(x)) {
            x += if *cell == Cell::BLANK { 1 } else { self.write(x, y, cell) };
        }
    }

    /// Returns the columns that the cell takes.
    fn write(&mut self, x: u16, y: u16, cell: &Cell) -> u16 {
        if self.position != Some((x, y)) {
            ansi::push_position(self.text, x, y);
        }
        if !cell.has_style_of(&self.style) {
            ansi::push_style(self.text, cell);
        }
        let (start, is_sure) = (self.text.len(), !cell.has_doubtful_width);
        self.buffer.push_symbol(cell, self.text);
        // After a doubtful width the cursor is placed anew, so that nothing else moves.
        (self.style, self.position) = (*cell, is_sure.then_some((x + 1, y)));
        if is_sure { 1 } else { width_of(&self.text[start..]).max(1) }
    }
}

fn is_doubtful(row: &[Cell]) -> bool {
    row.iter().any(|cell| cell.has_doubtful_width)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::kit::{Canvas, Colour, Keymap, Style, Theme};

    #[test]
    fn a_terminal_ends_up_with_each_frame() {
        let area = Rect::new(0, 0, 12, 3);
        let (mut painter, mut terminal) = (Painter::new(area), vt100::Parser::new(3, 12, 0));
        let keys = Keymap::new(std::iter::empty());
        let mut random = fastrand::Rng::with_seed(9);
        let styles = [
            Style::new(),
            Style::new().bold().fg(Colour::numbered(200)),
            Style::new().bg(Colour::exact(0x0114ff)),
        ];
        let texts = ["ab", " я ", "日本", "──", "a b", "e\u{301}", "e\u{300}"];
        for _ in 0..200 {
            let mut frame = Buffer::empty(area);
            let mut canvas = Canvas::new(&mut frame, Theme::PLAIN, &keys);
            for x in [0, 4, 8] {
                let mut row = Rect::new(x, random.u16(..3), 4, 1);
                canvas.put(&mut row, random.choice(texts).unwrap(), random.choice(styles).unwrap());
            }
            let mut bytes = Vec::new();
            painter.paint(&mut bytes, &mut |buffer| buffer.clone_from(&frame)).unwrap();
            terminal.process(&bytes);
            for (at, cell) in (0..).zip(frame.rows().flatten()) {
                let (mut symbol, shown) =
                    (String::new(), terminal.screen().cell(at / 12, at % 12).unwrap());
                frame.push_symbol(cell, &mut symbol);
                if !shown.is_wide_continuation() {
                    assert_eq!(shown.contents().trim(), symbol.trim());
                    let (has_ink, has_paper) =
                        (cell.fg != Colour::DEFAULT, cell.bg != Colour::DEFAULT);
                    assert_eq!(shown.fgcolor() == vt100::Color::Idx(200), has_ink);
                    assert_eq!(shown.bold(), has_ink);
                    assert_eq!(shown.bgcolor() == vt100::Color::Rgb(1, 20, 255), has_paper);
                }
            }
        }
    }
}
