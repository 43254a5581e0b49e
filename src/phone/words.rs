//! The words that the phone wrote, and where they now lie in the text. The latest are unsettled:
//! Smart may still revise them, and nothing is learned from them yet.

use std::ops::Range;
use std::time::Duration;

use super::memory::Change;
use super::score::Score;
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
    pub(super) chosen_case: Option<Case>,
    /// It is not on its keys, but one slip away.
    pub(super) is_correction: bool,
    /// Until when it is marked as revised.
    pub(super) revised_until: Option<Duration>,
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

    /// Where its whole spelling starts.
    pub(super) fn start(&self) -> usize {
        self.range.start.saturating_sub(self.lead)
    }

    pub(super) fn is_marked_as_revised(&self, now: Duration) -> bool {
        self.revised_until.is_some_and(|until| now < until)
    }
}

/// The last words before the cursor, in reading order.
#[derive(Clone, Debug, Default)]
pub(super) struct Unsettled {
    words: Vec<EnteredWord>,
    /// A word has been entered since Smart last read these.
    has_new_word: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Words {
    /// In reading order.
    settled: Vec<EnteredWord>,
    unsettled: Unsettled,
}

impl Words {
    pub(super) fn unsettled(&self) -> &[EnteredWord] {
        &self.unsettled.words
    }

    pub(super) fn snapshot(&self) -> Unsettled {
        self.unsettled.clone()
    }

    pub(super) fn restore(&mut self, unsettled: Unsettled) {
        self.unsettled = unsettled;
    }

    pub(super) fn add_new(&mut self, word: EnteredWord) {
        self.add_unsettled(word);
        self.unsettled.has_new_word = true;
    }

    pub(super) fn add_unsettled(&mut self, word: EnteredWord) {
        let words = &mut self.unsettled.words;
        words.insert(words.partition_point(|other| other.range.start < word.range.start), word);
    }

    /// Says once whether a word has been entered.
    pub(super) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.unsettled.has_new_word)
    }

    /// Takes out the oldest unsettled word, if there are more than `kept`.
    pub(super) fn take_oldest(&mut self, kept: usize) -> Option<EnteredWord> {
        (self.unsettled.words.len() > kept).then(|| self.unsettled.words.remove(0))
    }

    pub(super) fn add_settled(&mut self, word: EnteredWord) {
        if self.settled.len() >= MAX_SETTLED {
            // The words furthest from the new one go, many at once to spread the cost.
            if self.settled[MAX_SETTLED / 2].range.start < word.range.start {
                self.settled.drain(..MAX_SETTLED / 4);
            } else {
                self.settled.truncate(MAX_SETTLED - MAX_SETTLED / 4);
            }
        }
        let position = self.settled.partition_point(|known| known.range.end <= word.range.start);
        self.settled.insert(position, word);
    }

    /// Forgets all but the last few settled words.
    pub(super) fn forget_settled(&mut self, kept: usize) {
        self.settled.drain(..self.settled.len().saturating_sub(kept));
    }

    /// The settled words that overlap a range.
    pub(super) fn settled_mut(&mut self, range: Range<usize>) -> &mut [EnteredWord] {
        let positions = overlap(&self.settled, &range);
        &mut self.settled[positions]
    }

    /// The words that overlap a range, each with whether it is settled.
    pub(super) fn within(&self, range: Range<usize>) -> impl Iterator<Item = (&EnteredWord, bool)> {
        [(&self.settled, true), (&self.unsettled.words, false)].into_iter().flat_map(
            move |(words, is_settled)| {
                words[overlap(words, &range)].iter().map(move |word| (word, is_settled))
            },
        )
    }

    pub(super) fn within_mut(
        &mut self,
        range: Range<usize>,
    ) -> impl Iterator<Item = &mut EnteredWord> {
        [&mut self.settled, &mut self.unsettled.words].into_iter().flat_map(move |words| {
            let positions = overlap(words, &range);
            &mut words[positions]
        })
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
        for (words, is_settled) in [(&mut self.settled, true), (&mut self.unsettled.words, false)] {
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
