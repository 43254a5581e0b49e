//! The details that ninekey's own screen, trainer and planner need of a phone.

use std::ops::Range;
use std::time::Duration;

use super::machine::Phone;
use super::mode::Mode;
use crate::engine::{Engine, Smart};
use crate::keypad::is_joiner;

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
        let marked = self.document.words().within(range).filter_map(|(word, is_settled)| {
            let mark = if word.is_marked_as_revised(self.now) {
                Mark::Revised
            } else if word.is_correction {
                Mark::Correction
            } else if completed.as_ref() == Some(&word.range) {
                Mark::Completed
            } else {
                (is_open && !is_settled && !word.source.is_fixed()).then_some(Mark::Unsettled)?
            };
            Some((word.range.clone(), mark))
        });
        let mut marks: Vec<_> = marked.collect();
        marks.sort_by_key(|(range, _)| range.start);
        marks
    }

    /// Whether the same key would still change the last letter that was spelled.
    pub(crate) fn has_open_letter(&self) -> bool {
        self.word.open_until().is_some()
    }

    pub(crate) fn now(&self) -> Duration {
        self.now
    }

    pub(crate) fn has_caps_lock(&self) -> bool {
        self.case.has_caps_lock()
    }

    /// How many words start with T2005's keys.
    pub(crate) fn words_left(&self) -> usize {
        self.word.words_left()
    }

    /// The fewest presses per character in which the mode could have typed the words so far.
    pub(crate) fn presses_per_character(&self, mode: Mode) -> Option<f64> {
        self.document.score().presses_per_character(mode)
    }

    pub(crate) fn is_revising(&self) -> bool {
        self.settings.is_revising
    }

    pub(crate) fn modes(&self) -> &[Mode] {
        &self.settings.modes
    }

    pub(crate) fn smart(&self) -> &Smart {
        self.word.smart()
    }

    pub(crate) fn engine_of(&self, mode: Mode) -> &dyn Engine {
        self.word.engine(mode)
    }

    /// Brings all the predictive engines up to the same keys, for [`Phone::engine_of`].
    pub(crate) fn align_engines(&mut self) {
        for mode in Mode::PREDICTIVE {
            if mode != self.word.mode() {
                self.word.follow(mode, self.document.text().before());
            }
        }
    }

    /// For trying keys out between words. Leave it with none pending.
    pub(crate) fn engine_of_mut(&mut self, mode: Mode) -> &mut dyn Engine {
        self.word.engine_mut(mode)
    }

    /// The same for Smart, which can also be asked to revise.
    pub(crate) fn smart_mut(&mut self) -> &mut Smart {
        self.word.smart_mut()
    }

    /// After this, erasing the text no longer takes back what was learned from it. Picking a word
    /// again still does.
    pub(crate) fn keep_what_was_learned(&mut self) {
        self.act(|phone| phone.settle_all_but(0));
        self.document.keep_learned(0..self.document.text().len());
    }
}

/// The run of characters that a text starts with, with any single apostrophes and hyphens inside.
pub(crate) fn leading_word(text: &str, is_part: impl Fn(char) -> bool) -> &str {
    let mut end = 0;
    for (at, c) in text.char_indices() {
        if is_part(c) {
            end = at + c.len_utf8();
        } else if !is_joiner(c) || at != end || at == 0 {
            break;
        }
    }
    &text[..end]
}
