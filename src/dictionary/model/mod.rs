//! Context models: how likely each word, and the end of the sentence, is after two words.
//!
//! A kind of model gives four things, in the ids of its own words: a state for a context, the
//! probability of a word and of the end in that state, and the words worth trying as a suggestion.
//! The probabilities of all words and of the end add up to one in every state, so that readings of
//! a sentence that pass through different contexts can be compared.

pub(super) mod counted;
mod forecast;
mod mixed;
mod network;
mod neural;
pub(super) mod tables;
pub(super) mod trained;

use std::ops::Range;

use counted::Counted;
pub(crate) use forecast::Forecast;
use mixed::Mixed;
use neural::Neural;
use tables::Tables;

use super::{Dictionary, WordId};

pub(crate) struct Model {
    /// The words that the model speaks of.
    words: Dictionary,
    total_weight: f32,
    kind: Kind,
}

enum Kind {
    Neural(Box<Neural>),
    Counted(Box<Counted>),
    Mixed(Box<Mixed>),
}

/// What a model makes of one context. It is only ever given back to the model that made it.
#[derive(Clone)]
enum State {
    Neural(neural::State),
    Counted(counted::State),
    Mixed(mixed::State),
}

/// A place in a context, as a model knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    /// Before the first word of the sentence.
    Start,
    /// An id among the model's own words.
    Word(WordId),
    Unknown,
}

impl Model {
    pub(super) fn new(words: Dictionary, tables: Tables) -> Model {
        let kind = Kind::Neural(Box::new(Neural::new(&words, tables)));
        Model::of_kind(words, kind)
    }

    /// Takes what [`counted::train`] gave for the same words.
    pub(super) fn counted(words: Dictionary, bytes: &[u8]) -> Result<Model, String> {
        let kind = Kind::Counted(Box::new(Counted::open(bytes, &words)?));
        Ok(Model::of_kind(words, kind))
    }

    /// `words` holds those of both languages, each of which comes with its part of a text.
    pub(super) fn mixed(words: Dictionary, languages: [(Dictionary, f32); 2]) -> Model {
        Model::of_kind(words, Kind::Mixed(Box::new(Mixed(languages))))
    }

    fn of_kind(words: Dictionary, kind: Kind) -> Model {
        Model { total_weight: words.total_weight(words.root()) as f32, words, kind }
    }

    /// Takes a word in any case, with or without its accents.
    pub(crate) fn token(&self, word: &str) -> Token {
        let layout = self.words.layout();
        let place = self.words.place(&layout.keys_of(word).unwrap_or_default());
        let folded = layout.folded(word);
        let same = |id: &WordId| layout.folded(&self.words.text(*id)) == folded;
        let found = self.words.exact(place).into_ids().find(same);
        found.or_else(|| self.words.spellings(word).next()).map_or(Token::Unknown, Token::Word)
    }

    /// `before` is the earlier word and the last. Two starts open a sentence.
    fn state(&self, before: [Token; 2]) -> State {
        match &self.kind {
            Kind::Neural(model) => State::Neural(model.state(before)),
            Kind::Counted(model) => State::Counted(model.state(&self.words, before)),
            Kind::Mixed(model) => State::Mixed(model.state(&self.words, before)),
        }
    }

    #[inline]
    fn probability(&self, state: &State, id: WordId) -> f32 {
        match (&self.kind, state) {
            (Kind::Neural(model), State::Neural(state)) => {
                model.probability(&self.words, state, id)
            }
            (Kind::Counted(model), State::Counted(state)) => model.probability(state, id),
            (Kind::Mixed(model), State::Mixed(state)) => model.probability(&self.words, state, id),
            _ => 0.0,
        }
    }

    fn end(&self, state: &State) -> f32 {
        match (&self.kind, state) {
            (Kind::Neural(model), State::Neural(state)) => model.end(state),
            (Kind::Counted(model), State::Counted(state)) => model.end(state),
            (Kind::Mixed(model), State::Mixed(state)) => model.end(state),
            _ => 0.0,
        }
    }

    /// Some dozens of the words in a range, among them those that are likeliest in the state.
    fn contenders(&self, state: &State, among: Range<WordId>) -> Vec<WordId> {
        match (&self.kind, state) {
            (Kind::Neural(model), State::Neural(state)) => model.contenders(state, among),
            (Kind::Counted(model), State::Counted(state)) => model.contenders(state, among),
            (Kind::Mixed(model), State::Mixed(state)) => {
                model.contenders(&self.words, state, among)
            }
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keypad::Language;

    #[test]
    fn all_words_and_the_end_add_up_to_about_one_in_any_context() {
        let contexts = [
            (Language::English, ["thank", "you"]),
            (Language::English, ["zorblat", "the"]),
            (Language::Russian, ["я", "не"]),
        ];
        for (language, before) in contexts {
            let dictionary = Dictionary::builtin(language);
            let model = dictionary.model().unwrap();
            let state = model.state(before.map(|word| model.token(word)));
            let ids = model.words.all_under(model.words.root());
            let words: f64 = ids.map(|id| f64::from(model.probability(&state, id))).sum();
            let total = words + f64::from(model.end(&state));
            assert!((0.85..1.15).contains(&total), "{before:?}: {total}");
        }
    }
}
