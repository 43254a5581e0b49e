//! Context models: how likely each word, and the end of the sentence, is after two words.

pub(super) mod counted;
mod counts;
pub(super) mod mixed;
pub(super) mod neural;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub(super) mod train;
pub(super) mod trained;

use std::cmp::Reverse;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::index::tree::keep_least;
use super::index::words::WordId;
use super::word_set::{Origin, WordSet};
use crate::keypad::Key;

/// For a word that the model does not know. Most words are less likely than their weight in any
/// one context, since a few are far likelier.
const UNKNOWN_LIFT: f32 = 0.5;

/// A word of a context, as a model knows it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    /// Before the first word of the sentence.
    Start,
    /// An id among the model's own words.
    Word(WordId),
    Unknown,
}

/// A kind of model: trained, counted, or a mix of two others.
trait Kind: Send + Sync + RefUnwindSafe {
    /// `before` is the earlier word and the last. Two starts open a sentence.
    fn state(self: Arc<Self>, before: [Token; 2]) -> Box<dyn State>;
}

/// What a model makes of one context, in the ids of its own words. The probabilities of all words
/// and of the end add up to one, so that readings through different contexts can be compared.
trait State: Send + Sync {
    fn probability(&self, id: WordId) -> f32;

    fn end(&self) -> f32;

    /// Some dozens of the words in a range, among them the likeliest, each with its probability.
    /// A word may come more than once.
    fn contenders(&self, among: Range<WordId>) -> Vec<(WordId, f32)>;
}

pub(crate) struct Model {
    /// The words whose ids the model uses.
    words: WordSet,
    total_weight: f32,
    kind: Arc<dyn Kind>,
}

impl Model {
    fn new(words: &WordSet, kind: Arc<dyn Kind>) -> Arc<Model> {
        let total_weight = words.total_weight(words.root()) as f32;
        Arc::new(Model { words: words.clone(), total_weight, kind })
    }

    /// Takes a word in any case, with or without its accents.
    pub(crate) fn token(&self, word: &str) -> Token {
        let (words, layout) = (&self.words, self.words.layout());
        let place = words.place(&layout.keys_of(word).unwrap_or_default());
        let folded = layout.folded(word);
        let found = words.exact(place).find(|&id| layout.folded(&words.text(id)) == folded);
        found.or_else(|| words.spellings(word).next()).map_or(Token::Unknown, Token::Word)
    }

    /// The token of a word of the dictionary in use.
    pub(crate) fn token_of(&self, dictionary: &WordSet, id: WordId) -> Token {
        let same = translate(id, dictionary, &self.words);
        same.map_or_else(|| self.token(&dictionary.text(id)), Token::Word)
    }

    /// `before` is the earlier word and the last.
    pub(crate) fn after(self: &Arc<Self>, before: [Token; 2]) -> Forecast {
        Forecast { model: self.clone(), state: self.kind.clone().state(before) }
    }
}

/// The model's view of one place in a sentence. The dictionary that its methods take may hold more
/// words than the model, or hide some.
pub(crate) struct Forecast {
    model: Arc<Model>,
    state: Box<dyn State>,
}

impl Forecast {
    /// How many times likelier than by its weight a word is here.
    pub(crate) fn lift(&self, dictionary: &WordSet, id: WordId) -> f32 {
        let Model { words, total_weight, .. } = &*self.model;
        let Some(id) = translate(id, dictionary, words) else { return UNKNOWN_LIFT };
        self.state.probability(id) * total_weight / words.weight(id).max(1) as u64 as f32
    }

    /// The probability that the sentence ends here.
    pub(crate) fn end(&self) -> f32 {
        self.state.end()
    }

    /// Up to `count` of the model's likeliest words that start with the keys and are longer.
    pub(crate) fn likeliest(
        &self,
        dictionary: &WordSet,
        keys: &[Key],
        count: usize,
    ) -> Vec<WordId> {
        let (words, mut best) = (&self.model.words, Vec::new());
        if words.layout().name() == dictionary.layout().name() {
            for (id, probability) in self.state.contenders(words.longer_than(words.place(keys))) {
                // The bits of positive floats are in the same order as their values.
                keep_least(&mut best, (Reverse(probability.to_bits()), id), count);
            }
        }
        best.into_iter().filter_map(|(_, id)| translate(id, words, dictionary)).collect()
    }
}

/// The id in `to` of the same spelling, unless it is missing or hidden there.
fn translate(id: WordId, from: &WordSet, to: &WordSet) -> Option<WordId> {
    if from.origin() == Origin::Pack && to.origin() == Origin::Pack {
        return (!from.is_own(id) && !to.is_hidden(id)).then_some(id);
    }
    to.find(&from.text(id))
}
