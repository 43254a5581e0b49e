//! The one way in which the text changes, and undo and redo on top of it.

use std::ops::Range;

use super::Phone;
use super::composition::{EnteredWord, Source};
use super::history::{Cause, Edit};

impl Phone {
    /// Turns undo on. Its log grows with the text, so it is off at first.
    pub(crate) fn keep_history(&mut self) {
        self.keeps_history = true;
    }

    /// Takes back the last word, paste or deletion, and says whether there was one. While a
    /// revised word is marked, it puts that word back and touches nothing else.
    pub(crate) fn undo(&mut self) -> bool {
        self.act(|phone| {
            let puts_back = phone.shows_revision() && phone.history.raise_revision();
            if !puts_back {
                // Keys that are not text yet are simply dropped. A word is entered first, so that
                // redo can bring it back.
                let is_text = phone.picking.is_none() && !phone.pending_text().is_empty();
                if !is_text && phone.drop_word() {
                    return true;
                }
                phone.end_word();
                phone.composition.has_new_word = false;
            }
            let edits = phone.history.undo();
            let had_step = edits.is_some();
            phone.replay(edits.unwrap_or_default());
            had_step
        })
    }

    /// Makes the last undone step again, and says whether there was one.
    pub(crate) fn redo(&mut self) -> bool {
        self.act(|phone| {
            let Some(edits) = phone.history.redo() else { return false };
            phone.drop_word();
            phone.replay(edits);
            true
        })
    }

    /// Types text at the cursor.
    pub(super) fn put(&mut self, text: &str) {
        let cursor = self.text.cursor();
        self.replace(cursor..cursor, text, Cause::Typing);
    }

    /// Replaces a range, and leaves the cursor after the new text. Any word that this cuts into
    /// is unlearned.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str, cause: Cause) {
        if !(range.is_empty() && text.is_empty()) {
            let (at, removed) = (range.start, self.splice(range, text));
            self.history.record(Edit { at, removed, inserted: text.to_owned(), cause });
        }
    }

    /// Takes back the edits since a checkpoint as if they had never been made.
    pub(super) fn rewind(&mut self, checkpoint: usize) {
        for edit in self.history.rewind(checkpoint) {
            match edit.cause {
                Cause::Revision => self.swap_word(&edit, |_| ()),
                _ => drop(self.splice(edit.removed_range(), &edit.inserted)),
            }
        }
    }

    /// Makes an edit that exchanges one word for another before the cursor. The cursor keeps its
    /// place, and the word its place in the composition.
    pub(super) fn swap_word(&mut self, edit: &Edit, update: impl FnOnce(&mut EnteredWord)) {
        let (range, cursor) = (edit.removed_range(), self.text.cursor());
        let known = self.composition.follow_edit(&range, edit.inserted.len()).pop();
        self.text.replace(range.clone(), &edit.inserted);
        if cursor > range.end {
            self.text.go_to(cursor + edit.inserted.len() - range.len());
        }
        let Some((mut word, is_settled)) = known else { return };
        self.unlearn(&mut word, is_settled);
        word.range = edit.at..edit.at + edit.inserted.trim_end().len();
        update(&mut word);
        if is_settled {
            self.settle_word(word);
        } else {
            let words = &mut self.composition.unsettled;
            words.insert(words.partition_point(|other| other.range.start < edit.at), word);
        }
    }

    pub(super) fn splice(&mut self, range: Range<usize>, text: &str) -> String {
        for (mut word, is_settled) in self.composition.follow_edit(&range, text.len()) {
            if !word.is_kept {
                self.unlearn(&mut word, is_settled);
            }
        }
        self.text.replace(range, text)
    }

    fn shows_revision(&self) -> bool {
        let mut words = self.composition.within(0..self.text.cursor());
        words.any(|(word, _)| word.revised_until.is_some_and(|until| self.now < until))
    }

    fn replay(&mut self, edits: Vec<Edit>) {
        self.joint = None;
        let is_revision = edits.iter().all(|edit| edit.cause == Cause::Revision);
        for edit in edits {
            if !is_revision {
                self.splice(edit.removed_range(), &edit.inserted);
                continue;
            }
            let spelling = self.spelling_at(edit.at, edit.inserted.trim_end());
            let keys = self.dictionary.layout().keys_of(&spelling);
            self.swap_word(&edit, |word| {
                word.is_correction = keys.as_ref() != Some(&word.keys);
                (word.spelling, word.source, word.revised_until) = (spelling, Source::Chosen, None);
            });
        }
        if !is_revision {
            self.settle_all_but(0);
        }
    }
}
