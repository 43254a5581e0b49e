//! The finished text, its cursor, and the cuts that can be undone.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

const UNDO_DEPTH: usize = 100;

/// Where the cursor can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    LineStart,
    LineEnd,
    /// A byte offset.
    To(usize),
}

#[derive(Clone, Debug)]
struct Cut {
    at: usize,
    text: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Text {
    text: String,
    cursor: usize,
    cuts: Vec<Cut>,
}

impl Text {
    pub(super) fn before(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub(super) fn after(&self) -> &str {
        &self.text[self.cursor..]
    }

    pub(super) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn len(&self) -> usize {
        self.text.len()
    }

    pub(super) fn insert(&mut self, text: &str) {
        self.replace(self.cursor..self.cursor, text);
    }

    /// Replaces a range, and leaves the cursor after the new text.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str) {
        // An older cut's offset counts the text of the newer ones, which come back before it.
        let mut start = range.start;
        for cut in self.cuts.iter_mut().rev() {
            if cut.at > start {
                cut.at = cut.at.max(start + range.len()) - range.len() + text.len();
            } else {
                start += cut.text.len();
            }
        }
        self.cursor = range.start + text.len();
        self.text.replace_range(range, text);
    }

    /// Removes a range so that [`Text::undo`] can bring it back.
    pub(super) fn cut(&mut self, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        if self.cuts.len() == UNDO_DEPTH {
            self.cuts.remove(0);
        }
        self.cursor = range.start;
        self.cuts.push(Cut { at: range.start, text: self.text.drain(range).collect() });
    }

    /// Puts the last cut back where it was, and keeps what was typed since.
    pub(super) fn undo(&mut self) -> bool {
        let Some(cut) = self.cuts.pop() else { return false };
        let at = self.target(Motion::To(cut.at));
        self.text.insert_str(at, &cut.text);
        self.cursor = at + cut.text.len();
        true
    }

    pub(super) fn go(&mut self, motion: Motion) {
        self.cursor = self.target(motion);
    }

    pub(super) fn target(&self, motion: Motion) -> usize {
        let (before, after) = (self.before(), self.after());
        let is_word = |c: char| !c.is_whitespace();
        match motion {
            Motion::Left => self.cursor - before.graphemes(true).next_back().map_or(0, str::len),
            Motion::Right => self.cursor + after.graphemes(true).next().map_or(0, str::len),
            Motion::WordLeft => before.trim_end().trim_end_matches(is_word).len(),
            Motion::WordRight => self.len() - after.trim_start().trim_start_matches(is_word).len(),
            Motion::LineStart => before.rfind('\n').map_or(0, |at| at + 1),
            Motion::LineEnd => self.cursor + after.find('\n').unwrap_or(after.len()),
            Motion::To(offset) => {
                let mut offsets = (0..=offset.min(self.len())).rev();
                offsets.find(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
            }
        }
    }
}
