//! What one search works out and the next one needs again.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use super::slips::slipped_words;
use crate::dictionary::{Dictionary, Forecast, Token, WordId};
use crate::keypad::Key;

/// A table is emptied at this size. One window needs a few dozen entries.
const MAX_ENTRIES: usize = 400;

/// Of the words one slip away, only this many of the heaviest are weighed in their context.
const MAX_SLIPPED_WORDS: usize = 32;

/// Words with the likelihood of the slips that lead to them.
type Slipped = Arc<[(WordId, f64)]>;

/// Answers that depend on the dictionary alone. So the clones of an engine can share them, and no
/// result depends on what was typed earlier.
#[derive(Clone, Default)]
pub(super) struct Cache(Arc<Tables>);

#[derive(Default)]
struct Tables {
    forecasts: Mutex<HashMap<[Token; 2], Forecast>>,
    slips: Mutex<HashMap<Vec<Key>, Slipped>>,
}

impl Cache {
    /// `None` if the dictionary has no tables.
    pub(super) fn forecast(&self, dictionary: &Dictionary, before: [Token; 2]) -> Option<Forecast> {
        let model = dictionary.model()?;
        Some(cached(&self.0.forecasts, before, || Forecast::new(model, before)))
    }

    pub(super) fn slipped(&self, dictionary: &Dictionary, keys: &[Key]) -> Slipped {
        cached(&self.0.slips, keys.to_vec(), || {
            let mut words = slipped_words(dictionary, keys);
            let prior = |word: &(WordId, f64)| word.1 * dictionary.weight(word.0) as f64;
            // The bits of positive floats are in the same order as their values.
            words.sort_by_cached_key(|word| std::cmp::Reverse(prior(word).to_bits()));
            words.into_iter().take(MAX_SLIPPED_WORDS).collect()
        })
    }
}

fn cached<K: Eq + Hash, V: Clone>(
    table: &Mutex<HashMap<K, V>>,
    key: K,
    compute: impl FnOnce() -> V,
) -> V {
    let mut table = table.lock().unwrap_or_else(PoisonError::into_inner);
    if table.len() >= MAX_ENTRIES {
        table.clear();
    }
    table.entry(key).or_insert_with(compute).clone()
}

impl fmt::Debug for Cache {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Cache")
    }
}
