//! The finished text and its cursor, as a gap buffer: an edit costs its own size plus the
//! distance that the cursor travels, however long the text is.

use std::borrow::Cow;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// More than any engine reads of the text before a word.
const CONTEXT_BYTES: usize = 1024;

/// Where the cursor can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// One character back.
    Left,
    /// One character on.
    Right,
    /// The start of the word before.
    WordLeft,
    /// The end of the word after.
    WordRight,
    /// The start of the line.
    LineStart,
    /// The end of the line.
    LineEnd,
    /// The start of the text.
    Start,
    /// The end of the text.
    End,
    /// A byte offset.
    To(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Buffer {
    before: String,
    /// `gap` bytes of ASCII padding, and then the text after the cursor.
    padded_after: String,
    gap: usize,
    version: u64,
}

impl Buffer {
    pub(super) fn before(&self) -> &str {
        &self.before
    }

    pub(super) fn after(&self) -> &str {
        &self.padded_after[self.gap..]
    }

    pub(super) fn cursor(&self) -> usize {
        self.before.len()
    }

    pub(super) fn len(&self) -> usize {
        self.cursor() + self.after().len()
    }

    /// Counts the edits so far.
    pub(super) fn version(&self) -> u64 {
        self.version
    }

    /// Enough of the text before `end` to be a word's context.
    pub(super) fn ending_at(&self, end: usize) -> Cow<'_, str> {
        self.slice(self.boundary(end.saturating_sub(CONTEXT_BYTES))..end)
    }

    pub(super) fn slice(&self, Range { start, end }: Range<usize>) -> Cow<'_, str> {
        match (start.checked_sub(self.cursor()), end.checked_sub(self.cursor())) {
            (_, None | Some(0)) => self.before[start..end].into(),
            (Some(start), Some(end)) => self.after()[start..end].into(),
            (None, Some(end)) => [&self.before[start..], &self.after()[..end]].concat().into(),
        }
    }

    /// Replaces a range, leaves the cursor after the new text, and returns the old.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str) -> String {
        self.go_to(range.end);
        let removed = self.before.split_off(range.start);
        self.before.push_str(text);
        self.version += 1;
        removed
    }

    /// Removes text before the cursor without counting it as an edit.
    pub(super) fn drop_start(&mut self, length: usize) {
        self.before.drain(..length);
    }

    pub(super) fn go_to(&mut self, offset: usize) {
        if let Some(distance) = offset.checked_sub(self.cursor()) {
            let passed = self.gap..self.gap + distance;
            self.before.push_str(&self.padded_after[passed.clone()]);
            self.gap = passed.end;
            self.padded_after.replace_range(passed, &" ".repeat(distance));
            return;
        }
        let passed = &self.before[offset..];
        if self.gap < passed.len() {
            // Doubling keeps the cost of growing linear in the distance travelled.
            let growth = passed.len() + self.padded_after.len();
            self.padded_after.insert_str(0, &" ".repeat(growth));
            self.gap += growth;
        }
        self.gap -= passed.len();
        self.padded_after.replace_range(self.gap..self.gap + passed.len(), passed);
        self.before.truncate(offset);
    }

    pub(super) fn target(&self, motion: Motion) -> usize {
        let (before, after, cursor) = (self.before(), self.after(), self.cursor());
        let is_word = |c: char| !c.is_whitespace();
        match motion {
            Motion::Left => cursor - before.graphemes(true).next_back().map_or(0, str::len),
            Motion::Right => cursor + after.graphemes(true).next().map_or(0, str::len),
            Motion::WordLeft => before.trim_end().trim_end_matches(is_word).len(),
            Motion::WordRight => self.len() - after.trim_start().trim_start_matches(is_word).len(),
            Motion::LineStart => before.rfind('\n').map_or(0, |at| at + 1),
            Motion::LineEnd => match after.split_once('\n') {
                Some((line, _)) => cursor + line.strip_suffix('\r').unwrap_or(line).len(),
                None => self.len(),
            },
            Motion::Start => 0,
            Motion::End => self.len(),
            Motion::To(offset) => {
                let offset = self.boundary(offset.min(self.len()));
                let splits_line_break = self.byte(offset) == Some(b'\n')
                    && offset.checked_sub(1).and_then(|at| self.byte(at)) == Some(b'\r');
                offset - usize::from(splits_line_break)
            }
        }
    }

    fn byte(&self, offset: usize) -> Option<u8> {
        match offset.checked_sub(self.cursor()) {
            Some(at) => self.after().as_bytes().get(at).copied(),
            None => Some(self.before.as_bytes()[offset]),
        }
    }

    /// The start of the character at `offset`.
    fn boundary(&self, offset: usize) -> usize {
        let is_boundary = |&at: &usize| match at.checked_sub(self.cursor()) {
            Some(at) => self.after().is_char_boundary(at),
            None => self.before.is_char_boundary(at),
        };
        (0..=offset).rfind(is_boundary).unwrap_or(0)
    }
}
