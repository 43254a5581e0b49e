//! The words that the phone wrote, and where they now lie in the text. The latest are unsettled:
//! Smart may still revise them, and nothing is learned from them yet.

use std::ops::Range;
use std::time::Duration;

use super::memory::Change;
use super::mode::Mode;
use crate::keypad::{Case, Key};

/// How many settled words are remembered. The others are picked again by their spelling alone,
/// and what was learned from them stays.
const MAX_SETTLED: usize = 1024;

/// How a word came into the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Source {
    /// It was the engine's own reading of the keys.
    #[default]
    Predicted,
    /// The writer picked it, or took it as a suggestion.
    Chosen,
    /// It completed itself on the key after its keys.
    Completed,
    /// It ends the word before its apostrophe, as the `s` of `it's` does.
    Ending,
    /// By multi-tap.
    Spelled,
    /// On the letters of a keyboard.
    Typed,
}

impl Source {
    /// The one rule of what Smart may change: its own guesses, and nothing that the writer gave.
    pub(super) fn is_fixed(self) -> bool {
        self != Source::Predicted
    }

    /// The writer gave each letter and its case.
    pub(super) fn is_literal(self) -> bool {
        matches!(self, Source::Spelled | Source::Typed)
    }
}

/// What words cost on each of [`Mode::PREDICTIVE`]: the presses and the characters.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Score(pub(super) [(usize, usize); Mode::PREDICTIVE.len()]);

impl Score {
    pub(super) fn add(&mut self, other: &Score) {
        for (total, cost) in self.0.iter_mut().zip(other.0) {
            *total = (total.0 + cost.0, total.1 + cost.1);
        }
    }

    pub(super) fn remove(&mut self, other: &Score) {
        for (total, cost) in self.0.iter_mut().zip(other.0) {
            *total = (total.0.saturating_sub(cost.0), total.1.saturating_sub(cost.1));
        }
    }
}

/// A word in the text, with all that is needed to revise, reopen or unlearn it.
#[derive(Clone, Debug, Default)]
pub(super) struct EnteredWord {
    pub(super) range: Range<usize>,
    pub(super) source: Source,
    pub(super) is_settled: bool,
    pub(super) keys: Vec<Key>,
    /// The word as the dictionary spells it.
    pub(super) spelling: String,
    /// How many bytes of that spelling lie before `range`, as `o'` does when `neil` is spelled.
    pub(super) lead: usize,
    pub(super) case: Case,
    /// The case, if the writer chose it for this word.
    pub(super) chosen_case: Option<Case>,
    /// It is not on its keys, but one slip away.
    pub(super) is_correction: bool,
    /// Until when it is marked as revised.
    pub(super) marked_until: Duration,
    /// What takes back all that the phone learned from the word.
    pub(super) unlearn: Vec<Change>,
    /// The word has been used elsewhere, so erasing it does not unlearn it.
    pub(super) is_kept: bool,
    pub(super) score: Score,
}

impl EnteredWord {
    pub(super) fn new(spelling: String, source: Source) -> EnteredWord {
        EnteredWord { spelling, source, ..EnteredWord::default() }
    }
}

/// Each list is in reading order.
#[derive(Clone, Debug, Default)]
pub(super) struct Words {
    settled: Vec<EnteredWord>,
    /// The last words before the cursor.
    unsettled: Vec<EnteredWord>,
}

impl Words {
    pub(super) fn unsettled(&self) -> &[EnteredWord] {
        &self.unsettled
    }

    pub(super) fn set_unsettled(&mut self, words: Vec<EnteredWord>) {
        self.unsettled = words;
    }

    /// Takes out the oldest unsettled word, if there are more than `kept`.
    pub(super) fn take_oldest(&mut self, kept: usize) -> Option<EnteredWord> {
        (self.unsettled.len() > kept).then(|| self.unsettled.remove(0))
    }

    pub(super) fn add(&mut self, word: EnteredWord) {
        let words = if word.is_settled { &mut self.settled } else { &mut self.unsettled };
        if words.len() >= MAX_SETTLED {
            // The words furthest from the new one go, many at once to spread the cost.
            if words[MAX_SETTLED / 2].range.start < word.range.start {
                words.drain(..MAX_SETTLED / 4);
            } else {
                words.truncate(MAX_SETTLED - MAX_SETTLED / 4);
            }
        }
        words.insert(overlap(words, &word.range).start, word);
    }

    /// Forgets all but the last few settled words.
    pub(super) fn forget_settled(&mut self, kept: usize) {
        self.settled.drain(..self.settled.len().saturating_sub(kept));
    }

    /// The words that overlap a range, the settled ones first.
    pub(super) fn within(&self, range: Range<usize>) -> impl Iterator<Item = &EnteredWord> {
        let (settled, unsettled) = (&self.settled, &self.unsettled);
        settled[overlap(settled, &range)].iter().chain(&unsettled[overlap(unsettled, &range)])
    }

    pub(super) fn within_mut(
        &mut self,
        at: Range<usize>,
    ) -> impl Iterator<Item = &mut EnteredWord> {
        let (settled, unsettled) = (overlap(&self.settled, &at), overlap(&self.unsettled, &at));
        self.settled[settled].iter_mut().chain(&mut self.unsettled[unsettled])
    }

    pub(super) fn ending_at(&self, end: usize) -> Option<&EnteredWord> {
        self.within(end.checked_sub(1)?..end).find(|word| word.range.end == end)
    }

    /// Follows an edit that puts `length` bytes in place of `range`. Takes out the words that it
    /// cuts into.
    pub(super) fn follow_edit(&mut self, range: &Range<usize>, length: usize) -> Vec<EnteredWord> {
        let mut broken = Vec::new();
        for words in [&mut self.settled, &mut self.unsettled] {
            let hit = overlap(words, range);
            for word in &mut words[hit.end..] {
                let shift = |at: usize| at + length - range.len();
                word.range = shift(word.range.start)..shift(word.range.end);
            }
            if !hit.is_empty() {
                broken.extend(words.drain(hit));
            }
        }
        broken
    }
}

/// The positions of the words that a range overlaps, or that an empty range lies inside.
fn overlap(words: &[EnteredWord], range: &Range<usize>) -> Range<usize> {
    let first = words.partition_point(|word| word.range.end <= range.start);
    first..first + words[first..].partition_point(|word| word.range.start < range.end)
}
