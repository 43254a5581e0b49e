//! Brings the terminal from one frame to the next.

use std::io::{self, Write};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

/// Resets the style and hides the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[0m\x1b[?25l";

/// It asks the terminal nothing, since standard output may be a pipe.
pub(super) struct Painter {
    shown: Buffer,
    next: Buffer,
    /// A whole frame, so that it reaches the terminal in one write.
    bytes: Vec<u8>,
}

impl Painter {
    /// The first frame starts by clearing the screen.
    pub(super) fn new(area: Rect) -> Painter {
        let bytes = b"\x1b[0m\x1b[2J".to_vec();
        Painter { shown: Buffer::empty(area), next: Buffer::empty(area), bytes }
    }

    pub(super) fn paint(
        &mut self,
        out: &mut impl Write,
        draw: impl FnOnce(&mut Buffer),
    ) -> io::Result<()> {
        self.next.reset();
        draw(&mut self.next);
        let mut changes = self.shown.diff(&self.next);
        let mut rows: Vec<u16> = changes.iter().map(|&(_, y, _)| y).collect();
        rows.dedup();
        let width = usize::from(self.next.area.width);
        let cells_of = |y: u16| usize::from(y) * width..usize::from(y + 1) * width;
        let is_in_doubt =
            |buffer: &Buffer, y| buffer.content[cells_of(y)].iter().any(has_doubtful_width);
        rows.retain(|&y| is_in_doubt(&self.shown, y) || is_in_doubt(&self.next, y));
        // What such a row really shows is unknown, so it is erased and written whole.
        for &y in &rows {
            write!(self.bytes, "\x1b[{};1H\x1b[2K", y + 1)?;
            self.shown.content[cells_of(y)].iter_mut().for_each(Cell::reset);
        }
        if !rows.is_empty() {
            changes = self.shown.diff(&self.next);
        }
        // Each run starts by placing the cursor, so a wrong width moves nothing else.
        for run in changes.split_inclusive(|(.., cell)| has_doubtful_width(cell)) {
            CrosstermBackend::new(&mut self.bytes).draw(run.iter().copied())?;
        }
        self.bytes.extend(END_OF_FRAME);
        std::mem::swap(&mut self.shown, &mut self.next);
        let written = out.write_all(&self.bytes);
        self.bytes.clear();
        written
    }
}

/// Terminals disagree on the width of joined characters, of emoji and of the scripts of Asia.
fn has_doubtful_width(cell: &Cell) -> bool {
    let mut chars = cell.symbol().chars();
    let is_sure = |c: char| matches!(c, '\0'..='\u{58f}' | '\u{1e00}'..='\u{22ff}' | '\u{2500}'..='\u{25fc}' | '✓' | '✗');
    !(chars.next().is_none_or(is_sure) && chars.next().is_none())
}
