//! The word that is being typed: one engine of each kind, and where the writer is within the word.

use std::ops::Range;
use std::time::Duration;

use super::document::Document;
use super::learner::Learner;
use super::mode::Mode;
use super::words::{EnteredWord, Score, Source};
use crate::dictionary::{Dictionary, MAX_LETTERS};
use crate::engine::{
    Candidate, CandidateKind, Digits, Effort, Engine, MultiTap, Outcome, Smart, T9, T2005,
};
use crate::keypad::{Case, Key, Layout, tidy_spelling};

/// How far down the candidates a given word is looked for.
const MAX_SEARCHED: usize = 2000;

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

/// Where the writer is within a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// No keys are pending.
    Between,
    /// The mode's engine holds keys. The word that is shown would have this source.
    Keys(Source),
    /// The selection is past the last candidate, and the next letter key starts spelling.
    OnSpellIt,
    /// The multi-tap engine holds letters.
    Spelling,
    /// These letters came from a keyboard. The mode's engine holds their keys.
    Typed(String),
}

#[derive(Clone, Debug)]
pub(super) struct PendingWord {
    t9: T9,
    pub(super) t2005: T2005,
    pub(super) smart: Smart,
    multitap: MultiTap,
    digits: Digits,
    mode: Mode,
    stage: Stage,
    /// The position of the engine's candidate that is listed first.
    promoted: usize,
}

impl PendingWord {
    pub(super) fn new(dictionary: &Dictionary) -> PendingWord {
        PendingWord {
            t9: T9::new(dictionary.clone()),
            t2005: T2005::new(dictionary.clone()),
            smart: Smart::new(dictionary.clone()),
            multitap: MultiTap::new(dictionary.layout().clone()),
            digits: Digits,
            mode: Mode::default(),
            stage: Stage::Between,
            promoted: 0,
        }
    }

    pub(super) fn mode(&self) -> Mode {
        self.mode
    }

    pub(super) fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The mode whose engine has the word: the phone's own, unless the word is being spelled.
    pub(super) fn writer(&self) -> Mode {
        if self.stage == Stage::Spelling { Mode::Abc } else { self.mode }
    }

    /// Whether the word's letters are the writer's own, and not an engine's reading.
    pub(super) fn is_literal(&self) -> bool {
        matches!(self.stage, Stage::Spelling | Stage::Typed(_))
    }

    /// Whether there are candidates to choose from.
    pub(super) fn has_list(&self) -> bool {
        !self.keys().is_empty() && !self.is_literal()
    }

    pub(super) fn keys(&self) -> &[Key] {
        self.engine(self.writer()).pending()
    }

    pub(super) fn state(&self) -> State {
        match self.stage {
            Stage::OnSpellIt | Stage::Spelling => State::Spelling,
            _ if self.keys().is_empty() => State::Idle,
            _ => match self.shown() {
                Some(shown) if shown.kind == CandidateKind::Correction => State::Correction,
                Some(_) => State::Word,
                None if self.mode == Mode::T2005 && self.t2005.words_left() > 0 => State::Word,
                None => State::Manually,
            },
        }
    }

    pub(super) fn candidate_count(&self) -> usize {
        match self.stage {
            Stage::Typed(_) => 1,
            _ => self.engine(self.writer()).candidate_count(),
        }
    }

    /// As the dictionary spells them.
    pub(super) fn candidates(&self, positions: Range<usize>) -> Vec<Candidate> {
        let engine = self.engine(self.writer());
        let mut all = match &self.stage {
            Stage::Typed(text) => {
                vec![Candidate { text: text.clone(), kind: CandidateKind::Word, share: None }]
            }
            _ if self.promoted == 0 => return engine.candidates(positions),
            _ => engine.candidates(0..positions.end.max(self.promoted + 1)),
        };
        all.get_mut(..=self.promoted).into_iter().for_each(|first| first.rotate_right(1));
        all.into_iter().take(positions.end).skip(positions.start).collect()
    }

    /// On "spell it", the position after the last.
    pub(super) fn selection(&self) -> usize {
        match (&self.stage, self.engine(self.writer()).selection()) {
            (Stage::OnSpellIt, _) => self.candidate_count(),
            (Stage::Typed(_), _) => 0,
            (_, position) if position == self.promoted => 0,
            (_, position) => position + usize::from(position < self.promoted),
        }
    }

    pub(super) fn shown(&self) -> Option<Candidate> {
        self.candidates(self.selection()..self.selection() + 1).pop()
    }

    /// After a keyboard's letters, only a word that goes on from them.
    pub(super) fn suggestion(&self) -> Option<String> {
        let word = self.engine(self.writer()).suggestion()?;
        let Stage::Typed(typed) = &self.stage else { return Some(word) };
        let (start, rest) = word.split_at_checked(typed.len())?;
        (start.to_lowercase() == typed.to_lowercase() && !rest.is_empty())
            .then(|| format!("{typed}{rest}"))
    }

    /// The record of the word that is shown, without its place and case.
    pub(super) fn to_word(&self) -> Option<EnteredWord> {
        let source = match self.stage {
            Stage::Between | Stage::OnSpellIt => return None,
            Stage::Keys(source) => source,
            Stage::Spelling => Source::Spelled,
            Stage::Typed(_) => Source::Typed,
        };
        let shown = self.shown()?;
        let (keys, is_correction) = (self.word_keys(), shown.kind == CandidateKind::Correction);
        Some(EnteredWord { keys, is_correction, ..EnteredWord::new(shown.text, source) })
    }

    /// The keys, unless they have piled up beyond any word.
    pub(super) fn word_keys(&self) -> Vec<Key> {
        if self.keys().len() > MAX_LETTERS + 1 { Vec::new() } else { self.keys().to_vec() }
    }

    /// Gives a press to an engine.
    pub(super) fn feed(
        &mut self,
        mode: Mode,
        press: &dyn Fn(&mut dyn Engine) -> Outcome,
    ) -> Outcome {
        let outcome = press(self.engine_mut(mode));
        match outcome {
            Outcome::Pending if mode == Mode::Abc => self.enter(Stage::Spelling),
            Outcome::Pending => self.enter(Stage::Keys(Source::Predicted)),
            _ => {}
        }
        outcome
    }

    /// Selects a candidate, or "spell it" for any position past the last.
    pub(super) fn select(&mut self, position: usize) {
        if position >= self.candidate_count() {
            self.stage = Stage::OnSpellIt;
            return;
        }
        let position = match position {
            0 => self.promoted,
            _ => position - usize::from(position <= self.promoted),
        };
        self.stage = Stage::Keys(Source::Chosen);
        self.engine_mut(self.mode).select(position);
    }

    /// In Smart, lists first what the place calls for: the ending of `it'`, or a host's extra word.
    pub(super) fn promote_expected(&mut self, document: &Document) {
        if self.mode != Mode::Smart || !matches!(self.stage, Stage::Keys(_)) {
            return;
        }
        let (learner, head) = (&document.learner, document.word_to_end());
        if head.is_none() && !learner.has_extra() {
            return;
        }
        let is_word = |word: String| learner.dictionary().spelling_of(&word, true).is_some();
        let rank = |text: &str| match head {
            Some(head) if is_word([head, text].concat()) => Some(0),
            Some(_) => (text == "s").then_some(1),
            None => learner.extra_rank(text),
        };
        let candidates = self.candidates(0..MAX_SEARCHED).into_iter().zip(0..);
        let on_keys = candidates.filter(|(word, _)| word.kind != CandidateKind::Correction);
        let best = on_keys.filter_map(|(word, at)| Some((rank(&word.text)?, at))).min();
        if let Some((_, position)) = best {
            let source = if head.is_some() { Source::Ending } else { Source::Chosen };
            (self.promoted, self.stage) = (position, Stage::Keys(source));
            self.smart.select(position);
        }
    }

    /// Takes up these keys and selects the candidate that reads as `text`. Returns the case in
    /// which it does, of which `case` is tried first.
    pub(super) fn find(
        &mut self,
        keys: &[Key],
        text: &str,
        source: Source,
        case: Case,
        layout: &Layout,
    ) -> Option<Case> {
        if !self.mode.is_predictive() {
            return None;
        }
        self.set_keys(keys);
        let (candidates, text) = (self.candidates(0..MAX_SEARCHED), tidy_spelling(text));
        let (case, position) = std::iter::once(case).chain(Case::ALL).find_map(|case| {
            Some((case, candidates.iter().position(|c| layout.cased(case, &c.text) == text)?))
        })?;
        if position > 0 || source.is_fixed() {
            self.select(position);
        }
        Some(case)
    }

    pub(super) fn set_keys(&mut self, keys: &[Key]) {
        self.engine_mut(self.mode).set_pending(keys);
        self.enter(if keys.is_empty() { Stage::Between } else { Stage::Keys(Source::Predicted) });
    }

    /// Makes a keyboard's letters the word. Says whether any of them is on a key.
    pub(super) fn set_typed(&mut self, text: String, layout: &Layout) -> bool {
        let key_of = |c| layout.key_for(c).or(Key::from_char(c).filter(|key| key.has_letters()));
        let keys: Vec<_> = text.chars().filter_map(key_of).collect();
        self.multitap.set_pending(&[]);
        self.set_keys(&keys);
        if !keys.is_empty() {
            self.stage = Stage::Typed(text);
        }
        !keys.is_empty()
    }

    /// Takes up a word as if it had just been spelled. Says whether the keys have all its letters.
    pub(super) fn set_spelled(&mut self, text: &str) -> bool {
        let is_open = self.multitap.reopen(text);
        self.enter(if is_open { Stage::Spelling } else { Stage::Between });
        is_open
    }

    pub(super) fn flip_last_letter(&mut self) {
        self.multitap.flip_case();
    }

    /// Takes back the last key or letter.
    pub(super) fn pop(&mut self, layout: &Layout) {
        if let Stage::Typed(text) = &self.stage {
            let mut text = text.clone();
            text.pop();
            self.set_typed(text, layout);
            return;
        }
        let rest = self.keys().split_last().map(|(_, rest)| rest.to_vec()).unwrap_or_default();
        self.engine_mut(self.writer()).set_pending(&rest);
        let engine = self.engine(self.mode);
        self.enter(match self.stage {
            Stage::Spelling if !rest.is_empty() => Stage::Spelling,
            _ if engine.pending().is_empty() => Stage::Between,
            // Spelling that began at "spell it" goes back there.
            Stage::Spelling => Stage::OnSpellIt,
            _ if engine.selection() > 0 => Stage::Keys(Source::Chosen),
            _ => Stage::Keys(Source::Predicted),
        });
    }

    pub(super) fn clear(&mut self) {
        Mode::ALL.into_iter().for_each(|mode| self.engine_mut(mode).set_pending(&[]));
        self.enter(Stage::Between);
    }

    /// The keys go along to the new mode's engine.
    pub(super) fn set_mode(&mut self, mode: Mode, before: &str) {
        if mode.is_predictive() {
            self.follow(mode, before);
        }
        (self.mode, self.promoted) = (mode, 0);
    }

    /// Brings an idle engine up to the active one's keys. Done on demand, so that the engines
    /// nobody looks at cost nothing.
    pub(super) fn follow(&mut self, mode: Mode, before: &str) {
        let keys = if self.mode.is_predictive() { self.engine(self.mode).pending() } else { &[] };
        let keys = keys.to_vec();
        let engine = self.engine_mut(mode);
        engine.set_context(before);
        engine.set_pending(&keys);
    }

    /// What a word would cost at the cursor. No keys may be pending.
    pub(super) fn score_of(&mut self, word: &str, document: &Document) -> Score {
        Score(Mode::PREDICTIVE.map(|mode| {
            let engine = self.engine_mut(mode);
            engine.set_context(document.text().before());
            let effort = Effort::predicted(engine, document.layout(), word).unwrap_or_default();
            (effort.presses, effort.characters)
        }))
    }

    /// Takes in what was learned. With other words, the pending keys are read again.
    pub(super) fn learn_from(&mut self, learner: &mut Learner) {
        let (changes, dictionary) = learner.take_news();
        if !changes.is_empty() {
            self.smart.learn(|counts| changes.iter().for_each(|change| change.count(counts)));
        }
        let Some(dictionary) = dictionary else { return };
        let keys = self.engine(self.mode).pending().to_vec();
        self.t9 = T9::new(dictionary.clone());
        self.t2005 = T2005::new(dictionary.clone());
        self.smart.set_dictionary(dictionary.clone());
        self.promoted = 0;
        if self.mode.is_predictive() {
            self.engine_mut(self.mode).set_pending(&keys);
        }
    }

    pub(super) fn set_layout(&mut self, layout: &Layout) {
        self.multitap = MultiTap::new(layout.clone());
    }

    pub(super) fn set_context(&mut self, before: &str, case: Case) {
        self.engine_mut(self.mode).set_context(before);
        self.multitap.set_case(case);
        // ABC lies next to 123, and keeps to letters.
        self.multitap.set_digits(self.mode.is_predictive());
        if self.mode == Mode::Smart {
            self.smart.set_case(case);
        }
    }

    pub(super) fn set_time(&mut self, now: Duration, pause: Duration) {
        self.multitap.set_pause(pause);
        self.multitap.set_time(now);
    }

    /// Until when the same key would change the last letter that was spelled.
    pub(super) fn open_until(&self) -> Option<Duration> {
        self.multitap.open_until()
    }

    pub(super) fn engine(&self, mode: Mode) -> &dyn Engine {
        match mode {
            Mode::T9 => &self.t9,
            Mode::T2005 => &self.t2005,
            Mode::Smart => &self.smart,
            Mode::Abc => &self.multitap,
            Mode::Digits => &self.digits,
        }
    }

    pub(super) fn engine_mut(&mut self, mode: Mode) -> &mut dyn Engine {
        match mode {
            Mode::T9 => &mut self.t9,
            Mode::T2005 => &mut self.t2005,
            Mode::Smart => &mut self.smart,
            Mode::Abc => &mut self.multitap,
            Mode::Digits => &mut self.digits,
        }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.promoted) = (stage, 0);
    }
}
