//! The readings that each word of a window may have, and what they score after other words.

use super::alternatives::{Alternative, SLIP, alternatives};
use super::window::Slot;
use crate::dictionary::Token;
use crate::engine::context::Context;
use crate::engine::smart::odds::{ContextOdds, Odds, Sources, blended};
use crate::engine::smart::user_counts::Smoothing;
use crate::engine::smart::word::{Word, followed_by, tokens_of_text};
use crate::keypad::Layout;

/// The probability of letters that are no word of the dictionary, such as the start of one. They
/// give way to a word one slip away unless that word is rarer than one in a million there.
const UNKNOWN_WORD: f64 = 1e-6 * SLIP;

/// The two words before a word, as positions in [`Lattice::entries`]. `None` lies before the start
/// of the sentence.
pub(super) type History = [Option<usize>; 2];

struct Entry {
    /// `None` if the dictionary lacks it, or if it is only context.
    word: Option<Word>,
    tokens: (Option<Token>, Token),
    text: String,
}

/// One thing that a slot's keys may have meant.
pub(super) struct Reading {
    pub(super) entry: usize,
    likelihood: f64,
    pub(super) is_present: bool,
    pub(super) is_correction: bool,
}

pub(super) struct Lattice<'a> {
    sources: Sources<'a>,
    entries: Vec<Entry>,
    /// The settled words before the window.
    pub(super) opening: History,
    /// For each slot its readings, the present one first.
    pub(super) columns: Vec<Vec<Reading>>,
}

impl<'a> Lattice<'a> {
    pub(super) fn new(sources: Sources<'a>, context: &Context, window: &[Slot]) -> Lattice<'a> {
        let (entries, columns, opening) = (Vec::new(), Vec::new(), [None; 2]);
        let mut lattice = Lattice { sources, entries, opening, columns };
        for text in &context.words {
            lattice.opening = [lattice.opening[1], Some(lattice.add(None, text.clone()))];
        }
        let mut history = lattice.opening;
        for slot in window {
            let column = lattice.column(slot, history);
            history = [history[1], Some(column[0].entry)];
            lattice.columns.push(column);
        }
        lattice
    }

    pub(super) fn layout(&self) -> &Layout {
        self.sources.dictionary.layout()
    }

    pub(super) fn text(&self, reading: &Reading) -> String {
        self.entries[reading.entry].text.clone()
    }

    pub(super) fn context_odds(&self, history: History) -> ContextOdds {
        let has_model = self.sources.dictionary.model().is_some();
        self.context_odds_with(
            history,
            if has_model { Smoothing::USUAL } else { Smoothing::SLIGHT },
        )
    }

    fn context_odds_with(&self, history: History, smoothing: Smoothing) -> ContextOdds {
        let entries = || history.into_iter().flatten().map(|at| &self.entries[at]);
        let tokens = entries().map(|entry| entry.tokens).fold([Token::Start; 2], followed_by);
        let before = || entries().map(|entry| entry.text.to_lowercase()).collect();
        let forecast = self.sources.cache.forecast(self.sources.dictionary, tokens);
        ContextOdds::new(self.sources.dictionary, self.sources.learned, forecast, smoothing, before)
    }

    /// The probability that the reading comes next and is typed with its slot's keys.
    pub(super) fn score(
        &self,
        context_odds: &ContextOdds,
        reading: &Reading,
        by_language_model: Option<f64>,
    ) -> f64 {
        let (Entry { word, text, tokens }, odds) =
            (&self.entries[reading.entry], self.odds(context_odds));
        // A language model would take any of the user's own words for a mistake.
        let by_language_model = by_language_model.filter(|_| tokens.1 != Token::Unknown);
        let known = word.as_ref().map(|word| {
            let by_tables = odds.by_tables(word);
            odds.with_counts(
                word,
                text,
                by_language_model.map_or(by_tables, |own| blended(by_tables, own)),
            )
        });
        // A word of no weight must not rule out every path through it.
        known.unwrap_or(UNKNOWN_WORD).max(f32::MIN_POSITIVE.into()) * reading.likelihood
    }

    fn odds<'b>(&'b self, context_odds: &'b ContextOdds) -> Odds<'b> {
        Odds { dictionary: self.sources.dictionary, learned: self.sources.learned, context_odds }
    }

    fn add(&mut self, word: Option<Word>, text: String) -> usize {
        let tokens = match &word {
            Some(word) => word.tokens(self.sources.dictionary),
            None => tokens_of_text(self.sources.dictionary, &text),
        };
        self.entries.push(Entry { word, tokens, text });
        self.entries.len() - 1
    }

    /// The readings of a slot. Which are kept depends on the present words before it.
    fn column(&mut self, slot: &Slot, history: History) -> Vec<Reading> {
        let (dictionary, layout) = (self.sources.dictionary, self.sources.dictionary.layout());
        let (present, mut column) = (layout.folded(&slot.word), Vec::new());
        if !slot.is_fixed {
            let shown = self.context_odds_with(history, Smoothing::USUAL);
            let found = alternatives(self.sources, self.odds(&shown), &slot.keys);
            let searched = self.context_odds(history);
            for Alternative { word, text, likelihood, is_correction, odds } in found {
                // After the present words the readings rank as the candidates did, habits and
                // all, so that only new evidence changes a word.
                let in_search = self.odds(&searched).with_counts(
                    &word,
                    &text,
                    self.odds(&searched).by_tables(&word),
                );
                let likelihood = likelihood * if in_search > 0.0 { odds / in_search } else { 1.0 };
                let is_present = layout.folded(&text) == present;
                if is_present || !word.is_slur(dictionary) {
                    let entry = self.add(Some(word), text);
                    column.push(Reading { entry, likelihood, is_present, is_correction });
                }
            }
        }
        if !column.iter().any(|reading| reading.is_present) {
            column.push(self.as_it_stands(slot, &present));
        }
        column.sort_by_key(|reading| !reading.is_present);
        column
    }

    /// The reading of a slot that is fixed, or whose word is not among the likeliest.
    fn as_it_stands(&mut self, slot: &Slot, folded: &str) -> Reading {
        let (dictionary, layout) = (self.sources.dictionary, self.sources.dictionary.layout());
        let keys = layout.keys_of(&slot.word).unwrap_or_default();
        let is_same = |word: &Word| layout.folded(&word.text(dictionary)) == folded;
        let listed = dictionary.exact(dictionary.place(&keys)).into_ids();
        let listed = listed.filter(|&id| is_same(&Word::Listed(id)));
        let word = listed.max_by_key(|&id| dictionary.weight(id)).map(Word::Listed).or_else(|| {
            let joined = dictionary.elided(&keys).into_iter().chain(dictionary.compounds(&keys));
            joined.filter(|joined| joined.is_whole).map(Word::Joined).find(is_same)
        });
        let text = word.as_ref().map_or_else(|| slot.word.clone(), |word| word.text(dictionary));
        let is_correction = keys != slot.keys;
        let likelihood = if is_correction { SLIP } else { 1.0 };
        Reading { entry: self.add(word, text), likelihood, is_present: true, is_correction }
    }
}
