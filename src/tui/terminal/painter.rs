//! Brings the terminal from one frame to the next.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::tui::kit::ansi::{self, look_alike};
use crate::tui::kit::canvas::width_of;

/// Resets the style and hides the cursor.
const END_OF_FRAME: &str = "\x1b[0m\x1b[?25l";

static BLANK: Cell = Cell::EMPTY;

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
        out: &mut impl Write,
        draw: impl FnOnce(&mut Buffer),
    ) -> io::Result<()> {
        draw(&mut self.next);
        let mut pen = Pen { text: &mut self.text, style: &BLANK, position: None };
        let width = usize::from(self.next.area.width).max(1);
        let rows = (0..).zip(self.next.content.chunks(width));
        match &self.shown {
            Some(shown) => rows
                .zip(shown.content.chunks(width))
                .for_each(|((y, row), was)| pen.change_row(y, was, row)),
            None => {
                pen.text.push_str("\x1b[0m\x1b[2J");
                rows.for_each(|(y, row)| pen.write_row(y, row));
            }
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
    text: &'a mut String,
    /// A cell in the style that is set.
    style: &'a Cell,
    position: Option<(u16, u16)>,
}

impl<'a> Pen<'a> {
    fn change_row(&mut self, y: u16, was: &[Cell], row: &'a [Cell]) {
        let is_same = |a: &Cell, b: &Cell| look_alike(a, b) && a.symbol() == b.symbol();
        let Some(first) = was.iter().zip(row).position(|(a, b)| !is_same(a, b)) else { return };
        if was.iter().chain(row).any(has_doubtful_width) {
            // What such a row really shows is unknown, so it is erased and written whole.
            self.text.push_str(ansi::RESET);
            ansi::push_position(self.text, 0, y);
            self.text.push_str("\x1b[2K");
            (self.style, self.position) = (&BLANK, None);
            return self.write_row(y, row);
        }
        for (x, (was, cell)) in (0..).zip(was.iter().zip(row)).skip(first) {
            if !is_same(was, cell) {
                self.write(x, y, cell);
            }
        }
    }

    /// Writes a row that is blank on the terminal.
    fn write_row(&mut self, y: u16, row: &'a [Cell]) {
        let mut x = 0;
        while let Some(cell) = row.get(usize::from(x)) {
            if cell.symbol() != " " || !look_alike(cell, &BLANK) {
                self.write(x, y, cell);
            }
            if has_doubtful_width(cell) {
                // The cursor is placed anew, so that a wrong width moves nothing else.
                self.position = None;
                x += width_of(cell.symbol()).max(1);
            } else {
                x += 1;
            }
        }
    }

    fn write(&mut self, x: u16, y: u16, cell: &'a Cell) {
        if self.position != Some((x, y)) {
            ansi::push_position(self.text, x, y);
        }
        if !look_alike(self.style, cell) {
            ansi::push_style(self.text, cell);
        }
        self.text.push_str(cell.symbol());
        (self.style, self.position) = (cell, Some((x + 1, y)));
    }
}

/// Terminals disagree on the width of joined characters, of emoji and of the scripts of Asia.
fn has_doubtful_width(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    let mut chars = symbol.chars();
    let is_sure = |c: char| matches!(c, '\0'..='\u{58f}' | '\u{1e00}'..='\u{22ff}' | '\u{2500}'..='\u{25fc}' | '✓' | '✗');
    symbol.len() > 1 && !(chars.next().is_none_or(is_sure) && chars.next().is_none())
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Style};

    use super::*;

    #[test]
    fn a_terminal_ends_up_with_each_frame() {
        let area = Rect::new(0, 0, 12, 3);
        let (mut painter, mut terminal) = (Painter::new(area), vt100::Parser::new(3, 12, 0));
        let mut random = fastrand::Rng::with_seed(9);
        let styles = [
            Style::new(),
            Style::new().bold().fg(Color::Indexed(200)),
            Style::new().bg(Color::Rgb(1, 20, 255)),
        ];
        for _ in 0..200 {
            let mut frame = Buffer::empty(area);
            for x in [0, 4, 8] {
                let text = random.choice(["ab", " я ", "日本", "──", "a b"]).unwrap();
                frame.set_string(x, random.u16(..3), text, random.choice(styles).unwrap());
            }
            let mut bytes = Vec::new();
            painter.paint(&mut bytes, |buffer| buffer.clone_from(&frame)).unwrap();
            terminal.process(&bytes);
            for at in area.positions() {
                let (cell, shown) = (&frame[at], terminal.screen().cell(at.y, at.x).unwrap());
                if !shown.is_wide_continuation() {
                    assert_eq!(shown.contents().trim(), cell.symbol().trim());
                    assert_eq!(shown.fgcolor() == vt100::Color::Idx(200), cell.fg != Color::Reset);
                    assert_eq!(shown.bold(), cell.fg != Color::Reset);
                    assert_eq!(
                        shown.bgcolor() == vt100::Color::Rgb(1, 20, 255),
                        cell.bg != Color::Reset
                    );
                }
            }
        }
    }
}
