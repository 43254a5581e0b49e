//! The finished text, its cursor, and which parts of it the writer typed. It is a gap buffer: an
//! edit costs its own size plus the distance that the cursor travels, however long the text is.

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
pub(super) struct Text {
    before: String,
    /// `gap` bytes of ASCII padding, and then the text after the cursor.
    padded_after: String,
    gap: usize,
    /// Counts the edits so far.
    pub(super) version: u64,
    has_crlf: bool,
    /// In order, the start and the end of each part that was typed, and not opened, pasted or
    /// brought back.
    typed_edges: Vec<usize>,
}

impl Text {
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

    pub(super) fn line_break(&self) -> &'static str {
        if self.has_crlf { "\r\n" } else { "\n" }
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

    /// Starts afresh, with the cursor at the end. New lines will end as the first line does.
    pub(super) fn reset(&mut self, text: &str) {
        self.replace(0..self.len(), text, false);
        self.has_crlf = text.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
    }

    /// Replaces a range, leaves the cursor after the new text, and returns the old.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str, is_typed: bool) -> String {
        self.follow_edit(range.clone(), text.len(), is_typed);
        self.go_to(range.end);
        let removed = self.before.split_off(range.start);
        self.before.push_str(text);
        self.version += 1;
        removed
    }

    /// Removes text before the cursor without counting it as an edit.
    pub(super) fn drop_start(&mut self, length: usize) {
        self.before.drain(..length);
        self.follow_edit(0..length, 0, false);
    }

    /// Whether all of a range was typed.
    pub(super) fn is_typed(&self, range: Range<usize>) -> bool {
        let next = self.typed_edges.partition_point(|&edge| edge <= range.start);
        range.is_empty() || next % 2 == 1 && range.end <= self.typed_edges[next]
    }

    pub(super) fn set_typed(&mut self, range: Range<usize>, is_typed: bool) {
        self.follow_edit(range.clone(), range.len(), is_typed);
    }

    /// Moves the typed parts for an edit that puts `length` bytes in place of `range`.
    fn follow_edit(&mut self, range: Range<usize>, length: usize, is_typed: bool) {
        let edges = &mut self.typed_edges;
        let first = edges.partition_point(|&edge| edge < range.start);
        let later = edges.partition_point(|&edge| edge <= range.end);
        edges[later..].iter_mut().for_each(|edge| *edge = *edge + length - range.len());
        // A byte was typed if an odd number of edges lie before it.
        let (before, after) = (first % 2 == 1, later % 2 == 1);
        let inside = if length == 0 { before } else { is_typed };
        let start = (inside != before).then_some(range.start);
        let end = (inside != after).then_some(range.start + length);
        edges.splice(first..later, start.into_iter().chain(end));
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
                let is_at_line_feed = self.slice(offset..self.boundary(offset + 1)) == "\n";
                offset - usize::from(is_at_line_feed && self.ending_at(offset).ends_with('\r'))
            }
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
