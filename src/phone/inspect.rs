//! What only ninekey's own screen, editor, trainer and planner need of a phone.

use std::ops::Range;
use std::time::Duration;

use super::machine::Phone;
use super::mode::Mode;
use super::pending::State;
use super::text::Motion;
use super::words::EnteredWord;
use crate::engine::{Engine, Smart};
use crate::keypad::{Key, is_joiner};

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

/// A text that is to come back as it was left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    /// With the pending word as it was shown.
    pub(crate) text: String,
    pub(crate) pending: Option<DraftWord>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DraftWord {
    /// Where it is shown in the text.
    pub(crate) range: Range<usize>,
    /// None for a word that was spelled or typed letter by letter.
    pub(crate) keys: Vec<Key>,
}

impl State {
    pub(crate) fn name(self) -> &'static str {
        ["idle", "word", "correction", "manually", "spelling"][self as usize]
    }
}

impl Phone {
    /// Starts afresh on a text, exactly as it is, with the cursor at its top. New lines will end
    /// as its first line does. This cannot be undone.
    pub(crate) fn open(&mut self, text: &str) {
        self.act(Phone::drop_word);
        self.set_text(text);
        self.act(|phone| phone.document.move_cursor(Motion::Start));
    }

    pub(crate) fn draft(&self) -> Draft {
        let range = self.before().len()..self.before().len() + self.pending_text().len();
        let keys = if self.word.is_literal() { Vec::new() } else { self.word.word_keys() };
        let pending = (!range.is_empty() || !keys.is_empty()).then_some(DraftWord { range, keys });
        Draft { text: self.text(), pending }
    }

    /// Opens a draft. The cursor goes to its pending word, or else to its end.
    pub(crate) fn restore(&mut self, Draft { text, pending }: &Draft) {
        self.act(Phone::drop_word);
        self.set_text(text);
        let Some(DraftWord { range, keys }) = pending else { return };
        let Some(shown) = text.get(range.clone()) else { return };
        self.act(|phone| {
            let lifted = phone.lift(range.clone());
            let is_open = if keys.is_empty() {
                phone.take_case_of(shown);
                phone.mode() != Mode::Digits && phone.word.set_spelled(shown)
            } else if shown.is_empty() && phone.mode().is_predictive() {
                phone.word.set_keys(keys);
                true
            } else {
                let word = EnteredWord { keys: keys.clone(), ..EnteredWord::default() };
                phone.show_again(Some(&word), shown)
            };
            if !is_open {
                phone.put_back(lifted);
            }
            phone.document.history.clear();
        });
    }

    /// The marked words that overlap a range of the finished text, in reading order.
    pub(crate) fn marks(&self, range: Range<usize>) -> Vec<(Range<usize>, Mark)> {
        let (completed, is_open) = (self.just_completed(), !self.unsettled().is_empty());
        let mut marks = Vec::<(Range<usize>, Mark)>::new();
        for word in self.document.words().within(range) {
            let mark = match word {
                _ if self.now < word.marked_until => Mark::Revised,
                _ if word.is_correction => Mark::Correction,
                _ if completed.as_ref() == Some(&word.range) => Mark::Completed,
                _ if is_open && !word.is_settled && !word.source.is_fixed() => Mark::Unsettled,
                _ => continue,
            };
            let position = marks.partition_point(|(other, _)| other.start <= word.range.start);
            marks.insert(position, (word.range.clone(), mark));
        }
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
        self.case.has_caps_lock
    }

    /// How many words start with T2005's keys.
    pub(crate) fn words_left(&self) -> usize {
        self.word.t2005.words_left()
    }

    /// The fewest presses per character in which the mode could have typed the words so far.
    pub(crate) fn presses_per_character(&self, mode: Mode) -> Option<f64> {
        let mut score = self.document.score;
        self.document.words().unsettled().iter().for_each(|word| score.add(&word.score));
        let &(presses, characters) = score.0.get(mode as usize)?;
        (characters > 0).then(|| presses as f64 / characters as f64)
    }

    pub(crate) fn is_learning(&self) -> bool {
        self.document.learner.is_learning
    }

    pub(crate) fn smart(&self) -> &Smart {
        &self.word.smart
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
        &mut self.word.smart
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
