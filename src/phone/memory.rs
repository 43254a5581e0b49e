//! What the phone remembers: the user's own and hidden words, and which words were used.

use std::collections::BTreeSet;

use super::Phone;
use crate::dictionary::Learned;
use crate::engine::Context;

/// The words that the user added and hid in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PersonalWords {
    pub(crate) own: BTreeSet<String>,
    pub(crate) hidden: BTreeSet<String>,
}

/// All that is remembered in one language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    pub(crate) words: PersonalWords,
    pub(crate) learned: Learned,
}

/// One step of remembering. Saved data replays these on what is on disk, so that several phones
/// can learn at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// Offer this spelling, even if it was hidden.
    Add(String),
    /// Never offer this word, in any case.
    Hide(String),
    /// Take back `Add`, `Hide` and every `Use` of this word, in any case.
    Forget(String),
    /// The word was entered in this context.
    Use(Context, String),
    /// Take back one `Use`.
    Unuse(Context, String),
}

impl Change {
    /// Says whether the own or hidden words may have changed.
    pub(crate) fn apply(&self, words: &mut PersonalWords) -> bool {
        let remove = |set: &mut BTreeSet<String>, word: &str| {
            set.retain(|known| !is_same_word(known, word));
        };
        match self {
            Change::Add(word) => {
                remove(&mut words.hidden, word);
                words.own.insert(word.clone());
            }
            Change::Hide(word) => {
                remove(&mut words.own, word);
                remove(&mut words.hidden, word);
                words.hidden.insert(word.clone());
            }
            Change::Forget(word) => {
                remove(&mut words.own, word);
                remove(&mut words.hidden, word);
            }
            Change::Use(..) | Change::Unuse(..) => return false,
        }
        true
    }

    /// Makes the change's part in the learned counts.
    pub(crate) fn count(&self, learned: &mut Learned) {
        match self {
            Change::Use(context, word) => learned.add(&context.words, word),
            Change::Unuse(context, word) => learned.take_back(&context.words, word),
            Change::Forget(word) => learned.forget([word.as_str()]),
            Change::Add(_) | Change::Hide(_) => {}
        }
    }
}

pub(super) fn is_same_word(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

impl Phone {
    /// Whether spelled words and choices are remembered. They are not at first.
    pub(crate) fn set_learning(&mut self, is_learning: bool) {
        self.is_learning = is_learning;
    }

    pub(crate) fn is_learning(&self) -> bool {
        self.is_learning
    }

    pub(crate) fn personal_words(&self) -> &PersonalWords {
        &self.personal
    }

    pub(crate) fn set_personal_words(&mut self, words: PersonalWords) {
        self.personal = words;
        self.lay_personal_words();
    }

    /// Gives Smart the counts for the current layout, and returns those that it had.
    pub(crate) fn swap_learned(&mut self, mut learned: Learned) -> Learned {
        self.engines.smart.learn(|counts| std::mem::swap(counts, &mut learned));
        learned
    }

    /// Makes a change at once, and keeps it for [`Phone::take_changes`].
    pub(crate) fn apply(&mut self, change: Change) {
        self.engines.smart.learn(|counts| change.count(counts));
        if change.apply(&mut self.personal) {
            self.lay_personal_words();
        }
        self.changes.push(change);
    }

    /// The changes made since the last call, for saving.
    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    pub(super) fn lay_personal_words(&mut self) {
        let PersonalWords { own, hidden } = &self.personal;
        let [own, hidden] = [own, hidden].map(|words| words.iter().map(String::as_str));
        self.dictionary = self
            .dictionary
            .with_personal(own.chain(self.extra_words.iter().map(String::as_str)), hidden);
        let keys = self.engines.get(self.mode).pending().to_vec();
        self.engines.set_dictionary(&self.dictionary);
        self.sync_engines();
        self.engines.get_mut(self.mode).set_pending(&keys);
    }
}
