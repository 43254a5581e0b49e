//! What Smart asks of a language model. A scorer may have no answer yet, and Smart then goes on
//! with its tables alone.

use std::fmt::Debug;
use std::sync::Arc;

use crate::dictionary::{Dictionary, WordId};
use crate::keypad::Key;

/// A scorer reads no more of a text than its last bytes.
pub(crate) const MAX_CONTEXT_BYTES: usize = 1000;

/// Asks a scorer the questions that the next press may bring, and drops the answers.
pub(crate) type Lookahead = Box<dyn FnOnce(&dyn Scorer) + Send>;

/// A language model for English.
pub(crate) trait Scorer: Debug + Send + Sync {
    /// What it expects after a text.
    fn next_words(&self, before: &str) -> Option<Arc<NextWords>>;

    /// For each reading, the probability of each of its words after those before, and then that
    /// of the sentence's end, if it has ended.
    fn score(&self, readings: &Readings) -> Option<Vec<Vec<f64>>>;

    /// A scorer that never makes its caller wait knows only what it was asked ahead of time. It
    /// takes the lookahead, and runs it elsewhere. One that waits has no use for it.
    fn look_ahead(&self, _lookahead: &mut dyn FnMut() -> Lookahead) {}
}

/// Ways to read the last few words of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Readings {
    pub(crate) before: String,
    /// Each word comes with the space and the marks before it.
    pub(crate) words: Vec<Vec<String>>,
    pub(crate) has_ended: bool,
}

/// A language model's view of one place in a text.
#[derive(Debug)]
pub(crate) struct NextWords {
    /// The words that it speaks of. The dictionary in use may hold more, or hide some.
    pub(crate) words: Dictionary,
    /// How many times likelier than by its weight each word is here, by its id.
    pub(crate) lifts: Vec<f32>,
    /// The likeliest words, in order.
    pub(crate) likeliest: Vec<WordId>,
}

impl NextWords {
    /// `None` for a word that it does not speak of, such as one of the user's own.
    pub(super) fn lift(&self, word: &str) -> Option<f64> {
        self.lifts.get(self.words.find(word)?).copied().map(f64::from)
    }

    /// The likeliest words that start with the keys and are longer.
    pub(super) fn completions(&self, keys: &[Key]) -> impl Iterator<Item = String> {
        let longer = self.words.longer_than(self.words.place(keys));
        self.likeliest.iter().filter(move |id| longer.contains(id)).map(|&id| self.words.text(id))
    }
}
