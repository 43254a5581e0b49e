//! How likely a word is here: its weight, lifted by the model and by the user's habits.

use super::habits::Habits;
use crate::dictionary::{Dictionary, Forecast, Learned, WordId};
use crate::engine::Context;
use crate::keypad::Key;

/// What follows from the words before, whatever the keys.
#[derive(Clone, Debug)]
pub(super) struct Situation {
    total_weight: f64,
    forecast: Option<Forecast>,
    habits: Option<Habits>,
    opens_sentence: bool,
}

impl Situation {
    pub(super) fn new(dictionary: &Dictionary, learned: &Learned, context: &Context) -> Situation {
        Situation {
            total_weight: dictionary.total_weight(dictionary.root()).max(1) as f64,
            forecast: Forecast::new(dictionary, &context.words),
            habits: (!learned.is_empty()).then(|| Habits::new(learned, &context.words)),
            opens_sentence: context.opens_sentence,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Odds<'a> {
    pub(super) dictionary: &'a Dictionary,
    pub(super) learned: &'a Learned,
    pub(super) situation: &'a Situation,
}

impl Odds<'_> {
    /// About the probability that the word comes next.
    pub(super) fn of(&self, id: WordId) -> f64 {
        let Odds { dictionary, learned, situation } = *self;
        let usual = dictionary.weight(id) as f64 / situation.total_weight;
        let lift =
            situation.forecast.as_ref().map_or(1.0, |forecast| forecast.lift(dictionary, id));
        let expected = usual * f64::from(lift);
        let adjusted =
            |habits: &Habits| habits.adjust(learned, &dictionary.text(id), usual, expected);
        situation.habits.as_ref().map_or(expected, adjusted)
    }

    /// Greater for the word that the user has settled on here: see [`Learned::chosen_since`].
    pub(super) fn chosen_since(&self, id: WordId) -> Option<u32> {
        self.situation.habits.as_ref()?.chosen_since(self.learned, &self.dictionary.text(id))
    }

    /// Words that start with the keys and are longer, among them the `count` likeliest as far as
    /// a short search can tell.
    pub(super) fn completions(&self, keys: &[Key], count: usize) -> Vec<WordId> {
        let Odds { dictionary, learned, situation } = *self;
        let mut ids = Vec::new();
        if let Some(forecast) = &situation.forecast {
            ids = forecast.likeliest(dictionary, keys, count);
        }
        if let Some(habits) = &situation.habits {
            let words = habits.favourites(learned, dictionary.layout(), keys, count);
            ids.extend(words.filter_map(|word| dictionary.find(word)));
        }
        // Weights alone say nothing about how a sentence opens.
        let is_blind = keys.is_empty() && situation.opens_sentence;
        if !is_blind && (!dictionary.is_plain_builtin() || ids.len() < count) {
            let heaviest = dictionary.heaviest(dictionary.place(keys));
            ids.extend(heaviest.filter(|&id| dictionary.key_count(id) > keys.len()).take(count));
        }
        ids.retain(|&id| dictionary.key_count(id) > keys.len());
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}
