//! Lays out the text near the cursor. The cost does not depend on how long the text is.

use std::ops::Range;

use crate::phone::{Mark, Mode, Phone, State};
use crate::tui::kit::{CARET, Rect, TextPlace, cells, last_keys, row_ranges};

/// A longer paragraph is wrapped from a multiple of this many bytes, not from its start.
const MAX_PARAGRAPH: usize = 8 << 10;

/// What a piece of the drawn text is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece {
    Plain,
    Marked(Mark),
    Pending,
    Warning,
    Caret,
    /// What `+` would add.
    Ghost,
}

/// The rows near the cursor, with the pending word, the caret and the suggestion put in.
#[derive(Default)]
pub(super) struct Layout {
    area: Rect,
    /// Where `text` starts in the whole text.
    offset: usize,
    pub(super) text: String,
    pub(super) pieces: Vec<(Range<usize>, Piece)>,
    /// What is drawn but is not text, in order.
    extras: Vec<Range<usize>>,
    caret: usize,
    rows: Vec<Range<usize>>,
    caret_row: usize,
    /// The first row on the screen.
    top: usize,
}

impl Layout {
    /// Scrolls from `place` as little as it takes to show the cursor.
    pub(super) fn of(phone: &Phone, place: TextPlace) -> Layout {
        let (area, height) = (place.area, usize::from(place.area.height));
        let (before, after) = phone.around_cursor();
        let offset = start_above(before, height + 1, area.width);
        let mut layout = Layout { area, offset, ..Layout::default() };
        layout.push_finished(phone, &before[offset..], offset);
        layout.push_at_cursor(phone);
        let below = row_ranges(after, area.width).take(height + 2).last().map_or(0, |row| row.end);
        layout.push_finished(phone, &after[..below], before.len());

        layout.rows = row_ranges(&layout.text, area.width).collect();
        layout.caret_row = layout.rows.partition_point(|row| row.end <= layout.caret);
        let was = layout.rows.partition_point(|row| layout.in_text(row.start) < place.top);
        let lowest = layout.rows.len().saturating_sub(height).min(layout.caret_row);
        // After a far jump, such as a search makes, the rows on both sides of the cursor matter.
        let is_far = was > layout.caret_row + height || was + height < layout.caret_row;
        let was = if is_far { layout.caret_row.saturating_sub(height / 2) } else { was };
        layout.top = was.min(lowest).max((layout.caret_row + 1).saturating_sub(height));
        layout
    }

    pub(super) fn place(&self) -> TextPlace {
        let top = self.rows.get(self.top).map_or(0, |row| self.in_text(row.start));
        TextPlace { area: self.area, top }
    }

    /// The rows from the first one on the screen.
    pub(super) fn visible(&self) -> &[Range<usize>] {
        self.rows.get(self.top..).unwrap_or_default()
    }

    /// Arrows for the rows that are out of sight.
    pub(super) fn overflow(&self) -> Option<&'static str> {
        match (self.offset + self.top > 0, self.visible().len() > self.area.height.into()) {
            (true, true) => Some("↕"),
            (true, false) => Some("↑"),
            (false, true) => Some("↓"),
            (false, false) => None,
        }
    }

    /// The offset in the text that is in this column, so many rows from the cursor.
    pub(super) fn rows_away(&self, rows: i16, column: u16) -> usize {
        self.offset_in(self.caret_row.checked_add_signed(rows.into()), column)
    }

    pub(super) fn caret_column(&self) -> u16 {
        let row = self.rows.get(self.caret_row).map_or("", |row| &self.text[row.start..self.caret]);
        cells(row).last().map_or(0, |cell| cell.column + cell.width)
    }

    pub(super) fn offset_at(&self, x: u16, y: u16) -> usize {
        let row = self.top + usize::from(y.saturating_sub(self.area.y));
        self.offset_in(Some(row), x.saturating_sub(self.area.x))
    }

    /// `start` is where `text` stands in the finished text.
    fn push_finished(&mut self, phone: &Phone, text: &str, start: usize) {
        let (end, mut done) = (start + text.len(), 0);
        for (word, mark) in phone.marks(start..end) {
            let [from, to] = [word.start, word.end].map(|at| at.clamp(start + done, end) - start);
            self.push(&text[done..from], Piece::Plain);
            self.push(&text[from..to], Piece::Marked(mark));
            if mark == Mark::Correction && from < to && word.end <= end {
                self.push_extra("~", Piece::Warning);
            }
            done = to;
        }
        self.push(&text[done..], Piece::Plain);
    }

    fn push_at_cursor(&mut self, phone: &Phone) {
        let word = phone.pending_text();
        self.push(&word, Piece::Pending);
        match phone.state() {
            State::Idle | State::Spelling => {}
            State::Correction => self.push_extra("~", Piece::Warning),
            _ if !word.is_empty() => {}
            _ if phone.mode() == Mode::T2005 => {
                self.push_extra(&last_keys(phone.pending(), 24), Piece::Pending)
            }
            _ => self.push_extra("MANUALLY", Piece::Warning),
        }
        self.caret = self.text.len();
        self.push_extra(CARET, Piece::Caret);
        let suggestion = is_at_line_end(phone).then(|| phone.suggestion()).flatten();
        if let Some(suggestion) = suggestion.filter(|suggestion| *suggestion != word) {
            let ghost =
                suggestion.strip_prefix(&word).map_or(format!("→{suggestion}"), str::to_owned);
            self.push_extra(&format!("‹{ghost}›"), Piece::Ghost);
        }
    }

    fn push_extra(&mut self, text: &str, piece: Piece) {
        self.extras.push(self.text.len()..self.text.len() + text.len());
        self.push(text, piece);
    }

    fn push(&mut self, text: &str, piece: Piece) {
        self.text += text;
        self.pieces.push((self.text.len() - text.len()..self.text.len(), piece));
    }

    /// `None` is above the first row.
    fn offset_in(&self, row: Option<usize>, column: u16) -> usize {
        self.in_text(match row.map(|row| (row, self.rows.get(row))) {
            None => 0,
            Some((_, None)) => self.text.len(),
            Some((number, Some(row))) => {
                // Past the end of a row is before the line break or the space that ends it.
                let mut last = row.start;
                let under = cells(&self.text[row.clone()]).find(|cell| {
                    last = row.start + cell.at;
                    cell.column.saturating_add(cell.width) > column
                });
                if under.is_none() && number + 1 == self.rows.len() { row.end } else { last }
            }
        })
    }

    /// The offset in the whole text of a place in `self.text`.
    pub(super) fn in_text(&self, at: usize) -> usize {
        let extra = self.extras.iter().map(|extra| at.clamp(extra.start, extra.end) - extra.start);
        self.offset + at - extra.sum::<usize>()
    }
}

/// Whether ghost text has room: nothing follows the cursor on its line.
fn is_at_line_end(phone: &Phone) -> bool {
    phone.around_cursor().1.chars().next().is_none_or(|c| c == '\n' || c == '\r')
}

/// A place to wrap from that gives at least `wanted` rows above the end of `before`.
fn start_above(before: &str, wanted: usize, width: u16) -> usize {
    let (mut end, mut found) = (before.len(), 0);
    loop {
        let floor = end.saturating_sub(MAX_PARAGRAPH / 2) / MAX_PARAGRAPH * MAX_PARAGRAPH;
        let line_break = memchr::memrchr(b'\n', &before.as_bytes()[floor..end]);
        let start = line_break.map_or(floor, |at| floor + at + 1);
        let start = (start..=end).find(|&at| before.is_char_boundary(at)).unwrap_or(end);
        found += usize::from(line_break.is_some());
        found += before.get(start..end).map_or(0, |line| line.chars().count())
            / usize::from(width.max(1));
        if found > wanted || start == 0 {
            return start;
        }
        end = if line_break.is_some() { start - 1 } else { start };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_end_of_a_long_text_is_wrapped() {
        for piece in ["word ", "word\n", "я", "\n"] {
            let text = piece.repeat(200_000);
            let start = start_above(&text, 20, 76);
            assert!(text.len() - start <= 2 * MAX_PARAGRAPH, "{piece:?}");
            assert!(row_ranges(&text[start..], 76).count() > 20, "{piece:?}");
        }
    }
}
