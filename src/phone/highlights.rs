//! The stretches of finished text that deserve the writer's eye.

use std::ops::Range;

use super::{Phone, Stage};

/// Why a word stands out. A word that has several reasons shows the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// Smart changed it a moment ago.
    Revised,
    /// It is not on the keys that were pressed, but one slip away.
    Correction,
    /// The last press made it complete itself.
    Completed,
    /// Smart may still change it.
    Unsettled,
}

impl Phone {
    /// The marked words that overlap a range of the finished text, in reading order.
    pub(crate) fn marks(&self, range: Range<usize>) -> Vec<(Range<usize>, Mark)> {
        let (completed, is_open) = (self.just_completed(), !self.unsettled().is_empty());
        let marked = self.composition.within(range).filter_map(|(word, is_settled)| {
            let mark = if word.revised_until.is_some_and(|until| self.now < until) {
                Mark::Revised
            } else if word.is_correction {
                Mark::Correction
            } else if completed.as_ref() == Some(&word.range) {
                Mark::Completed
            } else {
                (is_open && !is_settled).then_some(Mark::Unsettled)?
            };
            Some((word.range.clone(), mark))
        });
        let mut marks: Vec<_> = marked.collect();
        marks.sort_by_key(|(range, _)| range.start);
        marks
    }

    /// The words that later ones may still revise, as byte ranges of [`Phone::text`].
    pub fn unsettled(&self) -> Vec<Range<usize>> {
        let words = &self.composition.unsettled;
        let kept = match &self.stage {
            Stage::Marking(mark) => self.kept_after(mark.mark()),
            _ => words.len(),
        };
        words[words.len().saturating_sub(kept)..].iter().map(|word| word.range.clone()).collect()
    }

    /// The words that the last press revised, as byte ranges of [`Phone::text`].
    pub fn just_revised(&self) -> Vec<Range<usize>> {
        let word_at = |&start: &usize| self.composition.within(start..start + 1).next();
        self.just_revised.iter().filter_map(word_at).map(|(word, _)| word.range.clone()).collect()
    }

    /// The word that the last press made complete itself.
    pub(crate) fn just_completed(&self) -> Option<Range<usize>> {
        let end = self.text.before().trim_end_matches(' ').len();
        let is_completed = matches!(self.stage, Stage::Completed);
        is_completed.then(|| Some(self.composition.ending_at(end)?.range.clone()))?
    }
}
