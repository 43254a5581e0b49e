//! The readings that each word of a window may have, and what they score after other words.

use super::{Cache, Slot};
use crate::dictionary::{Dictionary, Learned, Token, WordId};
use crate::engine::Context;
use crate::engine::smart::odds::{Odds, Situation, tokens};
use crate::engine::smart::readings::whole_words;
use crate::engine::smart::slurs::is_slur;

/// The most words on a slot's keys that are read, and the most that are one slip away.
const WHOLE_READINGS: usize = 6;
const SLIPPED_READINGS: usize = 6;

/// The probability of hitting a certain key beside the right one.
const SLIP: f64 = 0.004;
/// The probability of letters that are no word of the dictionary, such as the start of one.
const UNKNOWN_WORD: f64 = 1e-8;

/// A position in [`Lattice::words`].
pub(super) type WordIndex = usize;

/// The two words before a word. `None` lies before the start of the sentence.
pub(super) type History = [Option<WordIndex>; 2];

struct Word {
    /// `None` for a word that the dictionary lacks, or that is only context.
    id: Option<WordId>,
    token: Token,
    text: String,
}

/// One thing that a slot's keys may have meant.
pub(super) struct Reading {
    pub(super) word: WordIndex,
    /// How likely the keys are if this was meant, against the keys being pressed as meant.
    pub(super) likelihood: f64,
    pub(super) is_present: bool,
    pub(super) is_correction: bool,
}

pub(super) struct Lattice<'a> {
    dictionary: &'a Dictionary,
    learned: &'a Learned,
    cache: &'a Cache,
    words: Vec<Word>,
    /// The settled words before the window.
    pub(super) opening: History,
    /// For each slot its readings, the present one first.
    pub(super) columns: Vec<Vec<Reading>>,
}

impl<'a> Lattice<'a> {
    pub(super) fn new(
        dictionary: &'a Dictionary,
        learned: &'a Learned,
        cache: &'a Cache,
        context: &Context,
        window: &[Slot],
    ) -> Lattice<'a> {
        let (words, columns) = (Vec::new(), Vec::new());
        let mut lattice =
            Lattice { dictionary, learned, cache, words, opening: [None; 2], columns };
        let tokens = tokens(dictionary, &context.words);
        for (text, token) in context.words.iter().zip(&tokens[2 - context.words.len().min(2)..]) {
            let word = lattice.add(Word { id: None, token: *token, text: text.clone() });
            lattice.opening = [lattice.opening[1], Some(word)];
        }
        let mut history = lattice.opening;
        for slot in window {
            let column = lattice.column(slot, history);
            history = [history[1], Some(column[0].word)];
            lattice.columns.push(column);
        }
        lattice
    }

    pub(super) fn text(&self, reading: &Reading) -> String {
        self.words[reading.word].text.clone()
    }

    pub(super) fn situation(&self, history: History) -> Situation {
        let word = |index: Option<WordIndex>| index.map(|index| &self.words[index]);
        let tokens = history.map(|index| word(index).map_or(Token::Start, |word| word.token));
        let before =
            || history.into_iter().filter_map(word).map(|w| w.text.to_lowercase()).collect();
        let forecast = self.cache.forecast(self.dictionary, tokens);
        Situation::in_search(self.dictionary, self.learned, forecast, before)
    }

    /// The probability that the reading comes next and is typed with its slot's keys.
    pub(super) fn score(&self, situation: &Situation, reading: &Reading) -> f64 {
        let Word { id, text, .. } = &self.words[reading.word];
        let probability = id.map_or(UNKNOWN_WORD, |id| self.odds(situation).of_spelling(id, text));
        probability.max(f64::from(f32::MIN_POSITIVE)) * reading.likelihood
    }

    fn odds<'b>(&'b self, situation: &'b Situation) -> Odds<'b> {
        Odds { dictionary: self.dictionary, learned: self.learned, situation }
    }

    fn add(&mut self, word: Word) -> WordIndex {
        self.words.push(word);
        self.words.len() - 1
    }

    fn reading(&mut self, id: Option<WordId>, text: String, likelihood: f64) -> Reading {
        let token = self.dictionary.model().map_or(Token::Unknown, |model| match id {
            Some(id) => model.token_of(self.dictionary, id),
            None => Token::Unknown,
        });
        let word = self.add(Word { id, token, text });
        Reading { word, likelihood, is_present: false, is_correction: false }
    }

    /// The readings of a slot. Which are kept depends on the present words before it.
    fn column(&mut self, slot: &Slot, history: History) -> Vec<Reading> {
        let (dictionary, layout) = (self.dictionary, self.dictionary.layout());
        let present = layout.folded(&slot.word);
        let rivals = if slot.is_pinned { Vec::new() } else { self.rivals(slot, history) };
        let (mut column, mut spellings) = (Vec::<Reading>::new(), Vec::<(String, f64)>::new());
        for Rival { id, odds, likelihood, is_correction } in rivals {
            let text = dictionary.text(id);
            let folded = layout.folded(&text);
            // The spellings of one word, such as `bill` and `Bill`, stand together as the likeliest.
            if let Some(at) = spellings.iter().position(|known| known.0 == folded) {
                column[at].likelihood += likelihood * (odds / spellings[at].1).min(1.0);
            } else if folded == present || !is_slur(dictionary, id) {
                let reading = self.reading(Some(id), text, likelihood);
                column.push(Reading { is_present: folded == present, is_correction, ..reading });
                spellings.push((folded, odds));
            }
        }
        if !column.iter().any(|reading| reading.is_present) {
            let same = |id: &WordId| layout.folded(&dictionary.text(*id)) == present;
            let own_keys = layout.keys_of(&slot.word).unwrap_or_default();
            let ids = dictionary.exact(dictionary.place(&own_keys)).into_ids();
            let id = ids.filter(same).max_by_key(|&id| dictionary.weight(id));
            let text = id.map_or_else(|| slot.word.clone(), |id| dictionary.text(id));
            let likelihood = if own_keys == slot.keys { 1.0 } else { SLIP };
            column.push(Reading { is_present: true, ..self.reading(id, text, likelihood) });
        }
        column.sort_by_key(|reading| !reading.is_present);
        column
    }

    /// The likeliest words on the keys, and then those one slip away.
    fn rivals(&self, slot: &Slot, history: History) -> Vec<Rival> {
        let situation = self.situation(history);
        let odds = self.odds(&situation);
        let whole = whole_words(odds, self.dictionary.place(&slot.keys));
        let is_habit = whole.first().is_some_and(|&(id, _)| odds.chosen_since(id).is_some());
        // Weights alone are no reason to doubt keys that spell a word.
        let may_have_slipped = whole.is_empty() || situation.knows_context() && !is_habit;

        let mut rivals = Vec::new();
        for (id, ranked_by) in whole.into_iter().take(WHOLE_READINGS) {
            // A word that leads by the writer's habit keeps that lead.
            let likelihood = if is_habit { (ranked_by / odds.of(id)).max(1.0) } else { 1.0 };
            rivals.push(Rival { id, odds: ranked_by, likelihood, is_correction: false });
        }
        if may_have_slipped {
            let slipped = self.cache.slipped(self.dictionary, &slot.keys);
            let rival = |&(id, likelihood): &(WordId, f64)| Rival {
                id,
                odds: odds.of(id),
                likelihood: SLIP * likelihood,
                is_correction: true,
            };
            let mut slipped: Vec<_> = slipped.iter().map(rival).collect();
            slipped.sort_by(|a, b| (b.odds * b.likelihood).total_cmp(&(a.odds * a.likelihood)));
            rivals.extend(slipped.into_iter().take(SLIPPED_READINGS));
        }
        rivals
    }
}

struct Rival {
    id: WordId,
    /// After the present words.
    odds: f64,
    likelihood: f64,
    is_correction: bool,
}
