//! What the phone learns from a word when it settles, and how that is taken back.

use std::ops::Range;

use super::composition::{EnteredWord, Source};
use super::memory::is_same_word;
use super::{Change, Mode, Motion, Phone};
use crate::dictionary::{ContextKeys, MAX_LETTERS};
use crate::engine::{Context, word_ending};

/// How many words before a word are counted with it.
const CONTEXT_WORDS: usize = 2;

impl Phone {
    /// After this, erasing the text no longer takes back what was learned from it. Picking a word
    /// again still does.
    pub(crate) fn keep_what_was_learned(&mut self) {
        self.act(|phone| phone.settle_all_but(0));
        self.composition.settled.iter_mut().for_each(|word| word.is_kept = true);
    }

    /// Whether spelled and joined words are remembered too. They are at first.
    pub(crate) fn set_learning_spelled(&mut self, is_learning_spelled: bool) {
        self.is_learning_spelled = is_learning_spelled;
    }

    /// Counts a word of the dictionary where it stands. `l'ami` is counted as its two words.
    pub(super) fn learn(&mut self, word: &mut EnteredWord) {
        if !self.is_learning || !self.is_learning_spelled && word.source == Source::Spelled {
            return;
        }
        let (mut start, mut rest) = (self.start_of(word), word.spelling.as_str());
        while !rest.is_empty() {
            let elided = self.dictionary.layout().split_elision(rest);
            let elided = elided.filter(|_| !self.dictionary.contains(rest));
            let (part, tail) = elided.unwrap_or((rest, ""));
            if self.dictionary.contains(part) {
                let context = self.context_at(start);
                self.apply(Change::Use(context.clone(), part.to_owned()));
                word.unlearn.push(Change::Unuse(context, part.to_owned()));
            }
            (start, rest) = (start + part.len(), tail);
        }
    }

    /// A word of a draft or a file has no record, though it may have been learned when it was
    /// written. It gets one if the counts hold it after the very words that it follows here.
    pub(super) fn recall(&mut self, range: Range<usize>, text: &str) {
        let has_record = self.composition.within(range.clone()).next().is_some();
        if has_record || self.has_pasted || !self.is_learning {
            return;
        }
        let (context, spelling) =
            (self.context_at(range.start), self.spelling_at(range.start, text));
        let mut is_counted = false;
        self.engines.smart.learn(|counts| {
            let leads = ContextKeys::of(&context.words);
            is_counted = leads.iter().all(|lead| counts.weight_after(lead, &spelling) > 0.0);
        });
        if is_counted {
            let unlearn = vec![Change::Unuse(context, spelling.clone())];
            self.composition.add_settled(EnteredWord {
                range,
                spelling,
                unlearn,
                ..EnteredWord::default()
            });
        }
    }

    pub(super) fn unlearn(&mut self, word: &mut EnteredWord, is_settled: bool) {
        if is_settled {
            self.remove_score(&word.score);
        }
        while let Some(change) = word.unlearn.pop() {
            self.apply(change);
        }
    }

    /// A word that is put in front of settled ones changes the phrases that they were counted in.
    pub(super) fn recount_after(&mut self, position: usize) {
        for position in (position + 1..self.composition.settled.len()).take(CONTEXT_WORDS) {
            let word = &self.composition.settled[position];
            let Some(Change::Unuse(counted, spelling)) = word.unlearn.last() else { continue };
            let start = word.range.end.saturating_sub(spelling.len());
            let (context, spelling) = (self.context_at(start), spelling.clone());
            if context != *counted {
                let unlearn = &mut self.composition.settled[position].unlearn;
                let stale = unlearn.pop();
                unlearn.push(Change::Unuse(context.clone(), spelling.clone()));
                for change in stale.into_iter().chain([Change::Use(context, spelling)]) {
                    self.apply(change);
                }
            }
        }
    }

    /// Makes the spelled or joined word before the cursor an own word, with any earlier part as in
    /// `o'neil`. A capital that only opens the sentence is not part of its spelling.
    pub(super) fn adopt(&mut self, word: &mut EnteredWord) {
        let whole = word_ending(self.text.before()).to_owned();
        let keys = self.dictionary.layout().keys_of(&whole).map_or(0, |keys| keys.len());
        if !self.is_learning || !self.is_learning_spelled || !(1..=MAX_LETTERS).contains(&keys) {
            return;
        }
        word.lead = whole.len().saturating_sub(word.range.len());
        let mut spellings = self.dictionary.spellings(&whole).map(|id| self.dictionary.text(id));
        if let Some(known) = spellings.find(|known| is_same_word(known, &whole)) {
            word.spelling = known;
            return;
        }
        drop(spellings);
        let got_capital = self.mode == Mode::Smart
            && word.word_case.is_none()
            && self.context_at(self.start_of(word)).opens_sentence
            && !whole.chars().skip(1).any(char::is_uppercase);
        word.spelling =
            if got_capital { self.dictionary.layout().lowercase(&whole) } else { whole };
        if !self.personal.hidden.iter().any(|hidden| is_same_word(hidden, &word.spelling)) {
            self.apply(Change::Add(word.spelling.clone()));
            word.unlearn.push(Change::Forget(word.spelling.clone()));
        }
    }

    /// The dictionary's spelling of a word that stands at `start`.
    pub(super) fn spelling_at(&self, start: usize, text: &str) -> String {
        let opens_sentence = self.context_at(start).opens_sentence;
        self.dictionary.spelling_of(text, opens_sentence).unwrap_or_else(|| text.to_owned())
    }

    fn start_of(&self, word: &EnteredWord) -> usize {
        word.range.start.saturating_sub(word.lead)
    }

    fn context_at(&self, start: usize) -> Context {
        Context::of(&self.text.ending_at(self.text.target(Motion::To(start))))
    }
}
