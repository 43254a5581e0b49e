//! Entering a word.

use super::composition::{EnteredWord, Source};
use super::history::Cause;
use super::{Mode, Phone, Stage};
use crate::engine::{CandidateKind, Engine, Outcome, word_ending};
use crate::keypad::{Case, Key, is_in_word};

impl Phone {
    /// Gives an engine a press and writes what comes of it.
    pub(super) fn feed(&mut self, mode: Mode, press: impl Fn(&mut dyn Engine) -> Outcome) -> bool {
        let keys = self.pending_within_a_word();
        match press(self.engines.get_mut(mode)) {
            Outcome::Ignored => return false,
            Outcome::Pending if mode == Mode::Abc => self.stage = Stage::Spelling,
            Outcome::Pending => self.stage = Stage::Predicting,
            Outcome::Dropped => drop(self.drop_word()),
            Outcome::Typed(c) => {
                self.settle_all_but(0);
                self.put(c.encode_utf8(&mut [0; 4]));
            }
            Outcome::Entered(spelling) => {
                self.write_spaced(EnteredWord {
                    spelling,
                    source: Source::Chosen,
                    ..EnteredWord::default()
                });
            }
            Outcome::Completed(spelling) => {
                let source = Source::Completed;
                self.write_spaced(EnteredWord { spelling, keys, source, ..EnteredWord::default() });
                self.stage = Stage::Completed;
            }
        }
        true
    }

    pub(super) fn press_space(&mut self) -> bool {
        if let Some(word) = self.shown_word() {
            self.write_spaced(word);
            return true;
        }
        if self.drop_word() {
            return true;
        }
        let needs_space = !self.is_at_word_start();
        if needs_space {
            self.put(" ");
        }
        needs_space
    }

    pub(super) fn is_at_word_start(&self) -> bool {
        self.text.before().chars().next_back().is_none_or(|c| c == ' ' || c == '\n')
    }

    /// Enters what is shown, without a space. Says whether there was anything to enter.
    pub(super) fn end_word(&mut self) -> bool {
        let word = self.shown_word();
        let has_word = word.is_some();
        match word {
            Some(word) => self.write(word),
            None => drop(self.drop_word()),
        }
        has_word
    }

    /// Drops the pending keys, and says whether there were any. A word that was being picked
    /// again returns as it was.
    pub(super) fn drop_word(&mut self) -> bool {
        let had_keys = !self.pending().is_empty();
        self.engines.start_afresh();
        self.stage = Stage::Between;
        self.put_back_picked() || had_keys
    }

    /// The next letter keys spell one word by multi-tap.
    pub(super) fn start_spelling(&mut self) {
        self.end_word();
        if self.mode != Mode::Abc {
            self.stage = Stage::OnSpellIt;
        }
    }

    /// Makes the next word the second half of a compound. Says whether a word is there to join.
    pub(super) fn join(&mut self) -> bool {
        self.act(|phone| {
            phone.end_word();
            let before = phone.text.before();
            let has_head = before.strip_suffix(' ').unwrap_or(before).ends_with(is_in_word);
            if has_head {
                phone.settle_all_but(0);
                phone.remove_space();
                phone.joint = Some(phone.text.cursor());
            }
            has_head
        })
    }

    /// Puts another letter in place of the last `length` bytes. The word is then a spelled one,
    /// and spelling goes on if it has more letters.
    pub(super) fn respell(&mut self, length: usize, letter: char) {
        self.act(|phone| {
            let cursor = phone.text.cursor();
            phone.history.close_step();
            phone.replace(cursor - length..cursor, "", Cause::Lifting);
            let (spelling, source) = (letter.to_string(), Source::Spelled);
            phone.write(EnteredWord { spelling, source, ..EnteredWord::default() });
            if phone.mode.is_predictive() {
                phone.start_spelling();
            }
        });
    }

    /// A word of the dictionary as it would be written at the cursor.
    pub(super) fn cased(&self, word: &str) -> String {
        let layout = self.dictionary.layout();
        if self.is_joining() && self.case() == Case::Lower {
            let head = word_ending(self.text.before());
            return layout.joined(head, word).chars().skip(head.chars().count()).collect();
        }
        layout.cased(self.case(), word)
    }

    /// In some languages the second half decides whether a compound has a capital.
    fn recase_head(&mut self, tail: &str) {
        let head = word_ending(self.text.before());
        let joined = self.dictionary.layout().joined(head, tail);
        let recased: String = joined.chars().take(head.chars().count()).collect();
        if recased != head {
            let cursor = self.text.cursor();
            self.replace(cursor - head.len()..cursor, &recased, Cause::Typing);
        }
    }

    pub(super) fn is_joining(&self) -> bool {
        self.joint == Some(self.text.cursor())
    }

    fn shown_word(&self) -> Option<EnteredWord> {
        let shown = self.engine().shown().filter(|_| !self.is_on_spell_it())?;
        let source = match self.stage {
            Stage::Spelling => Source::Spelled,
            Stage::Choosing => Source::Chosen,
            _ => Source::Predicted,
        };
        let (keys, is_correction) =
            (self.pending_within_a_word(), shown.kind == CandidateKind::Correction);
        Some(EnteredWord {
            spelling: shown.text,
            source,
            keys,
            is_correction,
            ..EnteredWord::default()
        })
    }

    /// The pending keys, unless they have piled up beyond any word.
    fn pending_within_a_word(&self) -> Vec<Key> {
        let keys = self.pending();
        if keys.len() > crate::dictionary::MAX_LETTERS + 1 { Vec::new() } else { keys.to_vec() }
    }

    fn write_spaced(&mut self, word: EnteredWord) {
        // A word that is picked again in the middle of the text already has what follows it.
        let keeps_spacing = self.picking.is_some() && !self.text.after().is_empty();
        let needs_space = !keeps_spacing && !self.dictionary.layout().is_elided(&word.spelling);
        self.write(word);
        if needs_space {
            self.put(" ");
        }
    }

    fn write(&mut self, mut word: EnteredWord) {
        let (is_spelled, is_joined) = (word.source == Source::Spelled, self.is_joining());
        let cased = if is_spelled { word.spelling.clone() } else { self.cased(&word.spelling) };
        let is_picked_again = self.picking.take().is_some();
        (word.case, word.word_case, self.joint) = (self.case(), self.word_case.take(), None);
        self.drop_word();
        word.score = self.score_of(&word.spelling);
        if is_joined && !is_spelled {
            self.recase_head(&word.spelling);
        }
        self.put(&cased);
        word.range = self.text.cursor() - cased.len()..self.text.cursor();
        if is_spelled || is_joined {
            self.adopt(&mut word);
        }
        if is_joined || is_picked_again {
            return self.settle_word(word);
        }
        self.composition.unsettled.push(word);
        self.composition.has_new_word = true;
    }
}
