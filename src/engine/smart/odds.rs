//! How likely a word is here: its weight, lifted by the context and by the user's habits.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::user_counts::{Smoothing, UserCounts};
use crate::dictionary::{Dictionary, Forecast, Joined, Learned, Token, WordId};
use crate::engine::scorer::NextWords;
use crate::keypad::Key;

/// The language model's part in a word's probability. The rest is that of the tables.
const LANGUAGE_MODEL_SHARE: f64 = 0.85;
/// The part of an elided word's uses in which it is entered alone: `c'est` is mostly typed as one word.
const LONE_ELISION: f64 = 0.1;
/// A cache is emptied at this size. One window needs a few dozen entries.
const MAX_CACHED: usize = 400;

/// The weighted geometric mean of two probabilities.
pub(super) fn blended(by_tables: f64, by_language_model: f64) -> f64 {
    by_tables.powf(1.0 - LANGUAGE_MODEL_SHARE) * by_language_model.powf(LANGUAGE_MODEL_SHARE)
}

/// A whole word that Smart can offer.
#[derive(Clone)]
pub(crate) enum Word {
    Listed(WordId),
    /// An elision or a compound, which the dictionary holds only in two parts.
    Joined(Joined),
}

/// A word as context: an elided part if it has one, and then the part that ends it.
pub(super) type Tokens = (Option<Token>, Token);

/// What Smart knows, wherever it is in a text.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub(super) dictionary: Dictionary,
    pub(super) learned: Arc<Learned>,
    pub(super) is_correcting: bool,
    elisions: Vec<WordId>,
    forecasts: Cache<[Token; 2], Forecast>,
    /// So many of the tables' likeliest words for some keys. The screen's score types each word again.
    likeliest: Cache<([Token; 2], Vec<Key>, usize), Vec<WordId>>,
    /// The words one slip away from some keys, each with the likelihood of its slip.
    pub(super) slips: Cache<Vec<Key>, Vec<(WordId, f64)>>,
}

/// Answers that depend on the dictionary alone. So the clones of an engine can share them, and no
/// result depends on what was typed earlier.
pub(super) type Cache<K, V> = Arc<Mutex<FxHashMap<K, Arc<V>>>>;

pub(super) fn cached<K: Eq + Hash, V>(cache: &Cache<K, V>, key: K, new: impl Fn() -> V) -> Arc<V> {
    let mut table = cache.lock().unwrap_or_else(PoisonError::into_inner);
    if table.len() >= MAX_CACHED {
        table.clear();
    }
    table.entry(key).or_insert_with(|| Arc::new(new())).clone()
}

impl Knowledge {
    pub(super) fn new(
        dictionary: Dictionary,
        learned: Arc<Learned>,
        is_correcting: bool,
    ) -> Arc<Self> {
        let (forecasts, likeliest, slips) = Default::default();
        let elisions = dictionary.layout().rules().elisions.iter();
        let elisions = elisions.filter_map(|word| dictionary.find(word)).collect();
        Arc::new(Knowledge {
            dictionary,
            learned,
            is_correcting,
            elisions,
            forecasts,
            likeliest,
            slips,
        })
    }

    pub(crate) fn text(&self, word: &Word) -> String {
        match word {
            Word::Listed(id) => self.dictionary.text(*id),
            Word::Joined(joined) => joined.text.clone(),
        }
    }

    /// The dictionary joins no slurs.
    pub(super) fn is_slur(&self, word: &Word) -> bool {
        matches!(word, Word::Listed(id) if self.dictionary.is_slur(*id))
    }

    fn is_lone_elision(&self, word: &Word) -> bool {
        matches!(word, Word::Listed(id) if self.elisions.contains(id))
    }

    /// What the tables meet: the two words of an elision, or else one. A compound behaves as its
    /// last part.
    fn parts(&self, word: &Word) -> (Option<WordId>, WordId) {
        match word {
            Word::Listed(id) => (None, *id),
            Word::Joined(Joined { head, tail, text, .. }) => {
                (self.dictionary.layout().split_elision(text).map(|_| *head), *tail)
            }
        }
    }

    pub(super) fn tokens(&self, word: &Word) -> Tokens {
        let Some(model) = &self.dictionary.model else { return (None, Token::Unknown) };
        let ((head, last), token) = (self.parts(word), |id| model.token_of(&self.dictionary, id));
        (head.map(token), token(last))
    }

    pub(super) fn tokens_of_text(&self, word: &str) -> Tokens {
        let Some(model) = &self.dictionary.model else { return (None, Token::Unknown) };
        match (model.token(word), self.dictionary.layout().split_elision(word)) {
            (Token::Unknown, Some((head, tail))) => (Some(model.token(head)), model.token(tail)),
            (whole, _) => (None, whole),
        }
    }

    /// The odds after the last two words of a sentence, or all if it has fewer.
    pub(super) fn odds_after(
        self: &Arc<Self>,
        before: &[(Tokens, &str)],
        smoothing: Smoothing,
    ) -> Odds {
        let (dictionary, learned) = (&self.dictionary, &self.learned);
        let follow =
            |[_, last]: [Token; 2], ((head, next), _): &(Tokens, _)| [head.unwrap_or(last), *next];
        let tokens = before.iter().fold([Token::Start; 2], follow);
        let words = || Vec::from_iter(before.iter().map(|word| word.1.to_lowercase()));
        Odds {
            known: self.clone(),
            tokens,
            total_weight: dictionary.total_weight(dictionary.root()).max(1) as f64,
            forecast: dictionary
                .model
                .as_ref()
                .map(|m| cached(&self.forecasts, tokens, || m.after(tokens))),
            counts: (!learned.is_empty()).then(|| UserCounts::new(learned, &words(), smoothing)),
            next_words: None,
            opens_sentence: false,
        }
    }
}

/// What follows from the words before, whatever the keys.
#[derive(Clone)]
pub(crate) struct Odds {
    pub(crate) known: Arc<Knowledge>,
    tokens: [Token; 2],
    total_weight: f64,
    forecast: Option<Arc<Forecast>>,
    counts: Option<UserCounts>,
    /// These two are known only of the place of the pending word.
    pub(crate) next_words: Option<Arc<NextWords>>,
    pub(super) opens_sentence: bool,
}

impl Odds {
    /// Whether anything but the weights has a say.
    pub(super) fn knows_context(&self) -> bool {
        self.forecast.is_some() || self.counts.is_some()
    }

    /// The probability that the sentence ends here. Without tables it may end anywhere.
    pub(crate) fn end(&self) -> f64 {
        self.forecast.as_ref().map_or(1.0, |forecast| forecast.end().max(f32::MIN_POSITIVE).into())
    }

    /// The word's share of all weight.
    pub(crate) fn usual(&self, word: &Word) -> f64 {
        let share = match word {
            Word::Listed(id) => self.known.dictionary.weight(*id) as f64 / self.total_weight,
            Word::Joined(joined) => joined.chance,
        };
        if self.known.is_lone_elision(word) { share * LONE_ELISION } else { share }
    }

    /// The word's probability by the language's own tables.
    pub(crate) fn by_tables(&self, word: &Word) -> f64 {
        let (head, last) = self.known.parts(word);
        let lift =
            self.forecast.as_ref().map(|f| f.lift(&self.known.dictionary, head.unwrap_or(last)));
        self.usual(word) * lift.map_or(1.0, f64::from)
    }

    /// The word's probability before the learned counts have their say.
    pub(crate) fn in_context(&self, word: &Word) -> f64 {
        let by_tables = self.by_tables(word);
        let lift = self.next_words.as_ref().and_then(|next| next.lift(&self.known.text(word)));
        lift.map_or(by_tables, |lift| blended(by_tables, self.usual(word) * lift))
    }

    /// About the probability that the word comes next.
    pub(crate) fn of(&self, word: &Word) -> f64 {
        match self.counts {
            Some(_) => self.with_counts(word, &self.known.text(word), self.in_context(word)),
            None => self.in_context(word),
        }
    }

    /// Corrects the probability that was `expected` of a word by the learned counts.
    pub(super) fn with_counts(&self, word: &Word, text: &str, expected: f64) -> f64 {
        // An elided word is counted in every pair, which says nothing of its use alone.
        let counts = self.counts.as_ref().filter(|_| !self.known.is_lone_elision(word));
        let Some(counts) = counts else { return expected };
        counts.adjust(&self.known.learned, text, self.usual(word), expected)
    }

    /// Greater for the word that the user has settled on here: see [`Learned::chosen_since`].
    pub(crate) fn chosen_since(&self, word: &Word) -> Option<u32> {
        self.counts.as_ref()?.chosen_since(&self.known.learned, &self.known.text(word))
    }

    /// Words that start with the keys and are longer, among them the `count` likeliest as far as
    /// a short search can tell.
    pub(super) fn completions(&self, keys: &[Key], count: usize) -> Vec<WordId> {
        let Knowledge { dictionary, learned, .. } = &*self.known;
        let is_longer = |id: &WordId| dictionary.key_count(*id) > keys.len();
        let mut ids = self.forecast.as_ref().map_or(Vec::new(), |forecast| {
            let question = (self.tokens, keys.to_vec(), count);
            cached(&self.known.likeliest, question, || forecast.likeliest(dictionary, keys, count))
                .to_vec()
        });
        if let Some(next_words) = &self.next_words {
            let words = next_words.completions(keys).filter_map(|word| dictionary.find(&word));
            ids.extend(words.take(count));
        }
        if let Some(counts) = &self.counts {
            let words = counts.most_used(learned, dictionary.layout(), keys, count);
            ids.extend(words.into_iter().filter_map(|word| dictionary.find(word)));
        }
        // Weights alone say nothing about how a sentence opens.
        let is_blind = keys.is_empty() && self.opens_sentence;
        let place = dictionary.place(keys);
        if !is_blind && dictionary.is_pack() && ids.len() >= count {
            // The tables have weighed all the pack's words.
            ids.extend(dictionary.own_under(place).filter(is_longer).take(count));
        } else if !is_blind {
            ids.extend(dictionary.heaviest(place).filter(is_longer).take(count));
        }
        ids.retain(is_longer);
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}
