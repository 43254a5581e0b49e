//! Brings the terminal from one frame to the next.

use std::io::{self, Write};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::tui::kit::canvas::width_of;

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
        draw(&mut self.next);
        let width = usize::from(self.next.area.width).max(1);
        let rows = self.shown.content.chunks(width).zip(self.next.content.chunks(width));
        let mut changes = Vec::with_capacity(4 * width);
        for (y, (shown, next)) in (0..).zip(rows) {
            let earlier = changes.len();
            let cells = (0..).zip(shown.iter().zip(next));
            changes.extend(cells.filter(|(_, (a, b))| a != b).map(|(x, (_, cell))| (x, y, cell)));
            if changes.len() > earlier && shown.iter().chain(next).any(has_doubtful_width) {
                changes.truncate(earlier);
                write_whole_row(&mut self.bytes, y, next)?;
            }
        }
        CrosstermBackend::new(&mut self.bytes).draw(changes.into_iter())?;
        self.bytes.extend(END_OF_FRAME);
        std::mem::swap(&mut self.shown, &mut self.next);
        let written = out.write_all(&self.bytes);
        // The next frame's buffer is cleared while nobody waits.
        self.next.reset();
        self.bytes.clear();
        written
    }
}

/// What a row with doubtful widths really shows is unknown, so it is erased and written whole.
fn write_whole_row(bytes: &mut Vec<u8>, y: u16, row: &[Cell]) -> io::Result<()> {
    write!(bytes, "\x1b[{};1H\x1b[2K", y + 1)?;
    let (mut cells, mut x) = (Vec::new(), 0);
    while let Some(cell) = row.get(usize::from(x)) {
        cells.extend((*cell != Cell::EMPTY).then_some((x, y, cell)));
        x += width_of(cell.symbol()).max(1);
    }
    // Each run starts by placing the cursor, so a wrong width moves nothing else.
    let mut runs = cells.split_inclusive(|(.., cell)| has_doubtful_width(cell));
    runs.try_for_each(|run| CrosstermBackend::new(&mut *bytes).draw(run.iter().copied()))
}

/// Terminals disagree on the width of joined characters, of emoji and of the scripts of Asia.
fn has_doubtful_width(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    let mut chars = symbol.chars();
    let is_sure = |c: char| matches!(c, '\0'..='\u{58f}' | '\u{1e00}'..='\u{22ff}' | '\u{2500}'..='\u{25fc}' | '✓' | '✗');
    symbol.len() > 1 && !(chars.next().is_none_or(is_sure) && chars.next().is_none())
}
