//! The model of two languages at once. The words before say which of them is being written, and
//! each language's own model says what follows in it.

use std::ops::Range;
use std::sync::Arc;

use super::{Forecast, Kind, Model, State, Token};
use crate::dictionary::index::words::WordId;
use crate::dictionary::weight::likeliest_first;
use crate::dictionary::word_set::WordSet;

/// The part of a text that is taken to be in the second language, and then that of each.
const SECOND_PART: f32 = 0.15;
pub(crate) const PARTS: [f32; 2] = [1.0 - SECOND_PART, SECOND_PART];
/// The chance that the language is chosen afresh at a word, whatever came before.
const FRESH_START: f32 = 0.08;
/// The share of a word that a language lacks.
const UNSEEN: f64 = 1e-8;
/// The share of sentence ends in a language that has no model.
const END: f32 = 0.1;
/// How many words of each language contend for a suggestion.
const HEAVY_POOL: usize = 24;

struct Mixed {
    all: WordSet,
    languages: [(WordSet, Option<Arc<Model>>); 2],
}

struct MixedState {
    all: WordSet,
    /// Each language's words, how likely the next word is to be in it, and what its model expects.
    languages: [(WordSet, f32, Option<Forecast>); 2],
}

/// `all` holds the words of both languages.
pub(crate) fn open(all: &WordSet, languages: [(WordSet, Option<Arc<Model>>); 2]) -> Arc<Model> {
    Model::new(all, Arc::new(Mixed { all: all.clone(), languages }))
}

impl Kind for Mixed {
    fn state(self: Arc<Self>, before: [Token; 2]) -> Box<dyn State> {
        let mut parts = PARTS;
        for token in before {
            let Token::Word(id) = token else { continue };
            let text = self.all.text(id);
            let share = |words: &WordSet| {
                let weight = words.spellings(&text).map(|id| words.weight(id)).sum();
                (words.share(weight) + UNSEEN) as f32
            };
            let seen = [0, 1].map(|at| parts[at] * share(&self.languages[at].0));
            let kept = (1.0 - FRESH_START) / (seen[0] + seen[1]);
            parts = [0, 1].map(|at| kept * seen[at] + FRESH_START * PARTS[at]);
        }
        let forecast = |model: &Arc<Model>| {
            model.after(before.map(|token| match token {
                Token::Word(id) => model.token(&self.all.text(id)),
                other => other,
            }))
        };
        let languages = [0, 1].map(|at| {
            let (words, model) = &self.languages[at];
            (words.clone(), parts[at], model.as_ref().map(forecast))
        });
        Box::new(MixedState { all: self.all.clone(), languages })
    }
}

impl State for MixedState {
    fn probability(&self, id: WordId) -> f32 {
        let text = self.all.text(id);
        let in_language = self.languages.iter().filter_map(|(words, part, forecast)| {
            let share = words.share(words.weight(words.find(&text)?)) as f32;
            let modelled =
                |own: &Forecast| Some(own.state.probability(own.model.words.find(&text)?));
            Some(part * forecast.as_ref().and_then(modelled).unwrap_or((1.0 - END) * share))
        });
        in_language.sum()
    }

    fn end(&self) -> f32 {
        self.languages
            .iter()
            .map(|(_, part, own)| part * own.as_ref().map_or(END, Forecast::end))
            .sum()
    }

    fn contenders(&self, among: Range<WordId>) -> Vec<(WordId, f32)> {
        if among.is_empty() {
            return Vec::new();
        }
        // The words of a range are those that start with the keys that its ends have in common.
        let all = &self.all;
        let keys_of = |id| all.layout().keys_of(&all.text(id)).unwrap_or_default();
        let (mut keys, last) = (keys_of(among.start), keys_of(among.end - 1));
        keys.truncate(keys.iter().zip(&last).take_while(|(a, b)| a == b).count());
        let mut pool: Vec<_> = all.heaviest(all.place(&keys)).take(HEAVY_POOL).collect();
        for Forecast { model, state } in self.languages.iter().filter_map(|own| own.2.as_ref()) {
            let mut own = state.contenders(model.words.place(&keys).branch.ids());
            likeliest_first(&mut own, |word| word.1.into());
            let texts = own.iter().take(HEAVY_POOL).map(|word| model.words.text(word.0));
            pool.extend(texts.filter_map(|text| all.find(&text)));
        }
        pool.retain(|id| among.contains(id));
        pool.sort_unstable();
        pool.dedup();
        pool.into_iter().map(|id| (id, self.probability(id))).collect()
    }
}
