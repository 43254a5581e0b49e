//! The model of two languages at once. The words before say which of them is being written, and
//! each language's own model says what follows in it.

use std::ops::Range;

use super::{Model, Token};
use crate::dictionary::{Dictionary, WordId};

/// The chance that the language is chosen afresh at a word, whatever came before.
const FRESH_START: f32 = 0.08;
/// The share of a word that a language lacks.
const UNSEEN: f64 = 1e-8;
/// The share of sentence ends in a language that has no model.
const END: f32 = 0.1;

/// Each language's words with their model, and its part of a text.
pub(super) struct Mixed(pub(super) [(Dictionary, f32); 2]);

/// For each language, how likely the next word is to be in it, and its model's state.
#[derive(Clone)]
pub(super) struct State(Box<[(f32, Option<super::State>); 2]>);

impl Mixed {
    /// `all` holds the words of both languages, and the tokens are its ids.
    pub(super) fn state(&self, all: &Dictionary, before: [Token; 2]) -> State {
        let usual = self.0.each_ref().map(|(_, part)| *part);
        let mut parts = usual;
        for token in before {
            let Token::Word(id) = token else { continue };
            let text = all.text(id);
            let share = |words: &Dictionary| {
                let weight = words.spellings(&text).map(|id| words.weight(id)).sum();
                (words.share(weight) + UNSEEN) as f32
            };
            let seen = [0, 1].map(|at| parts[at] * share(&self.0[at].0));
            let kept = (1.0 - FRESH_START) / (seen[0] + seen[1]);
            parts = [0, 1].map(|at| kept * seen[at] + FRESH_START * usual[at]);
        }
        let state_of = |model: &Model| {
            model.state(before.map(|token| match token {
                Token::Word(id) => model.token(&all.text(id)),
                other => other,
            }))
        };
        State(Box::new([0, 1].map(|at| (parts[at], self.0[at].0.model().map(|m| state_of(m))))))
    }

    pub(super) fn probability(&self, all: &Dictionary, state: &State, id: WordId) -> f32 {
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

    pub(super) fn end(&self, state: &State) -> f32 {
        let end =
            |(_, part, model): Language<'_>| part * model.map_or(END, |(m, state)| m.end(state));
        self.languages(state).map(end).sum()
    }

    pub(super) fn contenders(
        &self,
        all: &Dictionary,
        state: &State,
        among: Range<WordId>,
    ) -> Vec<WordId> {
        const HEAVY_POOL: usize = 24;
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

    fn languages<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Language<'a>> {
        self.0.iter().zip(&*state.0).map(|((words, _), (part, state))| {
            (words, *part, words.model().map(|model| &**model).zip(state.as_ref()))
        })
    }
}

/// A language's words, how likely the next word is to be in it, and its model with its state.
type Language<'a> = (&'a Dictionary, f32, Option<(&'a Model, &'a super::State)>);
