//! What the phone shows.

use std::ops::Range;
use std::time::Duration;

use super::{Mode, Phone, Stage};
use crate::dictionary::Dictionary;
use crate::engine::{Candidate, CandidateKind, Context, Engine};
use crate::keypad::{Case, Key};

/// What is going on with the pending word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// Nothing is pending.
    Idle,
    /// Words start with the pending keys.
    Word,
    /// None does, but some are one slipped key away.
    Correction,
    /// None does.
    Manually,
    /// Letter keys spell by multi-tap.
    Spelling,
}

impl State {
    pub(crate) fn name(self) -> &'static str {
        ["idle", "word", "correction", "manually", "spelling"][self as usize]
    }
}

impl Phone {
    /// The whole text as the screen shows it, the pending word included. T2005's pending keys
    /// and `MANUALLY` are not text.
    pub fn text(&self) -> String {
        [self.text.before(), &self.pending_text(), self.text.after()].concat()
    }

    /// The finished text of the current line.
    pub fn line(&self) -> &str {
        let before = self.text.before();
        &before[memchr::memrchr(b'\n', before.as_bytes()).map_or(0, |at| at + 1)..]
    }

    /// The active mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The case of the pending or next word.
    pub fn case(&self) -> Case {
        self.word_case.unwrap_or_else(|| self.usual_case())
    }

    /// What is going on with the pending word.
    pub fn state(&self) -> State {
        if self.is_on_spell_it() || self.is_spelling() {
            return State::Spelling;
        }
        match self.engine().shown() {
            _ if self.pending().is_empty() => State::Idle,
            Some(shown) if shown.kind == CandidateKind::Correction => State::Correction,
            Some(_) => State::Word,
            None if self.mode == Mode::T2005 && self.words_left() > 0 => State::Word,
            None => State::Manually,
        }
    }

    /// The keys of the unfinished word; while spelling, one for each letter.
    pub fn pending(&self) -> &[Key] {
        self.engine().pending()
    }

    /// The selected candidate, in the word's case.
    pub fn shown(&self) -> Option<Candidate> {
        self.candidates(self.selection()..self.selection() + 1).pop()
    }

    /// The candidates at these positions, in the order of `*` and in the word's case.
    pub fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let mut candidates = self.engine().candidates(positions);
        if !self.is_spelling() && (self.case() != Case::Lower || self.is_joining()) {
            candidates
                .iter_mut()
                .for_each(|candidate| candidate.text = self.cased(&candidate.text));
        }
        candidates
    }

    /// How many candidates there are, without "spell it".
    pub fn candidate_count(&self) -> usize {
        self.engine().candidate_count()
    }

    /// The position of the selected candidate; on "spell it", the one after the last.
    pub fn selection(&self) -> usize {
        if self.is_on_spell_it() { self.candidate_count() } else { self.engine().selection() }
    }

    /// The word that `+` would enter.
    pub fn suggestion(&self) -> Option<String> {
        let word = self.offers_suggestion().then(|| self.engine().suggestion())??;
        Some(self.cased(&word))
    }

    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// The finished text before and after the cursor.
    pub(crate) fn around_cursor(&self) -> (&str, &str) {
        (self.text.before(), self.text.after())
    }

    /// What the pending word adds to the text.
    pub(crate) fn pending_text(&self) -> String {
        let shown = self.shown().filter(|_| self.writer() != Mode::T2005);
        shown.map(|candidate| candidate.text).unwrap_or_default()
    }

    /// How many words start with T2005's keys.
    pub(crate) fn words_left(&self) -> usize {
        self.engines.t2005.words_left()
    }

    /// Changes whenever the finished text does.
    pub(crate) fn version(&self) -> u64 {
        self.text.version()
    }

    /// The position in [`MARKS`](super::MARKS) of a mark that a repeat would still change.
    pub(crate) fn open_mark(&self) -> Option<usize> {
        match &self.stage {
            Stage::Marking(mark) => Some(mark.position),
            _ => None,
        }
    }

    /// When the passing of time next changes what is shown: the open letter or mark becomes
    /// final, or a revised word loses its mark.
    pub(crate) fn open_until(&self) -> Option<Duration> {
        let open = match &self.stage {
            Stage::Marking(mark) => Some(mark.until),
            _ => self.engines.multitap.open_until(),
        };
        open.filter(|&until| until < Duration::MAX).into_iter().chain(self.revised_until()).min()
    }

    /// Whether the same key would still change the last letter that was spelled.
    pub(crate) fn has_open_letter(&self) -> bool {
        self.engines.multitap.open_until().is_some()
    }

    /// Brings all the predictive engines up to the same keys, for [`Phone::engine_of`].
    pub(crate) fn align_engines(&mut self) {
        for mode in Mode::PREDICTIVE {
            if mode != self.mode {
                self.engines_follow(mode);
            }
        }
    }

    pub(crate) fn smart(&self) -> &crate::engine::Smart {
        &self.engines.smart
    }

    pub(crate) fn engine_of(&self, mode: Mode) -> &dyn Engine {
        self.engines.get(mode)
    }

    /// For trying keys out between words. Leave it with none pending.
    pub(crate) fn engine_of_mut(&mut self, mode: Mode) -> &mut dyn Engine {
        self.engines.get_mut(mode)
    }

    /// The same for Smart, which can also be asked to revise.
    pub(crate) fn smart_mut(&mut self) -> &mut crate::engine::Smart {
        &mut self.engines.smart
    }

    /// The case of a word for which the user chose none.
    pub(super) fn usual_case(&self) -> Case {
        if self.has_caps_lock {
            Case::Upper
        } else if self.mode == Mode::Smart
            && Context::of(self.text.before()).opens_sentence
            && (self.has_line_capitals || self.line().contains(crate::keypad::is_in_word))
        {
            Case::Title
        } else {
            Case::Lower
        }
    }
}
