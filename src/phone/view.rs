//! What the phone shows.

use std::ops::Range;
use std::time::Duration;

use super::machine::{LastAction, MARKS, Phone};
use super::memory::PersonalWords;
use super::mode::Mode;
use super::pending::{Stage, State};
use crate::dictionary::Dictionary;
use crate::engine::Candidate;
use crate::keypad::{Key, is_in_word};

impl Phone {
    /// The whole text as the screen shows it, the pending word included. T2005's pending keys
    /// and `MANUALLY` are not text.
    pub fn text(&self) -> String {
        let (before, after) = self.around_cursor();
        [before, &self.pending_text(), after].concat()
    }

    /// The finished text of the current line.
    pub fn line(&self) -> &str {
        let before = self.before();
        &before[memchr::memrchr(b'\n', before.as_bytes()).map_or(0, |at| at + 1)..]
    }

    /// The active mode.
    pub fn mode(&self) -> Mode {
        self.word.mode()
    }

    /// What is going on with the pending word.
    pub fn state(&self) -> State {
        self.word.state()
    }

    /// The keys of the unfinished word; while spelling, one for each letter.
    pub fn pending(&self) -> &[Key] {
        self.word.keys()
    }

    /// The selected candidate, in the word's case.
    pub fn shown(&self) -> Option<Candidate> {
        self.candidates(self.selection()..self.selection() + 1).pop()
    }

    /// The candidates at these positions, in the order of `*` and in the word's case.
    pub fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let mut candidates = self.word.candidates(positions);
        if !candidates.is_empty() && !self.word.is_literal() {
            let (case, chosen) = (self.case(), self.case.chosen);
            candidates.iter_mut().for_each(|c| c.text = self.document.cased(&c.text, case, chosen));
        }
        candidates
    }

    /// How many candidates there are, without "spell it".
    pub fn candidate_count(&self) -> usize {
        self.word.candidate_count()
    }

    /// The position of the selected candidate; on "spell it", the one after the last.
    pub fn selection(&self) -> usize {
        self.word.selection()
    }

    /// The word that `+` would enter.
    pub fn suggestion(&self) -> Option<String> {
        let word = self.offers_suggestion().then(|| self.word.suggestion())??;
        Some(if self.word.is_literal() { word } else { self.cased(&word) })
    }

    /// The words that later ones may still revise, as byte ranges of [`Phone::text`].
    pub fn unsettled(&self) -> Vec<Range<usize>> {
        let words = self.document.words().unsettled();
        let kept =
            self.open_mark().map_or(words.len(), |position| self.kept_after(MARKS[position]));
        words[words.len().saturating_sub(kept)..].iter().map(|word| word.range.clone()).collect()
    }

    /// The words that the last press revised, as byte ranges of [`Phone::text`].
    pub fn just_revised(&self) -> Vec<Range<usize>> {
        let word_at = |&start: &usize| self.document.words().within(start..start + 1).next();
        self.just_revised.iter().filter_map(word_at).map(|word| word.range.clone()).collect()
    }

    /// The word that the last press made complete itself.
    pub(crate) fn just_completed(&self) -> Option<Range<usize>> {
        let LastAction::Completed = self.last else { return None };
        let end = self.before().trim_end_matches(' ').len();
        Some(self.document.words().ending_at(end)?.range.clone())
    }

    /// The finished text before the cursor.
    pub(crate) fn before(&self) -> &str {
        self.document.text().before()
    }

    /// The finished text before and after the cursor.
    pub(crate) fn around_cursor(&self) -> (&str, &str) {
        (self.before(), self.document.text().after())
    }

    /// Changes whenever the finished text does.
    pub(crate) fn version(&self) -> u64 {
        self.document.text().version
    }

    /// Whether the pending word is made of a keyboard's letters.
    pub(crate) fn has_typed_word(&self) -> bool {
        matches!(self.word.stage(), Stage::Typed(_))
    }

    /// Whether nothing is pending, and at most a space or a line break follows a correction.
    pub(crate) fn follows_correction(&self) -> bool {
        let before = self.before();
        let end = ["\r\n", "\n", " "].iter().find_map(|gap| before.strip_suffix(gap));
        let word = self.document.words().ending_at(end.unwrap_or(before).len());
        self.mode().is_predictive()
            && self.pending().is_empty()
            && word.is_some_and(|word| word.is_correction)
    }

    /// The cursor has just been moved into a word or to its end.
    pub(crate) fn points_at_word(&self) -> bool {
        self.last == LastAction::Moved && self.before().ends_with(is_in_word)
    }

    /// The position in [`MARKS`] of a mark that a repeat would still change.
    pub(crate) fn open_mark(&self) -> Option<usize> {
        self.mark.as_ref().map(|mark| mark.position)
    }

    /// The finished text before the cursor, without a mark that a repeat would still change.
    pub(crate) fn before_open_mark(&self) -> &str {
        self.mark.as_ref().map_or(self.before(), |mark| &self.before()[..mark.start])
    }

    /// When the passing of time next changes what is shown: the open letter or mark becomes
    /// final, or a revised word loses its mark.
    pub(crate) fn open_until(&self) -> Option<Duration> {
        let open = self.mark.as_ref().map(|mark| mark.until).or(self.word.open_until());
        let marked = Some(self.marked_until).filter(|&until| self.now < until);
        open.filter(|&until| until < Duration::MAX).into_iter().chain(marked).min()
    }

    /// The loaded words, with the user's own and hidden ones laid over them.
    pub(crate) fn dictionary(&self) -> &Dictionary {
        self.document.learner.dictionary()
    }

    pub(crate) fn personal_words(&self) -> &PersonalWords {
        self.document.learner.personal()
    }

    /// A word of the dictionary as it would be written at the cursor.
    pub(crate) fn cased(&self, word: &str) -> String {
        self.document.cased(word, self.case(), self.case.chosen)
    }

    /// What the pending word adds to the text. T2005's keys add nothing.
    pub(crate) fn pending_text(&self) -> String {
        let is_text = self.word.writer() != Mode::T2005 || self.word.is_literal();
        is_text.then(|| self.shown()).flatten().map(|shown| shown.text).unwrap_or_default()
    }

    pub(crate) fn is_at_word_start(&self) -> bool {
        self.before().chars().next_back().is_none_or(|c| c == ' ' || c == '\n')
    }

    /// A next word is not offered where it would stick to the text before it.
    pub(crate) fn offers_suggestion(&self) -> bool {
        let is_free = || self.is_at_word_start() || self.document.follows_elision();
        *self.word.stage() != Stage::OnSpellIt && (!self.pending().is_empty() || is_free())
    }
}
