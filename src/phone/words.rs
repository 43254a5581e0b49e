//! Entering a word, and taking it up again.

use std::ops::Range;

use super::{Change, Mode, Motion, Phone, Score, Stage};
use crate::engine::{Engine, Outcome, word_ending};
use crate::keypad::{Case, Key};

/// How far down the candidates a reopened word is looked for.
const REOPEN_REACH: usize = 2000;

/// How many words can be taken back as they were written. Earlier ones reopen by their spelling.
const REMEMBERED: usize = 100;

/// How a word came into the text.
#[derive(Clone, Debug)]
pub(super) enum Source {
    /// Picked from the candidates of these keys, or suggested after them.
    Chosen(Vec<Key>),
    /// Completed itself on the key after these.
    Completed(Vec<Key>),
    Spelled,
}

#[derive(Clone, Debug)]
pub(super) struct Written {
    pub(super) range: Range<usize>,
    source: Source,
    word_case: Option<Case>,
    /// What takes back all that the phone learned from the word.
    pub(super) unlearn: Vec<Change>,
    pub(super) score: Score,
}

impl Phone {
    /// Gives an engine a press and writes what comes of it.
    pub(super) fn feed(&mut self, mode: Mode, press: impl Fn(&mut dyn Engine) -> Outcome) -> bool {
        let keys = self.pending_within_a_word();
        let (word, source) = match press(self.engines.get_mut(mode)) {
            Outcome::Ignored => return false,
            Outcome::Pending => {
                self.stage = if mode == Mode::Abc { Stage::Spelling } else { Stage::Predicting };
                return true;
            }
            Outcome::Dropped => {
                self.stage = Stage::Between;
                return true;
            }
            Outcome::Typed(c) => {
                self.text.insert(c.encode_utf8(&mut [0; 4]));
                return true;
            }
            Outcome::Entered(word) => (word, Source::Chosen(Vec::new())),
            Outcome::Completed(word) => (word, Source::Completed(keys)),
        };
        let is_completed = matches!(source, Source::Completed(_));
        self.write(&word, source);
        if is_completed {
            self.stage = Stage::Completed;
        }
        self.text.insert(" ");
        true
    }

    /// Enters what is shown, without a space. Says whether there was anything to enter.
    pub(super) fn end_word(&mut self) -> bool {
        let shown = self.engine().shown().filter(|_| !self.is_on_spell_it());
        let Some(word) = shown else {
            self.drop_word();
            return false;
        };
        let keys = self.pending_within_a_word();
        self.write(
            &word.text,
            if self.is_spelling() { Source::Spelled } else { Source::Chosen(keys) },
        );
        true
    }

    pub(super) fn drop_word(&mut self) -> bool {
        let had_word = !self.pending().is_empty();
        self.engines.start_afresh();
        self.stage = Stage::Between;
        had_word
    }

    /// The pending keys, unless they have piled up beyond any word.
    fn pending_within_a_word(&self) -> Vec<Key> {
        let keys = self.pending();
        if keys.len() > crate::dictionary::MAX_LETTERS + 1 { Vec::new() } else { keys.to_vec() }
    }

    fn write(&mut self, word: &str, source: Source) {
        let start = self.text.cursor();
        let is_spelled = matches!(source, Source::Spelled);
        let cased = if is_spelled {
            word.to_owned()
        } else {
            self.dictionary.layout().cased(self.case(), word)
        };
        let got_capital = self.word_case.is_none() && self.usual_case() == Case::Title;
        self.drop_word();
        let score = self.score_of(word);
        self.text.insert(&cased);
        let unlearn =
            if is_spelled { self.learn_spelled(got_capital) } else { self.learn(word, start) };
        let (range, word_case) = (start..self.text.cursor(), self.word_case.take());
        self.written.push(Written { range, source, word_case, unlearn, score });
        self.settle(REMEMBERED);
    }

    pub(super) fn press_back(&mut self) -> bool {
        if let Some((_, rest)) = self.pending().split_last() {
            let rest = rest.to_vec();
            self.engine_mut().set_pending(&rest);
            let has_list =
                self.mode.is_predictive() && !self.engines.get(self.mode).pending().is_empty();
            self.stage = match self.stage {
                Stage::Spelling if !rest.is_empty() => Stage::Spelling,
                // Spelling that began at "spell it" goes back there.
                Stage::Spelling if has_list => Stage::OnSpellIt,
                _ if has_list => Stage::Predicting,
                _ => Stage::Between,
            };
            return true;
        }
        let range = self.text.target(Motion::Left)..self.text.cursor();
        let is_space = &self.text.before()[range.start..] == " ";
        self.word_case = None;
        self.unwrite(range.start);
        self.text.replace(range.clone(), "");
        if is_space && self.mode != Mode::Digits {
            self.reopen();
        }
        !range.is_empty()
    }

    /// Unlearns the words that reach beyond `offset`, which are about to be erased.
    pub(super) fn unwrite(&mut self, offset: usize) {
        while let Some(written) = self.written.pop_if(|written| written.range.end > offset) {
            written.unlearn.into_iter().for_each(|change| self.apply(change));
        }
    }

    /// Makes the word before the cursor pending again, if the engine can show it as it stands.
    fn reopen(&mut self) {
        let end = self.text.cursor();
        let written = self.written.last().filter(|written| written.range.end == end).cloned();
        let Written { range, source, word_case, .. } = written.unwrap_or_else(|| Written {
            range: end - word_ending(self.text.before()).len()..end,
            source: Source::Chosen(Vec::new()),
            word_case: None,
            unlearn: Vec::new(),
            score: Score::default(),
        });
        let word = self.text.before()[range.clone()].to_owned();
        self.unwrite(range.start);
        self.text.replace(range, "");
        self.word_case = word_case;
        self.brief_engines();

        let is_spelled = matches!(source, Source::Spelled);
        let is_open = match source {
            Source::Spelled => self.engines.multitap.reopen(&word),
            _ if !self.mode.is_predictive() => false,
            Source::Completed(keys) => {
                self.engine_mut().set_pending(&keys);
                true
            }
            Source::Chosen(keys) => {
                let own_keys = self.dictionary.layout().keys_of(&word).unwrap_or_default();
                self.show_again(&keys, &word) || self.show_again(&own_keys, &word)
            }
        };
        if !is_open {
            self.drop_word();
            self.word_case = None;
            self.text.insert(&word);
        } else if is_spelled {
            self.stage = Stage::Spelling;
        } else if !self.pending().is_empty() {
            self.stage = Stage::Predicting;
        }
    }

    fn show_again(&mut self, keys: &[Key], word: &str) -> bool {
        self.engine_mut().set_pending(keys);
        let candidates = self.engine().candidates(0..REOPEN_REACH);
        for case in std::iter::once(self.case()).chain(Case::ALL) {
            if let Some(position) = candidates
                .iter()
                .position(|c| self.dictionary.layout().cased(case, &c.text) == word)
            {
                self.engine_mut().select(position);
                self.word_case = Some(case).filter(|&case| case != self.usual_case());
                return true;
            }
        }
        false
    }
}
