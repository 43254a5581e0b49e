//! The kind of model that English and Russian have. Counted triples correct counted pairs, which
//! correct a small neural network:
//!
//! ```text
//! network = prior(word) × lift(u v word)
//! counted = extra(u v word) + rest(u v) × (extra(v word) + rest(v) × network)
//! ```
//!
//! The probability of the word after `u v` is a fixed mixture of the two. The end of a sentence is
//! predicted as one more word.

use std::ops::Range;
use std::sync::LazyLock;

use super::network::Activation;
use super::tables::{TIERS, Tables, WIDTH};
use super::token::Token;
use crate::dictionary::index::{Table, WordId, partition_point, split_sections};
use crate::dictionary::word_set::WordSet;

/// The fewest heavy words that are weighed for a suggestion, where the keys leave that many.
const HEAVY_POOL: usize = 48;
/// How many of a context's counted followers are weighed for a suggestion.
const FOLLOWER_POOL: usize = 12;

/// A probability is stored as one byte, its cost: -log2 of it, in this many steps to the bit.
const STEPS_PER_BIT: f32 = 4.0;

static PROBABILITY_OF_COST: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|cost| (-(cost as f32) / STEPS_PER_BIT).exp2()));

/// Columns of [`Tables::terms`].
mod term {
    /// The heaviest spelling.
    pub(super) const WORD: usize = 0;
    /// Of all spellings together.
    pub(super) const WEIGHT: usize = 1;
    pub(super) const VECTOR: usize = 2;
    /// Of the contexts that end in this term.
    pub(super) const FIRST_CONTEXT: usize = 3;
}

/// Columns of [`Tables::contexts`].
mod context {
    /// Zero for a context of one word, else one more than the term before that word.
    pub(super) const EARLIER: usize = 0;
    /// The cost of the probability that is left to the shorter context.
    pub(super) const REST: usize = 1;
    pub(super) const FIRST_FOLLOWER: usize = 2;
}

/// Rows of [`Tables::shares`].
mod share {
    /// Of each probability, what comes from the network alone.
    pub(super) const NETWORK: usize = 0;
    /// Of a text, what is the ends of its sentences.
    pub(super) const END: usize = 1;
}

/// A term seen after a context, and the cost of the probability that this adds.
type Follower = [u8; 3];

impl Tables {
    /// Takes what the build script wrote, so the bytes are trusted.
    pub(crate) fn from_static(bytes: &'static [u8]) -> Tables {
        let [slots, terms, contexts, followers, tiers, vectors, first, second, probes, share] =
            split_sections(bytes);
        Tables {
            slots: Table::from_bytes(slots),
            terms: Table::from_bytes(terms),
            contexts: Table::from_bytes(contexts),
            followers,
            tiers: Table::from_bytes(tiers),
            vectors,
            first_layer: first,
            second_layer: second,
            probes: Table::from_bytes(probes),
            shares: Table::from_bytes(share),
        }
    }
}

pub(super) struct Neural {
    tables: Tables,
    /// Turns a weight into a prior, which leaves room for the end of a sentence.
    prior_per_weight: f32,
    end_prior: f32,
    network_share: f32,
}

#[derive(Clone)]
pub(super) struct State {
    activation: Activation,
    /// After the last word alone, then after both.
    counts: [Option<Counts>; 2],
}

/// What was counted after one context.
#[derive(Clone)]
struct Counts {
    followers: Range<usize>,
    rest: f32,
}

/// What the model knows a word by.
#[derive(Clone, Copy)]
struct Features {
    term: Option<usize>,
    vector: usize,
}

impl Neural {
    pub(super) fn new(words: &WordSet, tables: Tables) -> Neural {
        let [network_share, end_prior] =
            [share::NETWORK, share::END].map(|row| tables.shares.get(row, 0) as f32 / 100.0);
        let prior_per_weight = (1.0 - end_prior) / words.total_weight(words.root()).max(1) as f32;
        Neural { tables, prior_per_weight, end_prior, network_share }
    }

    pub(super) fn state(&self, before: [Token; 2]) -> State {
        let [earlier, last] = before.map(|token| match token {
            Token::Start => self.boundary(),
            Token::Word(id) => self.features(id),
            Token::Unknown => {
                Features { term: None, ..self.features_of_term(self.term_count() + 1) }
            }
        });
        let pair = last.term.and_then(|last| self.counts(None, last));
        let triple = earlier.term.zip(last.term).and_then(|(u, v)| self.counts(Some(u), v));
        let activation = Activation::new(&self.tables, [earlier.vector, last.vector]);
        State { activation, counts: [pair, triple] }
    }

    #[inline]
    pub(super) fn probability(&self, words: &WordSet, state: &State, id: WordId) -> f32 {
        let (word, weight) = (self.features(id), words.weight(id) as u64 as f32);
        // The spellings of a term share its counts by their weights.
        let part = |term| weight / self.tables.terms.get(term, term::WEIGHT).max(1) as f32;
        self.mixed(state, word, weight * self.prior_per_weight, word.term.map_or(0.0, part))
    }

    pub(super) fn end(&self, state: &State) -> f32 {
        self.mixed(state, self.boundary(), self.end_prior, 1.0)
    }

    pub(super) fn contenders(&self, state: &State, among: Range<WordId>) -> Vec<WordId> {
        let first = |id| partition_point(0..self.term_count(), |term| self.word_of(term) < id);
        let terms = [among.start, among.end].map(first);
        let mut pool = self.heavy_among(among);
        for followers in state.counts.iter().flatten().map(|counts| self.followers(counts)) {
            let [start, end] = terms.map(|term| followers.partition_point(|f| term_of(f) < term));
            let fitting = followers.get(start..end).unwrap_or_default();
            pool.extend(commonest(fitting).map(|term| self.word_of(term)));
        }
        pool
    }

    #[inline]
    fn mixed(&self, state: &State, word: Features, prior: f32, part_of_term: f32) -> f32 {
        let by_network = prior * state.activation.lift(&self.tables, word.vector);
        let by_counts = state.counts.iter().flatten().fold(by_network, |shorter, counts| {
            let followers = self.followers(counts);
            let at = word.term.and_then(|term| followers.binary_search_by_key(&term, term_of).ok());
            let extra = at.map_or(0.0, |at| probability_of(followers[at][2]));
            extra * part_of_term + counts.rest * shorter
        });
        by_counts + self.network_share * (by_network - by_counts)
    }

    #[inline]
    fn features(&self, id: WordId) -> Features {
        let slot = self.tables.slots.get(id, 0);
        match slot.checked_sub(self.tables.terms.len()) {
            Some(from_end) => Features { term: None, vector: self.vector_count() - from_end },
            None => self.features_of_term(slot),
        }
    }

    fn features_of_term(&self, term: usize) -> Features {
        Features { term: Some(term), vector: self.tables.terms.get(term, term::VECTOR) }
    }

    /// The start of a sentence as context, and its end as the word predicted.
    fn boundary(&self) -> Features {
        self.features_of_term(self.term_count())
    }

    fn vector_count(&self) -> usize {
        self.tables.vectors.len() / (2 * WIDTH)
    }

    fn term_count(&self) -> usize {
        self.tables.terms.len() - 2
    }

    fn word_of(&self, term: usize) -> WordId {
        self.tables.terms.get(term, term::WORD)
    }

    /// What was counted after `last`, alone or with the term before it.
    fn counts(&self, earlier: Option<usize>, last: usize) -> Option<Counts> {
        let Tables { terms, contexts, .. } = &self.tables;
        let rows = terms.get(last, term::FIRST_CONTEXT)..terms.get(last + 1, term::FIRST_CONTEXT);
        let wanted = earlier.map_or(0, |term| term + 1);
        let row = partition_point(rows.clone(), |row| contexts.get(row, context::EARLIER) < wanted);
        (rows.contains(&row) && contexts.get(row, context::EARLIER) == wanted).then(|| {
            let first = |row| contexts.get(row, context::FIRST_FOLLOWER);
            let rest = probability_of(contexts.get(row, context::REST) as u8);
            Counts { followers: first(row)..first(row + 1), rest }
        })
    }

    #[inline]
    fn followers(&self, counts: &Counts) -> &[Follower] {
        &self.tables.followers.as_chunks().0[counts.followers.clone()]
    }

    /// The heaviest of some words: all of them, or one to about three times [`HEAVY_POOL`].
    fn heavy_among(&self, ids: Range<WordId>) -> Vec<WordId> {
        if ids.len() <= 4 * HEAVY_POOL {
            return ids.collect();
        }
        let word = |row| self.tables.tiers.get(row, 0);
        let (mut rows, mut tier) = (0..0, 0..0);
        for size in TIERS {
            tier = tier.end..tier.end + size;
            let first = |id| partition_point(tier.clone(), |row| word(row) < id);
            rows = first(ids.start)..first(ids.end);
            if rows.len() >= HEAVY_POOL {
                break;
            }
        }
        rows.map(word).collect()
    }
}

/// The terms of about [`FOLLOWER_POOL`] followers, those of least cost.
fn commonest(followers: &[Follower]) -> impl Iterator<Item = usize> {
    let mut counts = [0_usize; 256];
    followers.iter().for_each(|follower| counts[usize::from(follower[2])] += 1);
    let mut total = 0;
    let max_cost = counts.iter().position(|&count| {
        total += count;
        total >= FOLLOWER_POOL.min(followers.len())
    });
    let cheap = followers.iter().filter(move |follower| Some(follower[2].into()) <= max_cost);
    cheap.take(4 * FOLLOWER_POOL).map(term_of)
}

#[inline]
fn term_of(follower: &Follower) -> usize {
    u16::from_le_bytes([follower[0], follower[1]]).into()
}

#[inline]
fn probability_of(cost: u8) -> f32 {
    PROBABILITY_OF_COST[usize::from(cost)]
}
