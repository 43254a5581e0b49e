//! What the phone remembers: the user's own and hidden words, and which words were used.

use std::collections::BTreeSet;

use crate::dictionary::Learned;
use crate::engine::Context;

/// The words that the user added and hid in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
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
#[non_exhaustive]
pub enum Change {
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
    /// Whether it may change the own or hidden words.
    pub(crate) fn touches_words(&self) -> bool {
        !matches!(self, Change::Use(..) | Change::Unuse(..))
    }

    /// Makes the change's part in the own and hidden words.
    pub(crate) fn apply(&self, words: &mut PersonalWords) {
        let (Change::Add(word) | Change::Hide(word) | Change::Forget(word)) = self else { return };
        words.hidden.retain(|known| !is_same_word(known, word));
        if let Change::Add(_) = self {
            words.own.insert(word.clone());
        } else {
            words.own.retain(|known| !is_same_word(known, word));
            words.hidden.extend(matches!(self, Change::Hide(_)).then(|| word.clone()));
        }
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
