//! Punctuation, and the spaces around it.

use std::time::Duration;

use super::composition::EnteredWord;
use super::history::Cause;
use super::{Phone, Stage};

/// What repeats of `.` or `,` step through.
pub(crate) const MARKS: [char; 12] = ['.', ',', '?', '!', '\'', '-', ':', ';', '(', ')', '@', '/'];

/// Marks that stand right after their word, so they replace a space before them.
const CLOSING: &str = ".,?!:;)…";

/// The menu's further marks of that kind.
const CLOSING_IN_MENU: &str = "]}%‰°²³™®";

/// Which of these opens and which closes differs between languages, so their count decides.
const QUOTES: &str = "\"«»“”„";

/// How far back in the line an opening quote is looked for, in characters.
const QUOTE_REACH: usize = 1000;

const SENTENCE_ENDS: &str = ".?!…";

/// Marks that Smart reads across. Any other, such as `@`, settles the words before it.
const WITHIN_SENTENCE: &str = ",:;()\"«»“”„—–";

/// A mark that the same key would still change, and all that is needed to take it back.
#[derive(Clone, Debug)]
pub(super) struct OpenMark {
    pub(super) key: char,
    pub(super) position: usize,
    pub(super) until: Duration,
    checkpoint: usize,
    unsettled: Vec<EnteredWord>,
    had_new_word: bool,
}

impl OpenMark {
    pub(super) fn mark(&self) -> char {
        MARKS[self.position]
    }
}

impl Phone {
    pub(super) fn press_mark(&mut self, key: char) -> bool {
        if key.is_control() {
            return false;
        }
        self.end_word();
        match MARKS[..2].iter().position(|&mark| mark == key) {
            Some(position) => self.offer_mark(OpenMark {
                key,
                position,
                until: self.now,
                checkpoint: self.history.checkpoint(),
                unsettled: self.composition.unsettled.clone(),
                had_new_word: self.composition.has_new_word,
            }),
            None => self.write_final_mark(key, CLOSING.contains(key)),
        }
        true
    }

    /// Puts the next mark in place of an open one. A full stop on the way to a comma must leave
    /// no trace, so the space that it replaced and the words that it revised come back first.
    pub(super) fn step_mark(&mut self, open: OpenMark) {
        self.rewind(open.checkpoint);
        self.composition.unsettled.clone_from(&open.unsettled);
        self.composition.has_new_word = open.had_new_word;
        self.offer_mark(OpenMark { position: (open.position + 1) % MARKS.len(), ..open });
    }

    /// Makes an open mark final, and settles the words that it ends.
    pub(super) fn close_mark(&mut self) {
        if let Stage::Marking(open) = &self.stage {
            let kept = self.kept_after(open.mark());
            self.stage = Stage::Between;
            self.settle_all_but(kept);
        }
    }

    /// Writes any mark, spaced as its kind asks.
    pub(super) fn put_mark(&mut self, mark: char) {
        self.act(|phone| {
            phone.end_word();
            let is_closing = CLOSING.contains(mark)
                || CLOSING_IN_MENU.contains(mark)
                || QUOTES.contains(mark) && phone.is_within_quotes();
            phone.write_final_mark(mark, is_closing);
        });
    }

    /// Removes a space before the cursor, if there is one.
    pub(super) fn remove_space(&mut self) {
        if self.text.before().ends_with(' ') {
            let cursor = self.text.cursor();
            self.replace(cursor - 1..cursor, "", Cause::Typing);
        }
    }

    /// How many words stay unsettled after a mark.
    pub(super) fn kept_after(&self, mark: char) -> usize {
        if WITHIN_SENTENCE.contains(mark) { self.window() } else { 0 }
    }

    fn offer_mark(&mut self, open: OpenMark) {
        self.write_mark(open.mark(), open.mark() != '(');
        self.stage =
            Stage::Marking(OpenMark { until: self.now.saturating_add(self.pause), ..open });
    }

    fn write_final_mark(&mut self, mark: char, replaces_space: bool) {
        self.write_mark(mark, replaces_space);
        self.settle_all_but(self.kept_after(mark));
    }

    fn write_mark(&mut self, mark: char, replaces_space: bool) {
        let cursor = self.text.cursor();
        let start = cursor - usize::from(replaces_space && self.text.before().ends_with(' '));
        self.replace(start..cursor, mark.encode_utf8(&mut [0; 4]), Cause::Typing);
        self.revise(SENTENCE_ENDS.contains(mark));
    }

    fn is_within_quotes(&self) -> bool {
        let line = self.text.before().chars().rev().take(QUOTE_REACH).take_while(|&c| c != '\n');
        line.filter(|&c| QUOTES.contains(c)).count() % 2 == 1
    }
}
