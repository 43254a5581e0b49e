//! The words that the phone wrote, and where they now lie in the text. The latest are unsettled:
//! Smart may still revise them, and nothing is learned from them yet.

use std::ops::Range;
use std::time::Duration;

use super::{Change, Score};
use crate::keypad::{Case, Key};

/// How many settled words are remembered. The others are picked again by their spelling alone,
/// and what was learned from them stays.
const REMEMBERED: usize = 1024;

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
    Spelled,
}

/// A word in the text, with all that is needed to revise, reopen or unlearn it.
#[derive(Clone, Debug, Default)]
pub(super) struct EnteredWord {
    pub(super) range: Range<usize>,
    pub(super) source: Source,
    pub(super) keys: Vec<Key>,
    /// The word as the dictionary spells it.
    pub(super) spelling: String,
    /// How many bytes of that spelling lie before `range`, as `o'` does when `neil` is spelled.
    pub(super) lead: usize,
    pub(super) case: Case,
    /// The case, if the writer chose it for this word.
    pub(super) word_case: Option<Case>,
    /// It is not on its keys, but one slip away.
    pub(super) is_correction: bool,
    /// Until when it is marked as revised.
    pub(super) revised_until: Option<Duration>,
    /// What takes back all that the phone learned from the word.
    pub(super) unlearn: Vec<Change>,
    /// The word has been used elsewhere, so erasing it is no regret.
    pub(super) is_kept: bool,
    pub(super) score: Score,
}

/// Both lists are in reading order. The unsettled words are the last ones before the cursor.
#[derive(Clone, Debug, Default)]
pub(super) struct Composition {
    pub(super) settled: Vec<EnteredWord>,
    pub(super) unsettled: Vec<EnteredWord>,
    /// A word has been entered since Smart last read the unsettled ones.
    pub(super) has_new_word: bool,
}

impl Composition {
    /// Adds a word to the settled ones, and returns its position among them.
    pub(super) fn add_settled(&mut self, word: EnteredWord) -> usize {
        if self.settled.len() >= REMEMBERED {
            // The words furthest from the new one go, many at once to spread the cost.
            if self.settled[REMEMBERED / 2].range.start < word.range.start {
                self.settled.drain(..REMEMBERED / 4);
            } else {
                self.settled.truncate(REMEMBERED - REMEMBERED / 4);
            }
        }
        let position = self.settled.partition_point(|known| known.range.end <= word.range.start);
        self.settled.insert(position, word);
        position
    }

    /// The words that overlap a range, each with whether it is settled.
    pub(super) fn within(&self, range: Range<usize>) -> impl Iterator<Item = (&EnteredWord, bool)> {
        [(&self.settled, true), (&self.unsettled, false)].into_iter().flat_map(
            move |(words, is_settled)| {
                words[overlap(words, &range)].iter().map(move |word| (word, is_settled))
            },
        )
    }

    pub(super) fn ending_at(&self, end: usize) -> Option<&EnteredWord> {
        let mut words = self.within(end.checked_sub(1)?..end).map(|(word, _)| word);
        words.find(|word| word.range.end == end)
    }

    /// Follows an edit that puts `length` bytes in place of `range`. Returns the words that it
    /// cuts into, each with whether it was settled.
    pub(super) fn follow_edit(
        &mut self,
        range: &Range<usize>,
        length: usize,
    ) -> Vec<(EnteredWord, bool)> {
        let mut broken = Vec::new();
        for (words, is_settled) in [(&mut self.settled, true), (&mut self.unsettled, false)] {
            let hit = overlap(words, range);
            for word in &mut words[hit.end..] {
                let shift = |at: usize| at + length - range.len();
                word.range = shift(word.range.start)..shift(word.range.end);
            }
            broken.extend(words.drain(hit).map(|word| (word, is_settled)));
        }
        broken
    }
}

/// The positions of the words that a range overlaps, or that an empty range lies inside.
fn overlap(words: &[EnteredWord], range: &Range<usize>) -> Range<usize> {
    let first = words.partition_point(|word| word.range.end <= range.start);
    first..first + words[first..].partition_point(|word| word.range.start < range.end)
}
