//! The text, wrapped and scrolled. A frame costs the same however long the text is.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::last_keys;
use crate::phone::{Mode, Phone, State};
use crate::tui::action::{Action, PhoneAction};
use crate::tui::canvas::{CARET, Canvas, first_row, start_that_fits, wrapped};
use crate::tui::theme::Theme;

#[derive(Default)]
pub(super) struct TextView {
    area: Rect,
    /// The text before the cursor as last seen, and where its rows after the first start.
    seen: String,
    starts: Vec<usize>,
    /// The rows near the cursor as last drawn.
    window: Window,
    /// The first row on the screen.
    top: usize,
}

/// A piece of the text with the pending word, the caret and the suggestion put in.
#[derive(Default)]
struct Window {
    first_row: usize,
    /// Where it starts in the whole text.
    offset: usize,
    text: String,
    styles: Vec<(Range<usize>, Style)>,
    /// What is drawn at the cursor but is not text.
    extra: Range<usize>,
    rows: Vec<Range<usize>>,
    caret_row: usize,
}

impl TextView {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect, phone: &Phone, has_focus: bool) {
        let height = usize::from(area.height);
        self.rewrap(phone.around_cursor().0, area);
        // A word can move up a row when it shrinks, so the last rows are wrapped afresh.
        let first_row = self.starts.len().saturating_sub(height + 2);
        let offset = first_row.checked_sub(1).map_or(0, |row| self.starts[row]);
        self.window = Window { first_row, offset, ..Window::default() };
        self.window.fill(phone, area, &canvas.theme, has_focus);

        let caret_row = first_row + self.window.caret_row;
        let lowest_top = (first_row + self.window.rows.len()).saturating_sub(height);
        self.top =
            self.top.min(lowest_top).min(caret_row).max((caret_row + 1).saturating_sub(height));
        let visible = self.window.rows.iter().skip(self.top.saturating_sub(first_row));
        for (mut row, range) in area.rows().zip(visible) {
            for (styled, style) in &self.window.styles {
                let part = styled.start.max(range.start)..styled.end.min(range.end);
                canvas.put(&mut row, self.window.text.get(part).unwrap_or_default(), *style);
            }
        }
        let rows = |count| Action::Phone(PhoneAction::Rows(count));
        canvas.targets.on_click(area, Action::Phone(PhoneAction::Point));
        canvas.targets.on_wheel(area, rows(-1), rows(1));
    }

    /// Arrows for the rows that are out of sight.
    pub(super) fn overflow(&self) -> Option<&'static str> {
        let end = self.window.first_row + self.window.rows.len();
        match (self.top > 0, end > self.top + usize::from(self.area.height)) {
            (true, true) => Some("↕"),
            (true, false) => Some("↑"),
            (false, true) => Some("↓"),
            (false, false) => None,
        }
    }

    pub(super) fn page(&self) -> i16 {
        self.area.height.max(1) as i16
    }

    /// The offset in the text that is so many rows from the cursor.
    pub(super) fn rows_away(&self, rows: i16) -> usize {
        self.window.offset_at(self.window.caret_row.checked_add_signed(rows.into()), 0)
    }

    pub(super) fn offset_at(&self, at: Position) -> usize {
        let row = self.top + usize::from(at.y.saturating_sub(self.area.y));
        self.window
            .offset_at(row.checked_sub(self.window.first_row), at.x.saturating_sub(self.area.x))
    }

    /// Wraps only what follows the first change since the last frame.
    fn rewrap(&mut self, before: &str, area: Rect) {
        let same =
            if area.width == self.area.width { common_length(&self.seen, before) } else { 0 };
        self.area = area;
        self.seen.truncate(same);
        self.seen += &before[same..];
        self.starts.truncate(self.starts.partition_point(|&start| start <= same).saturating_sub(2));
        let mut start = self.starts.last().copied().unwrap_or(0);
        while let Some(length) = first_row(&before[start..], area.width) {
            start += length;
            self.starts.push(start);
        }
    }
}

impl Window {
    fn fill(&mut self, phone: &Phone, area: Rect, theme: &Theme, has_focus: bool) {
        let (before, after) = phone.around_cursor();
        let completed = phone.just_completed().unwrap_or(before.len()..before.len());
        let completed = completed.start.max(self.offset)..completed.end.max(self.offset);
        self.push(&before[self.offset..completed.start], Style::new());
        self.push(&before[completed.clone()], theme.good.patch(theme.strong));
        self.push(&before[completed.end..], Style::new());

        let word = phone.pending_text();
        self.push(&word, theme.pending);
        let extra_start = self.text.len();
        match phone.state() {
            State::Idle => {}
            _ if !word.is_empty() => {}
            State::Spelling => {}
            _ if phone.mode() == Mode::T2005 => {
                self.push(&last_keys(phone.pending(), 24), theme.pending)
            }
            _ => self.push("MANUALLY", theme.warning),
        }
        let caret = self.text.len();
        self.push(CARET, theme.border(has_focus));
        if let Some(suggestion) = phone.suggestion().filter(|suggestion| *suggestion != word) {
            let ghost =
                suggestion.strip_prefix(&word).map_or(format!("→{suggestion}"), str::to_owned);
            self.push(&ghost, theme.faint);
        }
        self.extra = extra_start..self.text.len();

        let below =
            wrapped(after, area.width).take(usize::from(area.height) + 2).map(str::len).sum();
        self.push(&after[..below], Style::new());
        let mut start = 0;
        for row in wrapped(&self.text, area.width) {
            self.rows.push(start..start + row.len());
            start += row.len();
        }
        self.caret_row = self.rows.partition_point(|row| row.end <= caret);
    }

    fn push(&mut self, text: &str, style: Style) {
        self.styles.push((self.text.len()..self.text.len() + text.len(), style));
        self.text += text;
    }

    /// `None` is above the first row.
    fn offset_at(&self, row: Option<usize>, column: u16) -> usize {
        let at = match row.map(|row| self.rows.get(row)) {
            None => 0,
            Some(None) => self.text.len(),
            Some(Some(row)) => {
                let text = self.text[row.clone()].trim_end_matches('\n');
                row.start + start_that_fits(text, column).len()
            }
        };
        self.offset + at - (at.clamp(self.extra.start, self.extra.end) - self.extra.start)
    }
}

fn common_length(old: &str, new: &str) -> usize {
    // Whole blocks compare far faster than single bytes.
    const BLOCK: usize = 512;
    let blocks = old.as_bytes().chunks_exact(BLOCK).zip(new.as_bytes().chunks_exact(BLOCK));
    let mut same = BLOCK * blocks.take_while(|(old, new)| old == new).count();
    let bytes = old.as_bytes()[same..].iter().zip(&new.as_bytes()[same..]);
    same += bytes.take_while(|(old, new)| old == new).count();
    (0..=same).rfind(|&at| new.is_char_boundary(at)).unwrap_or(0)
}
