//! What the model expects after some words, in the ids of the dictionary in use.

use std::fmt;
use std::sync::Arc;

use super::kinds::{Model, State};
use super::token::Token;
use crate::dictionary::index::WordId;
use crate::dictionary::word_set::WordSet;
use crate::keypad::Key;

/// For a word that the model does not know. Most words are less likely than their weight in any
/// one context, since a few are far likelier.
const UNKNOWN_LIFT: f32 = 0.5;

/// The model's view of one place in a sentence. The dictionary that its methods take may hold more
/// words than the model, or hide some.
#[derive(Clone)]
pub(crate) struct Forecast {
    model: Arc<Model>,
    state: State,
}

impl Forecast {
    /// `before` is the earlier word and the last.
    pub(crate) fn new(model: &Arc<Model>, before: [Token; 2]) -> Forecast {
        Forecast { model: model.clone(), state: model.state(before) }
    }

    /// How many times likelier than by its weight a word is here.
    pub(crate) fn lift(&self, dictionary: &WordSet, id: WordId) -> f32 {
        let model = &*self.model;
        let Some(id) = translate(id, dictionary, &model.words) else { return UNKNOWN_LIFT };
        let weight = model.words.weight(id).max(1) as u64 as f32;
        model.probability(&self.state, id) * model.total_weight / weight
    }

    /// The probability that the sentence ends here.
    pub(crate) fn end(&self) -> f32 {
        self.model.end(&self.state)
    }

    /// Up to `count` of the model's likeliest words that are longer than the keys and start with
    /// them, in no order.
    pub(crate) fn likeliest(
        &self,
        dictionary: &WordSet,
        keys: &[Key],
        count: usize,
    ) -> Vec<WordId> {
        let (model, words) = (&*self.model, &self.model.words);
        if words.layout().name() != dictionary.layout().name() {
            return Vec::new();
        }
        let mut pool = model.contenders(&self.state, words.longer_than(words.place(keys)));
        pool.sort_unstable();
        pool.dedup();
        let mut scored: Vec<_> =
            pool.into_iter().map(|id| (model.probability(&self.state, id), id)).collect();
        if scored.len() > count {
            scored.select_nth_unstable_by(count, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            scored.truncate(count);
        }
        scored.into_iter().filter_map(|(_, id)| translate(id, words, dictionary)).collect()
    }
}

impl Model {
    /// The token of a word of the dictionary in use.
    pub(crate) fn token_of(&self, dictionary: &WordSet, id: WordId) -> Token {
        let same = translate(id, dictionary, &self.words);
        same.map_or_else(|| self.token(&dictionary.text(id)), Token::Word)
    }
}

/// The id in `to` of the same spelling, unless it is missing or hidden there.
fn translate(id: WordId, from: &WordSet, to: &WordSet) -> Option<WordId> {
    if from.base.is_from_pack && to.base.is_from_pack {
        return (!from.is_own(id) && !to.is_hidden(id)).then_some(id);
    }
    to.find(&from.text(id))
}

impl fmt::Debug for Forecast {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Forecast({})", self.model.words.layout().name())
    }
}
