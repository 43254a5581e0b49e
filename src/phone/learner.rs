//! The dictionary with the user's words laid over it, and the changes that learning makes.

use std::collections::HashMap;
use std::sync::Arc;

use super::memory::{Change, PersonalWords, is_same_word};
use super::words::{EnteredWord, Source};
use crate::dictionary::{Dictionary, MAX_LETTERS, own_word};
use crate::engine::Context;
use crate::keypad::Layout;

/// Gives the context of a word that starts at an offset of the text.
type ContextAt<'a> = &'a dyn Fn(usize, &Layout) -> Context;

#[derive(Clone, Debug)]
pub(super) struct Learner {
    dictionary: Dictionary,
    personal: Arc<PersonalWords>,
    /// Where saved own words are left out, those that were added since.
    only_own: Option<PersonalWords>,
    /// Words that are offered and never saved, each with its rank.
    extra: Arc<HashMap<String, usize>>,
    pub(super) is_learning: bool,
    changes: Vec<Change>,
    /// How many of the last changes the engines have not been told of.
    untold: usize,
    has_new_dictionary: bool,
}

impl Learner {
    pub(super) fn new(dictionary: Dictionary) -> Learner {
        Learner {
            dictionary,
            personal: Arc::default(),
            only_own: None,
            extra: Arc::default(),
            is_learning: false,
            changes: Vec::new(),
            untold: 0,
            has_new_dictionary: false,
        }
    }

    pub(super) fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    pub(super) fn set_dictionary(&mut self, dictionary: Dictionary) {
        self.dictionary = dictionary;
        self.lay_words();
    }

    pub(super) fn personal(&self) -> &PersonalWords {
        &self.personal
    }

    pub(super) fn set_personal(&mut self, words: PersonalWords) {
        self.personal = Arc::new(words);
        self.lay_words();
    }

    /// Whether the own words from before this call are offered.
    pub(super) fn use_saved_words(&mut self, is_using: bool) {
        if !is_using || self.only_own.is_some() {
            self.only_own = (!is_using).then(PersonalWords::default);
            self.lay_words();
        }
    }

    pub(super) fn set_extra(&mut self, words: Vec<String>) {
        if !(words.is_empty() && self.extra.is_empty()) {
            let ranked = words.into_iter().enumerate().rev().map(|(rank, word)| (word, rank));
            self.extra = Arc::new(ranked.collect());
            self.lay_words();
        }
    }

    pub(super) fn has_extra(&self) -> bool {
        !self.extra.is_empty()
    }

    pub(super) fn extra_rank(&self, word: &str) -> Option<usize> {
        self.extra.get(word).copied()
    }

    /// Whether the user or the host gave the word in this very spelling.
    pub(super) fn is_given(&self, word: &str) -> bool {
        self.extra.contains_key(word) || self.personal.own.contains(word)
    }

    /// Makes a change, and keeps it for the engines and for saving.
    pub(super) fn apply(&mut self, change: Change) {
        if change.touches_words() {
            change.apply(Arc::make_mut(&mut self.personal));
            self.only_own.iter_mut().for_each(|words| change.apply(words));
            self.lay_words();
        }
        self.changes.push(change);
        self.untold += 1;
    }

    /// What the engines have yet to hear: the changes, and the dictionary if it is another.
    pub(super) fn take_news(&mut self) -> (&[Change], Option<&Dictionary>) {
        let told = self.changes.len() - std::mem::take(&mut self.untold);
        let dictionary = std::mem::take(&mut self.has_new_dictionary).then_some(&self.dictionary);
        (&self.changes[told..], dictionary)
    }

    /// The changes for saving.
    pub(super) fn take_changes(&mut self) -> Vec<Change> {
        self.changes.drain(..self.changes.len() - self.untold).collect()
    }

    /// Counts a word of the dictionary. `l'ami` is counted as its two words.
    pub(super) fn count(&mut self, word: &mut EnteredWord, context_at: ContextAt) {
        if !self.is_learning || word.source == Source::Ending {
            return;
        }
        let (mut start, mut rest) = (word.range.start.saturating_sub(word.lead), &*word.spelling);
        while !rest.is_empty() {
            let elided = self.dictionary.layout().split_elision(rest);
            let elided = elided.filter(|_| !self.dictionary.contains(rest));
            let (part, tail) = elided.unwrap_or((rest, ""));
            if self.dictionary.contains(part) {
                let context = context_at(start, self.dictionary.layout());
                self.apply(Change::Use(context.clone(), part.to_owned()));
                word.unlearn.push(Change::Unuse(context, part.to_owned()));
            }
            (start, rest) = (start + part.len(), tail);
        }
    }

    /// Counts a word again if its context is no longer the one that it was counted in.
    pub(super) fn recount(&mut self, word: &mut EnteredWord, context_at: ContextAt) {
        let Some(Change::Unuse(counted, spelling)) = word.unlearn.last_mut() else { return };
        let start = word.range.end.saturating_sub(spelling.len());
        let context = context_at(start, self.dictionary.layout());
        if context != *counted {
            let old = std::mem::replace(counted, context.clone());
            self.apply(Change::Unuse(old, spelling.clone()));
            self.apply(Change::Use(context, spelling.clone()));
        }
    }

    pub(super) fn unlearn(&mut self, word: &mut EnteredWord) {
        while let Some(change) = word.unlearn.pop() {
            self.apply(change);
        }
    }

    /// Makes `whole`, which ends with the word, an own word unless the dictionary has it.
    pub(super) fn adopt(&mut self, word: &mut EnteredWord, whole: &str, capitals: Capitals) {
        let (dictionary, layout) = (&self.dictionary, self.dictionary.layout());
        let keys = own_word(whole, layout).map_or(0, |_| layout.own_keys(whole).len());
        if !(1..=MAX_LETTERS).contains(&keys) || !whole.contains(char::is_alphabetic) {
            return;
        }
        word.lead = whole.len().saturating_sub(word.range.len());
        word.spelling = whole.to_owned();
        let has_inner_capital =
            whole.chars().skip(1).any(char::is_uppercase) && whole.contains(char::is_lowercase);
        let is_known = |(head, tail)| {
            [head, tail].into_iter().all(|part| dictionary.spellings(part).next().is_some())
        };
        if dictionary.contains(whole) && capitals != Capitals::Automatic
            || layout.split_elision(whole).is_some_and(is_known)
        {
            return;
        }
        let is_meant = has_inner_capital
            || capitals == Capitals::Deliberate && whole.contains(char::is_uppercase);
        let mut spellings = dictionary.spellings(whole).map(|id| dictionary.text(id));
        let known =
            spellings.find(|known| is_same_word(known, whole) && (!is_meant || known == whole));
        drop(spellings);
        if let Some(known) = known {
            word.spelling = known;
            return;
        }
        if capitals == Capitals::Automatic && !whole.chars().skip(1).any(char::is_uppercase) {
            word.spelling = layout.lowercase(whole);
        }
        if !self.personal.hidden.iter().any(|hidden| is_same_word(hidden, whole)) {
            // Forgetting takes every spelling of a word, so it may not undo a second one.
            let is_first = !self.personal.own.iter().any(|own| is_same_word(own, whole));
            self.apply(Change::Add(word.spelling.clone()));
            word.unlearn.extend(is_first.then(|| Change::Forget(word.spelling.clone())));
        }
    }

    fn lay_words(&mut self) {
        let own = self.only_own.as_ref().unwrap_or(&self.personal).own.iter();
        let own = own.chain(self.extra.keys()).map(String::as_str);
        let hidden = self.personal.hidden.iter().map(String::as_str);
        self.dictionary = self.dictionary.with_personal(own, hidden);
        self.has_new_dictionary = true;
    }
}

/// What the capitals of a new word say about its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Capitals {
    /// The phone gave it its first capital, which is no part of it.
    Automatic,
    /// They may be for a sentence's start, a heading or emphasis. A new word keeps them.
    Incidental,
    /// The writer left prediction to spell it so, as `Mark` or `IT`. Even a known word keeps them.
    Deliberate,
}
