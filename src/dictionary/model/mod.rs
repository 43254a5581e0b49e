//! The built-in language models: how likely each word is after the two before it.
//!
//! Counted triples correct counted pairs, which correct a small neural network:
//!
//! ```text
//! network = weight(word) × lift(u v word)
//! counted = extra(u v word) + rest(u v) × (extra(v word) + rest(v) × network)
//! ```
//!
//! The probability of the word after `u v` is a fixed mixture of the two.

mod forecast;
mod network;
mod tables;

use std::ops::Range;
use std::sync::OnceLock;

pub(crate) use forecast::Forecast;
use tables::{Follower, TIERS, Tables, WIDTH, context, term};

use super::index::partition_point;
use super::{Dictionary, WordId};
use crate::keypad::Language;

/// The fewest heavy words that are weighed for a suggestion, where the keys leave that many.
const POOL: usize = 48;

struct Model {
    /// The words that the tables speak of.
    words: Dictionary,
    total_weight: f32,
    network_share: f32,
    tables: Tables,
}

/// What the model knows a word by.
#[derive(Clone, Copy)]
struct Traits {
    term: Option<usize>,
    vector: usize,
}

/// The words that were counted after some context.
#[derive(Clone, Copy)]
struct Counted<'a> {
    followers: &'a [Follower],
    rest: u8,
}

impl Model {
    fn of(language: Language) -> &'static Model {
        static MODELS: [OnceLock<Model>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        MODELS[language as usize].get_or_init(|| {
            let words = Dictionary::builtin(language);
            let tables = Tables::from_static(match language {
                Language::English => include_bytes!(concat!(env!("OUT_DIR"), "/en.model")),
                Language::Russian => include_bytes!(concat!(env!("OUT_DIR"), "/ru.model")),
            });
            let network_share = tables.network_share.get(0, 0) as f32 / 100.0;
            let total_weight = words.total_weight(words.root()) as f32;
            Model { words, total_weight, network_share, tables }
        })
    }

    #[inline]
    fn traits(&self, id: WordId) -> Traits {
        let slot = self.tables.slots.get(id, 0);
        match slot.checked_sub(self.tables.terms.len()) {
            Some(from_end) => Traits { term: None, vector: self.vector_count() - from_end },
            None => self.traits_of_term(slot),
        }
    }

    fn traits_of_term(&self, term: usize) -> Traits {
        Traits { term: Some(term), vector: self.tables.terms.get(term, term::VECTOR) }
    }

    fn vector_count(&self) -> usize {
        self.tables.vectors.len() / (2 * WIDTH)
    }

    fn term_count(&self) -> usize {
        self.tables.terms.len() - 2
    }

    fn sentence_start(&self) -> Traits {
        self.traits_of_term(self.term_count())
    }

    /// Takes a word in lower case, with or without the dots of `ё` and other accents.
    fn traits_of_text(&self, word: &str) -> Traits {
        let layout = self.words.layout();
        let place = self.words.place(&layout.keys_of(word).unwrap_or_default());
        let dotless = |text: &str| text.to_lowercase().replace('ё', "е");
        let same = |id: &WordId| dotless(&self.words.text(*id)) == dotless(word);
        let found = self.words.exact(place).into_ids().find(same);
        match found.or_else(|| self.words.spellings(word).next()) {
            Some(id) => self.traits(id),
            None => Traits { term: None, ..self.traits_of_term(self.term_count() + 1) },
        }
    }

    /// What was counted after `last`, alone or with the term before it.
    fn counted(&self, earlier: Option<usize>, last: usize) -> Option<Counted<'_>> {
        let Tables { terms, contexts, followers, .. } = &self.tables;
        let rows = terms.get(last, term::FIRST_CONTEXT)..terms.get(last + 1, term::FIRST_CONTEXT);
        let wanted = earlier.map_or(0, |term| term + 1);
        let row = partition_point(rows.clone(), |row| contexts.get(row, context::EARLIER) < wanted);
        (rows.contains(&row) && contexts.get(row, context::EARLIER) == wanted).then(|| {
            let first = |row| contexts.get(row, context::FIRST_FOLLOWER);
            let followers = &followers.as_chunks().0[first(row)..first(row + 1)];
            Counted { followers, rest: contexts.get(row, context::REST) as u8 }
        })
    }

    fn word_of(&self, term: usize) -> WordId {
        self.tables.terms.get(term, term::WORD)
    }

    fn terms_among(&self, ids: &Range<WordId>) -> Range<usize> {
        let first = |id| partition_point(0..self.term_count(), |term| self.word_of(term) < id);
        first(ids.start)..first(ids.end)
    }

    /// The heaviest of some words: all of them, or between one and about three times [`POOL`].
    fn heavy_among(&self, ids: Range<WordId>) -> Vec<WordId> {
        let word = |row| self.tables.tiers.get(row, 0);
        let mut rows = 0..0;
        let mut tier = 0..0;
        for size in TIERS {
            tier = tier.end..tier.end + size;
            let first = |id| partition_point(tier.clone(), |row| word(row) < id);
            rows = first(ids.start)..first(ids.end);
            if rows.len() >= POOL {
                break;
            }
        }
        if ids.len() <= 4 * POOL { ids.collect() } else { rows.map(word).collect() }
    }
}
