//! The words that a slot's keys may have meant.

use crate::engine::smart::candidates::whole_words;
use crate::engine::smart::odds::{Odds, Sources};
use crate::engine::smart::word::Word;
use crate::keypad::Key;

/// The most words on a slot's keys that are read, and the most that are one slip away.
const MAX_WHOLE_WORDS: usize = 6;
const MAX_SLIPPED_WORDS: usize = 6;

/// What hitting the key beside the right one costs a reading. Slips are far commoner than this,
/// but the tables underrate rare words, and a rare word that was typed right must stay.
pub(super) const SLIP: f64 = 2e-4;

pub(super) struct Alternative {
    pub(super) word: Word,
    pub(super) text: String,
    /// How likely the keys are if this was meant, against the keys being pressed as meant.
    pub(super) likelihood: f64,
    pub(super) is_correction: bool,
    /// What it is ranked by after the words that now stand before the slot.
    pub(super) odds: f64,
}

/// The likeliest words on the keys, and then those one slip away. The spellings of one word, such
/// as `bill` and `Bill`, stand together under the likeliest.
pub(super) fn alternatives(sources: Sources<'_>, odds: Odds<'_>, keys: &[Key]) -> Vec<Alternative> {
    let dictionary = odds.dictionary;
    let joined = [dictionary.elided(keys), dictionary.compounds(keys)];
    let whole = whole_words(odds, dictionary.place(keys), joined.iter().flatten());
    let is_habit = whole.first().is_some_and(|first| odds.chosen_since(&first.word).is_some());
    // Weights alone are no reason to doubt keys that spell a word.
    let may_have_slipped = whole.is_empty() || odds.context_odds.knows_context() && !is_habit;

    let whole = whole.into_iter().take(MAX_WHOLE_WORDS);
    let mut found: Vec<_> = whole.map(|ranked| (ranked.word, ranked.odds, 1.0, false)).collect();
    if sources.is_correcting && may_have_slipped {
        let weighed =
            |&(id, slip)| (Word::Listed(id), odds.of(&Word::Listed(id)), SLIP * slip, true);
        let mut slipped: Vec<_> =
            sources.cache.slipped(dictionary, keys).iter().map(weighed).collect();
        slipped.sort_by(|a, b| (b.1 * b.2).total_cmp(&(a.1 * a.2)));
        found.extend(slipped.into_iter().take(MAX_SLIPPED_WORDS));
    }

    let (mut alternatives, mut spellings) = (Vec::<Alternative>::new(), Vec::new());
    for (word, odds, likelihood, is_correction) in found {
        let text = word.text(dictionary);
        let folded = dictionary.layout().folded(&text);
        match spellings.iter().position(|known| *known == folded) {
            Some(at) => {
                alternatives[at].likelihood += likelihood * (odds / alternatives[at].odds).min(1.0)
            }
            None => {
                alternatives.push(Alternative { word, text, likelihood, is_correction, odds });
                spellings.push(folded);
            }
        }
    }
    alternatives
}
