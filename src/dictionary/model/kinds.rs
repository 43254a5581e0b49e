//! One interface to the three kinds of context model: trained, counted, and a mix of two others.

use std::ops::Range;
use std::sync::Arc;

use super::counted::{self, Counted};
use super::neural::{self, Neural};
use super::tables::Tables;
use super::token::Token;
use crate::dictionary::index::WordId;
use crate::dictionary::word_set::WordSet;

/// In a mix, the chance that the language is chosen afresh at a word, whatever came before.
const FRESH_START: f32 = 0.08;
/// The share of a word that a language lacks.
const UNSEEN: f64 = 1e-8;
/// The share of sentence ends in a language that has no model.
const END: f32 = 0.1;
/// How many words of each language contend for a suggestion.
const HEAVY_POOL: usize = 24;

pub(crate) struct Model {
    /// The words whose ids the model uses.
    pub(super) words: WordSet,
    pub(super) total_weight: f32,
    kind: Kind,
}

enum Kind {
    Neural(Box<Neural>),
    Counted(Box<Counted>),
    Mixed(Box<Mixed>),
}

/// What a model makes of one context. It is only ever given back to the model that made it.
#[derive(Clone)]
pub(super) enum State {
    Neural(neural::State),
    Counted(counted::State),
    Mixed(MixedState),
}

impl Model {
    pub(crate) fn new(words: WordSet, tables: Tables) -> Model {
        let kind = Kind::Neural(Box::new(Neural::new(&words, tables)));
        Model::of_kind(words, kind)
    }

    /// Takes what [`counted::train`] gave for the same words.
    pub(crate) fn counted(words: WordSet, bytes: &[u8]) -> Result<Model, String> {
        let kind = Kind::Counted(Box::new(Counted::open(bytes, &words)?));
        Ok(Model::of_kind(words, kind))
    }

    /// `words` holds those of both languages, each of which comes with its part of a text.
    pub(crate) fn mixed(words: WordSet, languages: [MixedLanguage; 2]) -> Model {
        Model::of_kind(words, Kind::Mixed(Box::new(Mixed(languages))))
    }

    fn of_kind(words: WordSet, kind: Kind) -> Model {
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
    pub(super) fn state(&self, before: [Token; 2]) -> State {
        match &self.kind {
            Kind::Neural(model) => State::Neural(model.state(before)),
            Kind::Counted(model) => State::Counted(model.state(&self.words, before)),
            Kind::Mixed(model) => State::Mixed(model.state(&self.words, before)),
        }
    }

    #[inline]
    pub(super) fn probability(&self, state: &State, id: WordId) -> f32 {
        match (&self.kind, state) {
            (Kind::Neural(model), State::Neural(state)) => {
                model.probability(&self.words, state, id)
            }
            (Kind::Counted(model), State::Counted(state)) => model.probability(state, id),
            (Kind::Mixed(model), State::Mixed(state)) => model.probability(&self.words, state, id),
            _ => 0.0,
        }
    }

    pub(super) fn end(&self, state: &State) -> f32 {
        match (&self.kind, state) {
            (Kind::Neural(model), State::Neural(state)) => model.end(state),
            (Kind::Counted(model), State::Counted(state)) => model.end(state),
            (Kind::Mixed(model), State::Mixed(state)) => model.end(state),
            _ => 0.0,
        }
    }

    /// Some dozens of the words in a range, among them those that are likeliest in the state.
    pub(super) fn contenders(&self, state: &State, among: Range<WordId>) -> Vec<WordId> {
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

/// One of two languages that are written at once.
pub(crate) struct MixedLanguage {
    pub(crate) words: WordSet,
    pub(crate) model: Option<Arc<Model>>,
    /// Its part of a text.
    pub(crate) part: f32,
}

/// The model of two languages at once. The words before say which of them is being written, and
/// each language's own model says what follows in it.
struct Mixed([MixedLanguage; 2]);

/// For each language, how likely the next word is to be in it, and its model's state.
#[derive(Clone)]
pub(super) struct MixedState(Box<[(f32, Option<State>); 2]>);

impl Mixed {
    /// `all` holds the words of both languages, and the tokens are its ids.
    fn state(&self, all: &WordSet, before: [Token; 2]) -> MixedState {
        let usual = self.0.each_ref().map(|language| language.part);
        let mut parts = usual;
        for token in before {
            let Token::Word(id) = token else { continue };
            let text = all.text(id);
            let share = |words: &WordSet| {
                let weight = words.spellings(&text).map(|id| words.weight(id)).sum();
                (words.share(weight) + UNSEEN) as f32
            };
            let seen = [0, 1].map(|at| parts[at] * share(&self.0[at].words));
            let kept = (1.0 - FRESH_START) / (seen[0] + seen[1]);
            parts = [0, 1].map(|at| kept * seen[at] + FRESH_START * usual[at]);
        }
        let state_of = |model: &Model| {
            model.state(before.map(|token| match token {
                Token::Word(id) => model.token(&all.text(id)),
                other => other,
            }))
        };
        MixedState(Box::new(
            [0, 1].map(|at| (parts[at], self.0[at].model.as_deref().map(state_of))),
        ))
    }

    fn probability(&self, all: &WordSet, state: &MixedState, id: WordId) -> f32 {
        let text = all.text(id);
        let in_language = |(words, part, model): Language<'_>| {
            let share = words.share(words.weight(words.find(&text)?)) as f32;
            let modelled = model.and_then(|(model, state)| {
                Some(model.probability(state, model.words.find(&text)?))
            });
            Some(part * modelled.unwrap_or((1.0 - END) * share))
        };
        self.languages(state).filter_map(in_language).sum()
    }

    fn end(&self, state: &MixedState) -> f32 {
        let end =
            |(_, part, model): Language<'_>| part * model.map_or(END, |(m, state)| m.end(state));
        self.languages(state).map(end).sum()
    }

    fn contenders(&self, all: &WordSet, state: &MixedState, among: Range<WordId>) -> Vec<WordId> {
        if among.is_empty() {
            return Vec::new();
        }
        // The words of a range are those that start with the keys that its ends have in common.
        let keys_of = |id| all.layout().keys_of(&all.text(id)).unwrap_or_default();
        let (mut keys, last) = (keys_of(among.start), keys_of(among.end - 1));
        keys.truncate(keys.iter().zip(&last).take_while(|(a, b)| a == b).count());
        let mut pool: Vec<_> = all.heaviest(all.place(&keys)).take(HEAVY_POOL).collect();
        for (model, state) in self.languages(state).filter_map(|(_, _, model)| model) {
            let words = &model.words;
            let mut own = model.contenders(state, words.place(&keys).branch.ids());
            own.sort_by_cached_key(|&id| !model.probability(state, id).to_bits());
            pool.extend(
                own.into_iter().take(HEAVY_POOL).filter_map(|id| all.find(&words.text(id))),
            );
        }
        pool.retain(|id| among.contains(id));
        pool
    }

    fn languages<'a>(&'a self, state: &'a MixedState) -> impl Iterator<Item = Language<'a>> {
        self.0.iter().zip(&*state.0).map(|(language, (part, state))| {
            (&language.words, *part, language.model.as_deref().zip(state.as_ref()))
        })
    }
}

/// A language's words, how likely the next word is to be in it, and its model with its state.
type Language<'a> = (&'a WordSet, f32, Option<(&'a Model, &'a State)>);

#[cfg(test)]
mod tests {
    use crate::dictionary::Dictionary;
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
