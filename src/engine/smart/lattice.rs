//! The readings that each word of a window may have, and what they score after other words.

use std::sync::Arc;

use super::odds::{Knowledge, Odds, Tokens, Word, blended, cached};
use super::slips::slipped_words;
use super::user_counts::Smoothing;
use crate::dictionary::{Token, likeliest_first};
use crate::engine::context::Context;
use crate::keypad::Key;

/// The most words on a slot's keys that are read, and the most that are one slip away.
const MAX_WHOLE_WORDS: usize = 6;
const MAX_SLIPPED_WORDS: usize = 6;
/// Of the words one slip away, only this many of the heaviest are weighed in their context.
const MAX_WEIGHED_SLIPS: usize = 32;

/// What hitting the key beside the right one costs a reading. Slips are far commoner than this,
/// but the tables underrate rare words, and a rare word that was typed right must stay.
const SLIP: f64 = 2e-4;
/// The probability of letters that are no word of the dictionary, such as the start of one. They
/// give way to a word one slip away unless that word is rarer than one in a million there.
const UNKNOWN_WORD: f64 = 1e-6 * SLIP;

/// An entered word that is not settled yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    /// The keys as they were pressed.
    pub(crate) keys: Vec<Key>,
    /// As it now stands in the text.
    pub(crate) word: String,
    /// The spaces and marks between it and the next word, or the cursor.
    pub(crate) after: String,
    /// The writer chose the word, so it is only context for its neighbours.
    pub(crate) is_fixed: bool,
}

/// One thing that a slot's keys may have meant.
pub(super) struct Reading {
    /// `None` if the dictionary lacks it, or if it is only context.
    word: Option<Word>,
    tokens: Tokens,
    pub(super) text: String,
    /// How likely the keys are if this was meant, against the keys being pressed as meant.
    likelihood: f64,
    pub(super) is_present: bool,
    pub(super) is_correction: bool,
}

impl Reading {
    /// A word that stands in the text.
    fn new(known: &Knowledge, word: Option<Word>, text: String) -> Reading {
        let tokens = word.as_ref().map_or_else(|| known.tokens_of_text(&text), |w| known.tokens(w));
        Reading { word, tokens, text, likelihood: 1.0, is_present: true, is_correction: false }
    }

    /// The probability that it comes next and is typed with its slot's keys.
    pub(super) fn score(&self, odds: &Odds, by_language_model: Option<f64>) -> f64 {
        // A language model would take any of the user's own words for a mistake.
        let by_language_model = by_language_model.filter(|_| self.tokens.1 != Token::Unknown);
        let probability = self.word.as_ref().map_or(UNKNOWN_WORD, |word| {
            let by_tables = odds.by_tables(word);
            let expected = by_language_model.map_or(by_tables, |own| blended(by_tables, own));
            odds.with_counts(word, &self.text, expected)
        });
        // A word of no weight must not rule out every path through it.
        probability.max(f32::MIN_POSITIVE.into()) * self.likelihood
    }
}

impl Knowledge {
    /// The readings of each word, the present one first. The settled words of the context come
    /// before the slots, with one reading each.
    pub(super) fn lattice(
        self: &Arc<Self>,
        context: Context,
        window: &[Slot],
    ) -> Vec<Vec<Reading>> {
        let settled = |text| vec![Reading::new(self, None, text)];
        let mut columns: Vec<_> = context.words.into_iter().map(settled).collect();
        for slot in window {
            let present = self.dictionary.layout().folded(&slot.word);
            let last_two = columns[columns.len().saturating_sub(2)..].iter();
            let before: Vec<_> = last_two.map(|column| &column[0]).collect();
            let mut column =
                if slot.is_fixed { vec![] } else { self.readings(slot, &present, &before) };
            match column.iter().position(|reading| reading.is_present) {
                Some(at) => column[..=at].rotate_right(1),
                None => column.insert(0, self.as_it_stands(slot, &present)),
            }
            columns.push(column);
        }
        columns
    }

    /// The odds after some readings. The search trusts the learned counts sooner where there are no
    /// tables, and the candidates do not.
    pub(super) fn odds_after_path(self: &Arc<Self>, path: &[&Reading], is_search: bool) -> Odds {
        let last_two = path[path.len().saturating_sub(2)..].iter();
        let before: Vec<_> = last_two.map(|reading| (reading.tokens, &*reading.text)).collect();
        let is_bare = is_search && self.dictionary.model.is_none();
        self.odds_after(&before, if is_bare { Smoothing::SLIGHT } else { Smoothing::USUAL })
    }

    /// The likeliest words on a slot's keys after the present words, and then those one slip away.
    /// The spellings of one word, such as `bill` and `Bill`, stand together under the likeliest.
    fn readings(self: &Arc<Self>, slot: &Slot, present: &str, before: &[&Reading]) -> Vec<Reading> {
        let (dictionary, keys) = (&self.dictionary, &slot.keys);
        let [shown, searched] =
            [false, true].map(|is_search| self.odds_after_path(before, is_search));
        let (elided, compounds) = (dictionary.elided(keys), dictionary.compounds(keys));
        let mut words = shown.whole_words(dictionary.place(keys), [&elided, &compounds]);
        words.truncate(MAX_WHOLE_WORDS);
        // Weights alone are no reason to doubt keys that spell a word, and nothing outweighs a habit.
        let may_doubt = |first: &Word| shown.knows_context() && shown.chosen_since(first).is_none();
        if self.is_correcting && words.first().is_none_or(|first| may_doubt(&first.word)) {
            let slipped = cached(&self.slips, keys.clone(), || {
                let mut words = slipped_words(dictionary, keys);
                likeliest_first(&mut words, |&(id, slip)| slip * dictionary.weight(id) as f64);
                words[..words.len().min(MAX_WEIGHED_SLIPS)].to_vec()
            });
            words.extend(shown.corrections(&slipped, SLIP, MAX_SLIPPED_WORDS));
        }

        let mut found = Vec::<(String, f64, Reading)>::new();
        for ranked in words {
            let (text, is_correction) = (self.text(&ranked.word), ranked.slip.is_some());
            let odds = if is_correction { shown.of(&ranked.word) } else { ranked.odds };
            let likelihood = ranked.slip.map_or(1.0, |slip| SLIP * slip);
            let folded = dictionary.layout().folded(&text);
            if let Some((_, best, first)) = found.iter_mut().find(|other| other.0 == folded) {
                first.likelihood += likelihood * (odds / *best).min(1.0);
            } else {
                let (is_present, new) =
                    (folded == present, Reading::new(self, Some(ranked.word), text));
                found.push((
                    folded,
                    odds,
                    Reading { likelihood, is_present, is_correction, ..new },
                ));
            }
        }
        let kept = found.into_iter().filter_map(|(_, odds, mut reading)| {
            let word =
                reading.word.as_ref().filter(|word| reading.is_present || !self.is_slur(word))?;
            // After the present words the readings rank as the candidates did, habits and all, so
            // that only new evidence changes a word.
            let in_search = searched.with_counts(word, &reading.text, searched.by_tables(word));
            reading.likelihood *= if in_search > 0.0 { odds / in_search } else { 1.0 };
            Some(reading)
        });
        kept.collect()
    }

    /// The reading of a slot that is fixed, or whose word is not among the likeliest.
    fn as_it_stands(&self, slot: &Slot, folded: &str) -> Reading {
        let (dictionary, layout) = (&self.dictionary, self.dictionary.layout());
        let keys = layout.keys_of(&slot.word).unwrap_or_default();
        let is_same = |text: &str| layout.folded(text) == folded;
        let listed =
            dictionary.exact(dictionary.place(&keys)).filter(|&id| is_same(&dictionary.text(id)));
        let word = listed.max_by_key(|&id| dictionary.weight(id)).map(Word::Listed).or_else(|| {
            let mut joined =
                dictionary.elided(&keys).into_iter().chain(dictionary.compounds(&keys));
            joined.find(|joined| joined.is_whole && is_same(&joined.text)).map(Word::Joined)
        });
        let text = word.as_ref().map_or_else(|| slot.word.clone(), |word| self.text(word));
        let is_correction = keys != slot.keys;
        let likelihood = if is_correction { SLIP } else { 1.0 };
        Reading { likelihood, is_correction, ..Reading::new(self, word, text) }
    }
}
