//! The finished text with its undo log, and which parts of it the writer typed.

use std::ops::{Deref, Range};

use super::buffer::Buffer;
use super::history::{Cause, Edit, History};

/// It reads as its [`Buffer`].
#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    buffer: Buffer,
    history: History,
    has_crlf: bool,
    /// What was typed, as opposed to opened, pasted or brought back. In order, and never touching.
    typed: Vec<Range<usize>>,
}

impl Deref for Text {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        &self.buffer
    }
}

impl Text {
    /// Starts afresh, with the cursor at the end. New lines will end as the first line does.
    pub(super) fn reset(&mut self, text: &str) {
        self.splice(0..self.len(), text, false);
        self.history.clear();
        self.has_crlf = text.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
    }

    pub(super) fn line_break(&self) -> &'static str {
        if self.has_crlf { "\r\n" } else { "\n" }
    }

    pub(super) fn go_to(&mut self, offset: usize) {
        self.buffer.go_to(offset);
    }

    /// Replaces a range, logs that for undo, and leaves the cursor after the new text.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str, cause: Cause) {
        let is_typed = matches!(cause, Cause::Typing | Cause::Revision);
        let (at, removed) = (range.start, self.splice(range, text, is_typed));
        self.history.record(Edit { at, removed, inserted: text.to_owned(), cause });
    }

    /// Makes an edit that the log has handed out.
    pub(super) fn replay(&mut self, edit: &Edit) {
        self.splice(edit.removed_range(), &edit.inserted, edit.cause == Cause::Revision);
    }

    pub(super) fn checkpoint(&self) -> usize {
        self.history.checkpoint()
    }

    pub(super) fn history(&mut self) -> &mut History {
        &mut self.history
    }

    /// Removes text before the cursor without counting it as an edit.
    pub(super) fn drop_start(&mut self, length: usize) {
        self.buffer.drop_start(length);
        self.follow_edit(0..length, 0, false);
    }

    /// Whether all of a range was typed.
    pub(super) fn is_typed(&self, range: Range<usize>) -> bool {
        let around = self.typed.get(self.typed.partition_point(|typed| typed.end < range.end));
        range.is_empty() || around.is_some_and(|typed| typed.start <= range.start)
    }

    pub(super) fn set_typed(&mut self, range: Range<usize>, is_typed: bool) {
        self.follow_edit(range.clone(), range.len(), is_typed);
    }

    fn splice(&mut self, range: Range<usize>, text: &str, is_typed: bool) -> String {
        self.follow_edit(range.clone(), text.len(), is_typed);
        self.buffer.replace(range, text)
    }

    /// Moves the typed ranges for an edit that puts `length` bytes in place of `range`.
    fn follow_edit(&mut self, range: Range<usize>, length: usize, is_typed: bool) {
        let first = self.typed.partition_point(|typed| typed.end < range.start);
        let old = self.typed.split_off(first);
        let shift = |at: usize| at.max(range.end) + length - range.len();
        let before = old.first().map(|typed| typed.start..typed.end.min(range.start));
        let new = is_typed.then(|| range.start..range.start + length);
        let after = old.iter().map(|typed| shift(typed.start)..shift(typed.end));
        for part in before.into_iter().chain(new).chain(after).filter(|part| !part.is_empty()) {
            match self.typed.last_mut() {
                Some(last) if last.end == part.start => last.end = part.end,
                _ => self.typed.push(part),
            }
        }
    }
}
