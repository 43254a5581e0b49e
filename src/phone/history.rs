//! The undo log. Every edit goes into it, and edits are grouped into steps of about a word.

use std::ops::Range;

/// Why an edit was made, which decides the step that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// A word, a mark or a space was written.
    Typing,
    /// One character was removed.
    Erasing,
    /// A word left the text to be pending again. What replaces it belongs to the same step.
    Lifting,
    /// A paste or a command, which is a step by itself.
    Command,
    /// Smart changed an earlier word.
    Revision,
}

#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub(super) at: usize,
    pub(super) removed: String,
    pub(super) inserted: String,
    pub(super) cause: Cause,
}

impl Edit {
    /// Where the removed text lies before the edit is made.
    pub(super) fn range(&self) -> Range<usize> {
        self.at..self.at + self.removed.len()
    }

    fn inverse(self) -> Edit {
        Edit { removed: self.inserted, inserted: self.removed, ..self }
    }

    fn continues(&self, last: &Edit) -> bool {
        let touches = self.range().end == last.at + last.inserted.len();
        let is_blank = |text: &str| text.chars().all(char::is_whitespace);
        match (last.cause, self.cause) {
            (Cause::Typing, Cause::Typing) => {
                let opens_word = last.inserted.ends_with(char::is_whitespace)
                    && self.removed.is_empty()
                    && !is_blank(&self.inserted);
                touches && !opens_word
            }
            (Cause::Erasing, Cause::Erasing) => {
                let leaves_word = is_blank(&self.removed) && !is_blank(&last.removed);
                (touches || self.at == last.at) && !leaves_word
            }
            (Cause::Erasing, Cause::Lifting) => touches && is_blank(&last.removed),
            (Cause::Lifting, Cause::Typing) => touches,
            // The words of one revision are changed from right to left.
            (Cause::Revision, Cause::Revision) => self.at < last.at,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// Each edit, and whether it is the first of its step.
    done: Vec<(Edit, bool)>,
    /// The steps that were undone, each as the edits that make it again.
    undone: Vec<Vec<Edit>>,
    /// Nothing more joins the last step.
    is_step_closed: bool,
}

impl History {
    /// A place in the log for [`History::rewind`].
    pub(super) fn checkpoint(&self) -> usize {
        self.done.len()
    }

    pub(super) fn record(&mut self, edit: Edit) {
        let continues = self.done.last().is_some_and(|(last, _)| edit.continues(last));
        let opens_step = std::mem::take(&mut self.is_step_closed) || !continues;
        self.done.push((edit, opens_step));
        self.undone.clear();
    }

    pub(super) fn close_step(&mut self) {
        self.is_step_closed = true;
    }

    pub(super) fn clear(&mut self) {
        self.done.clear();
        self.undone.clear();
    }

    /// Forgets the edits since a checkpoint, and returns the edits that take them back.
    pub(super) fn rewind(&mut self, checkpoint: usize) -> Vec<Edit> {
        let edits = self.done.drain(checkpoint.min(self.done.len())..);
        edits.rev().map(|(edit, _)| edit.inverse()).collect()
    }

    /// The edits that take back the last step.
    pub(super) fn undo(&mut self) -> Option<Vec<Edit>> {
        let start = self.done.iter().rposition(|&(_, opens_step)| opens_step)?;
        self.undone.push(self.done[start..].iter().map(|(edit, _)| edit.clone()).collect());
        self.close_step();
        Some(self.rewind(start))
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The edits that make the last undone step again.
    pub(super) fn redo(&mut self) -> Option<Vec<Edit>> {
        let step = self.undone.pop()?;
        self.done.extend(step.iter().enumerate().map(|(at, edit)| (edit.clone(), at == 0)));
        self.close_step();
        Some(step)
    }

    /// Makes the latest revision the last step, if nothing but typing further right has followed
    /// it. Undo then puts its words back and keeps that typing.
    pub(super) fn raise_revision(&mut self) -> bool {
        let end = self.done.iter().rposition(|(edit, _)| edit.cause != Cause::Typing);
        let Some(end) = end.filter(|&end| self.done[end].0.cause == Cause::Revision) else {
            return false;
        };
        let start = self.done[..=end].iter().rposition(|step| step.1).unwrap_or(0);
        let (revision, later) = self.done[start..].split_at_mut(end + 1 - start);
        let removed: usize = revision.iter().map(|(edit, _)| edit.removed.len()).sum();
        let inserted: usize = revision.iter().map(|(edit, _)| edit.inserted.len()).sum();
        let reach = revision[0].0.range().end + inserted - removed;
        if later.iter().any(|(edit, _)| edit.at < reach) {
            return false;
        }
        later.iter_mut().for_each(|(edit, _)| edit.at = edit.at + removed - inserted);
        self.done[start..].rotate_left(end + 1 - start);
        true
    }
}
