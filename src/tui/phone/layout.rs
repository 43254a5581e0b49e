//! Wraps the text near the cursor. The cost does not depend on how long the text is.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::last_keys;
use crate::phone::{Mode, Phone, State};
use crate::tui::canvas::CARET;

const TAB_STOP: u16 = 4;
/// A longer paragraph is wrapped from the nearest multiple of this many bytes, not from its start.
const LONGEST_PARAGRAPH: usize = 8 << 10;

/// Where the text was drawn, and how far it was scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct TextPlace {
    pub(super) area: Rect,
    /// The offset in the text of the first row on the screen.
    pub(super) top: usize,
}

/// What a piece of the drawn text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Plain,
    /// A word that has just completed itself.
    Completed,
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
    /// What is drawn at the cursor but is not text.
    extra: Range<usize>,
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
        layout.push_finished(phone, before);
        let caret = layout.push_at_cursor(phone);
        let below = rows(after, area.width).take(height + 2).last().map_or(0, |row| row.end);
        layout.push(&after[..below], Piece::Plain);

        layout.rows = rows(&layout.text, area.width).collect();
        layout.caret_row = layout.rows.partition_point(|row| row.end <= caret);
        let was = layout.rows.partition_point(|row| layout.in_text(row.start) < place.top);
        let lowest = layout.rows.len().saturating_sub(height).min(layout.caret_row);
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

    pub(super) fn offset_at(&self, at: Position) -> usize {
        let row = self.top + usize::from(at.y.saturating_sub(self.area.y));
        self.offset_in(Some(row), at.x.saturating_sub(self.area.x))
    }

    fn push_finished(&mut self, phone: &Phone, before: &str) {
        let completed = phone.just_completed().unwrap_or(before.len()..before.len());
        let completed = completed.start.max(self.offset)..completed.end.max(self.offset);
        self.push(&before[self.offset..completed.start], Piece::Plain);
        self.push(&before[completed.clone()], Piece::Completed);
        self.push(&before[completed.end..], Piece::Plain);
    }

    /// Returns where the caret is.
    fn push_at_cursor(&mut self, phone: &Phone) -> usize {
        let word = phone.pending_text();
        self.push(&word, Piece::Pending);
        let extra_start = self.text.len();
        match phone.state() {
            State::Idle | State::Spelling => {}
            _ if !word.is_empty() => {}
            _ if phone.mode() == Mode::T2005 => {
                self.push(&last_keys(phone.pending(), 24), Piece::Pending);
            }
            _ => self.push("MANUALLY", Piece::Warning),
        }
        let caret = self.text.len();
        self.push(CARET, Piece::Caret);
        if let Some(suggestion) = phone.suggestion().filter(|suggestion| *suggestion != word) {
            let ghost =
                suggestion.strip_prefix(&word).map_or(format!("→{suggestion}"), str::to_owned);
            self.push(&ghost, Piece::Ghost);
        }
        self.extra = extra_start..self.text.len();
        caret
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
    fn in_text(&self, at: usize) -> usize {
        self.offset + at - (at.clamp(self.extra.start, self.extra.end) - self.extra.start)
    }
}

/// A place to wrap from that gives at least `wanted` rows above the end of `before`.
fn start_above(before: &str, wanted: usize, width: u16) -> usize {
    let (mut end, mut found) = (before.len(), 0);
    loop {
        let floor =
            end.saturating_sub(LONGEST_PARAGRAPH / 2) / LONGEST_PARAGRAPH * LONGEST_PARAGRAPH;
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

/// The rows of `text`, each with the line break or space that ends it. The last may be empty.
fn rows(text: &str, width: u16) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        next = first_row(&text[start..], width).map(|length| start + length);
        Some(start..next.unwrap_or(text.len()))
    })
}

/// The length of the first row, or `None` if all of the text fits in it.
fn first_row(text: &str, width: u16) -> Option<usize> {
    let mut after_space = None;
    for cell in cells(text) {
        let (end, is_space) = (cell.at + cell.text.len(), matches!(cell.text, " " | "\t"));
        if cell.text.ends_with('\n') {
            return Some(end);
        }
        if cell.column.saturating_add(cell.width) > width {
            return Some(if is_space || cell.at == 0 {
                end
            } else {
                after_space.unwrap_or(cell.at)
            });
        }
        after_space = if is_space { Some(end) } else { after_space };
    }
    None
}

/// One character as a reader sees it, and its place in a row.
pub(super) struct TextCell<'a> {
    pub(super) at: usize,
    pub(super) text: &'a str,
    pub(super) column: u16,
    pub(super) width: u16,
}

/// All but a line break is at least a column wide, so that nothing in a file is invisible.
pub(super) fn cells(row: &str) -> impl Iterator<Item = TextCell<'_>> {
    // These never join a neighbour of their own kind, so they skip the slow Unicode tables.
    let is_simple = |c: char| matches!(c, ' '..='~' | '\u{c0}'..='\u{24f}' | '\u{370}'..='\u{482}');
    let (mut at, mut column) = (0, 0u16);
    std::iter::from_fn(move || {
        let mut chars = row[at..].chars();
        let first = chars.next()?;
        let (text, width) = if is_simple(first) && chars.next().is_none_or(is_simple) {
            (&row[at..at + first.len_utf8()], 1)
        } else {
            match row[at..].graphemes(true).next()? {
                text @ ("\n" | "\r\n") => (text, 0),
                text @ "\t" => (text, TAB_STOP - column % TAB_STOP),
                text => (text, text.width().clamp(1, 8) as u16),
            }
        };
        let cell = TextCell { at, text, column, width };
        (at, column) = (at + text.len(), column.saturating_add(width));
        Some(cell)
    })
}
