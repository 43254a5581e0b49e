//! How likely a word is here: its weight, lifted by the context and by the user's habits.

use std::sync::Arc;

use super::cache::Cache;
use super::user_counts::{Smoothing, UserCounts};
use super::word::{Word, is_elision};
use crate::dictionary::{Dictionary, Forecast, Learned, WordId};
use crate::engine::scorer::{NextWords, Scorer};
use crate::keypad::Key;

/// The language model's part in a word's probability. The rest is that of the tables.
const LANGUAGE_MODEL_SHARE: f64 = 0.85;

/// The weighted geometric mean of two probabilities.
pub(super) fn blended(by_tables: f64, by_language_model: f64) -> f64 {
    by_tables.powf(1.0 - LANGUAGE_MODEL_SHARE) * by_language_model.powf(LANGUAGE_MODEL_SHARE)
}

/// What Smart knows, wherever it is in a text.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub(super) dictionary: &'a Dictionary,
    pub(super) learned: &'a Learned,
    pub(super) cache: &'a Cache,
    pub(super) is_correcting: bool,
    pub(super) scorer: Option<&'a dyn Scorer>,
}

/// What follows from the words before, whatever the keys.
#[derive(Clone, Debug)]
pub(super) struct ContextOdds {
    total_weight: f64,
    forecast: Option<Forecast>,
    next_words: Option<Arc<NextWords>>,
    counts: Option<UserCounts>,
    opens_sentence: bool,
}

impl ContextOdds {
    /// `before` gives the last two words of the sentence in lower case, or all if it has fewer.
    pub(super) fn new(
        dictionary: &Dictionary,
        learned: &Learned,
        forecast: Option<Forecast>,
        smoothing: Smoothing,
        before: impl Fn() -> Vec<String>,
    ) -> ContextOdds {
        ContextOdds {
            total_weight: dictionary.total_weight(dictionary.root()).max(1) as f64,
            forecast,
            counts: (!learned.is_empty()).then(|| UserCounts::new(learned, &before(), smoothing)),
            next_words: None,
            opens_sentence: false,
        }
    }

    /// Adds what is known only of the place of the pending word.
    pub(super) fn at_cursor(
        self,
        opens_sentence: bool,
        next_words: Option<Arc<NextWords>>,
    ) -> ContextOdds {
        ContextOdds { opens_sentence, next_words, ..self }
    }

    #[cfg(feature = "cli")]
    pub(super) fn has_language_model(&self) -> bool {
        self.next_words.is_some()
    }

    /// Whether anything but the weights has a say.
    pub(super) fn knows_context(&self) -> bool {
        self.forecast.is_some() || self.counts.is_some()
    }

    /// The probability that the sentence ends here. Without tables it may end anywhere.
    pub(super) fn end(&self) -> f64 {
        self.forecast.as_ref().map_or(1.0, |forecast| forecast.end().max(f32::MIN_POSITIVE).into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Odds<'a> {
    pub(super) dictionary: &'a Dictionary,
    pub(super) learned: &'a Learned,
    pub(super) context_odds: &'a ContextOdds,
}

impl Odds<'_> {
    /// About the probability that the word comes next.
    pub(super) fn of(&self, word: &Word) -> f64 {
        match self.context_odds.counts {
            Some(_) => self.with_counts(word, &word.text(self.dictionary), self.in_context(word)),
            None => self.in_context(word),
        }
    }

    /// Corrects the probability that was `expected` of a word by the learned counts.
    pub(super) fn with_counts(&self, word: &Word, text: &str, expected: f64) -> f64 {
        let adjusted =
            |counts: &UserCounts| counts.adjust(self.learned, text, self.usual(word), expected);
        self.context_odds.counts.as_ref().map_or(expected, adjusted)
    }

    /// The word's share of all weight.
    pub(super) fn usual(&self, word: &Word) -> f64 {
        match word {
            Word::Listed(id) => self.dictionary.weight(*id) as f64 / self.context_odds.total_weight,
            Word::Joined(joined) => joined.chance,
        }
    }

    /// The word's probability before the learned counts have their say.
    pub(super) fn in_context(&self, word: &Word) -> f64 {
        let (by_tables, next_words) = (self.by_tables(word), self.context_odds.next_words.as_ref());
        let lift = next_words.and_then(|next| next.lift(&word.text(self.dictionary)));
        lift.map_or(by_tables, |lift| blended(by_tables, self.usual(word) * lift))
    }

    /// The word's probability by the language's own tables.
    pub(super) fn by_tables(&self, word: &Word) -> f64 {
        // The context meets the first word of an elision. A compound behaves as its last part.
        let id = match word {
            Word::Listed(id) => *id,
            Word::Joined(joined) if is_elision(self.dictionary, joined) => joined.head,
            Word::Joined(joined) => joined.tail,
        };
        let lift = |forecast: &Forecast| forecast.lift(self.dictionary, id).into();
        self.usual(word) * self.context_odds.forecast.as_ref().map_or(1.0, lift)
    }

    /// Greater for the word that the user has settled on here: see [`Learned::chosen_since`].
    pub(super) fn chosen_since(&self, word: &Word) -> Option<u32> {
        self.context_odds.counts.as_ref()?.chosen_since(self.learned, &word.text(self.dictionary))
    }

    /// Words that start with the keys and are longer, among them the `count` likeliest as far as
    /// a short search can tell.
    pub(super) fn completions(&self, keys: &[Key], count: usize) -> Vec<WordId> {
        let Odds { dictionary, learned, context_odds } = *self;
        let mut ids = Vec::new();
        if let Some(forecast) = &context_odds.forecast {
            ids = forecast.likeliest(dictionary, keys, count);
        }
        if let Some(next_words) = &context_odds.next_words {
            let words = next_words.completions(keys).filter_map(|word| dictionary.find(&word));
            ids.extend(words.take(count));
        }
        if let Some(counts) = &context_odds.counts {
            let words = counts.most_used(learned, dictionary.layout(), keys, count);
            ids.extend(words.filter_map(|word| dictionary.find(word)));
        }
        // Weights alone say nothing about how a sentence opens.
        let is_blind = keys.is_empty() && context_odds.opens_sentence;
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
