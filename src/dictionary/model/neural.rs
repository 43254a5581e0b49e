//! The kind of model that English and Russian have. Counted triples correct counted pairs, which
//! correct a small neural network:
//!
//! ```text
//! network = prior(word) × lift(u v word)
//! counted = extra(u v word) + rest(u v) × (extra(v word) + rest(v) × network)
//! ```
//!
//! The probability of the word after `u v` is a fixed mixture of the two. The end of a sentence is
//! predicted as one more word. The network says how much two words favour a third, seen together or
//! not. It is what knows that `с новым` wants a masculine or neuter noun in the instrumental.
//!
//! A *term* is one of the common words, whatever its spelling. Terms are numbered in the order of
//! their keys, like the index's words, so those under some keys are one range in every table.

use std::ops::Range;
use std::sync::Arc;

use super::trained::{TERMS, TIERS, WIDTH};
use super::{Kind, Model, State, Token};
use crate::dictionary::index::table::{Bytes, Table};
use crate::dictionary::index::words::{WordId, rows_within};
use crate::dictionary::word_set::WordSet;

/// The fewest heavy words that are weighed for a suggestion, where the keys leave that many.
const HEAVY_POOL: usize = 48;
/// How many of a context's counted followers are weighed for a suggestion.
const FOLLOWER_POOL: usize = 12;

/// A probability is stored as one byte, its cost: -log2 of it, in this many steps to the bit.
const STEPS_PER_BIT: f32 = 4.0;

/// Columns of [`Neural::terms`].
mod term {
    /// The heaviest spelling, and its weight.
    pub(super) const WORD: usize = 0;
    pub(super) const WORD_WEIGHT: usize = 1;
    /// Of all spellings together.
    pub(super) const WEIGHT: usize = 2;
    pub(super) const VECTOR: usize = 3;
    /// Of the contexts that end in this term.
    pub(super) const FIRST_CONTEXT: usize = 4;
}

/// Columns of [`Neural::contexts`].
mod context {
    /// Zero for a context of one word, else one more than the term before that word.
    pub(super) const EARLIER: usize = 0;
    /// The cost of the probability that is left to the shorter context.
    pub(super) const REST: usize = 1;
    pub(super) const FIRST_FOLLOWER: usize = 2;
}

/// A term seen after a context, high byte first, and the cost of the probability that this adds.
type Follower = [u8; 3];

struct Neural {
    words: WordSet,
    /// For each spelling of the index: its term, or for a rare word `terms.len` plus how far
    /// from the end its vector is. Rare words share the last vectors, so this fits two bytes.
    slots: Table,
    /// Then a row for the boundary of a sentence, and one that closes the ranges and names the
    /// vector of an unknown word.
    terms: Table,
    /// By last term, then earlier term. A last row closes the ranges.
    contexts: Table,
    /// The heaviest terms in order, once for each of [`TIERS`].
    tiers: Table,
    /// By context, then term.
    followers: Bytes,
    /// For each word, [`WIDTH`] signed bytes as context and as many as the word predicted.
    vectors: Bytes,
    /// For each input of a layer, and then for the bias, a row of little-endian floats.
    layers: [Bytes; 2],
    /// Vectors of words drawn evenly by weight, whose mean lift stands in for that of all words.
    probes: Bytes,
    /// Of each probability, what comes from the network alone.
    network_share: f32,
    /// Of a text, what is the ends of its sentences.
    end_prior: f32,
    /// Turns a weight into a prior, which leaves room for the end of a sentence.
    prior_per_weight: f32,
    probability_of_cost: [f32; 256],
}

/// Takes what `trained::lay_out` gave for the same words, so the bytes are trusted.
pub(crate) fn open(
    words: &WordSet,
    [slots, terms, contexts, tiers, rest @ ..]: [Table; 10],
) -> Arc<Model> {
    let [followers, vectors, first_layer, second_layer, probes, percents] = rest.map(|t| t.bytes);
    let share = |at: usize| percents.get(at).map_or(0.0, |&percent| f32::from(percent) / 100.0);
    let model = Neural {
        words: words.clone(),
        slots,
        terms,
        contexts,
        tiers,
        followers,
        vectors,
        layers: [first_layer, second_layer],
        probes,
        network_share: share(0),
        end_prior: share(1),
        prior_per_weight: (1.0 - share(1)) / words.total_weight(words.root()).max(1) as f32,
        probability_of_cost: std::array::from_fn(|cost| (-(cost as f32) / STEPS_PER_BIT).exp2()),
    };
    Model::new(words, Arc::new(model))
}

impl Neural {
    /// What the model knows a word by: its term, if it has one, and the row of its vectors.
    fn features(&self, token: Token) -> (Option<usize>, usize) {
        let of_term = |term| (Some(term), self.terms.get(term, term::VECTOR));
        match token {
            // The start of a sentence as context, and its end as the word predicted.
            Token::Start => of_term(TERMS),
            Token::Unknown => (None, of_term(TERMS + 1).1),
            Token::Word(id) => match self.slots.get(id, 0) {
                term if term < self.terms.len => of_term(term),
                slot => (None, self.vectors.len() / (2 * WIDTH) - (slot - self.terms.len)),
            },
        }
    }

    /// What was counted after `last`. `earlier` is as in [`context::EARLIER`].
    fn counts(&self, earlier: usize, last: usize) -> Option<(Range<usize>, f32)> {
        let Neural { terms, contexts, .. } = self;
        let rows = terms.get(last, term::FIRST_CONTEXT)..terms.get(last + 1, term::FIRST_CONTEXT);
        let earlier_in = |row| contexts.get(row, context::EARLIER);
        let row = rows_within(rows, earlier_in, earlier..earlier + 1).next()?;
        let first = |row| contexts.get(row, context::FIRST_FOLLOWER);
        let rest = self.probability_of_cost[usize::from(contexts.get(row, context::REST) as u8)];
        Some((first(row)..first(row + 1), rest))
    }

    /// The heaviest of some terms: one to about three times [`HEAVY_POOL`], if there are as many.
    fn heavy_among(&self, terms: &Range<usize>) -> impl Iterator<Item = usize> {
        let (mut rows, mut tier) = (0..0, 0..0);
        for size in TIERS {
            tier = tier.end..tier.end + size;
            rows = rows_within(tier.clone(), |row| self.tiers.get(row, 0), terms.clone());
            if rows.len() >= HEAVY_POOL {
                break;
            }
        }
        rows.map(|row| self.tiers.get(row, 0))
    }
}

impl Kind for Neural {
    fn state(self: Arc<Self>, before: [Token; 2]) -> Box<dyn State> {
        let [(earlier, first), (last, second)] = before.map(|token| self.features(token));
        let pair = last.and_then(|last| self.counts(0, last));
        let triple = earlier.zip(last).and_then(|(earlier, last)| self.counts(earlier + 1, last));

        let vectors = self.vectors.as_chunks::<WIDTH>().0;
        let inputs =
            [vectors[2 * first], vectors[2 * second]].map(|v| v.map(|x| f32::from(x as i8)));
        let mut hidden = layer(&self.layers[0], inputs.as_flattened());
        hidden.iter_mut().for_each(|value| *value = value.max(0.0));
        let outputs = layer(&self.layers[1], &hidden);
        let largest = outputs.iter().fold(f32::MIN_POSITIVE, |most, value| value.abs().max(most));
        let scale = largest / f32::from(i16::MAX);
        let outputs = std::array::from_fn(|at| (outputs[at] / scale) as i16);

        let counts = [pair, triple].map(|counts| counts.unwrap_or((0..0, 1.0)));
        let state = NeuralState { model: self, counts, outputs, scale, mean_lift: 1.0 };
        let probes = state.model.probes.as_chunks().0;
        let total: f32 = probes.iter().map(|probe| state.lift(probe)).sum();
        Box::new(NeuralState { mean_lift: total / probes.len() as f32, ..state })
    }
}

fn layer(weights: &[u8], inputs: &[f32]) -> Vec<f32> {
    let (weights, _) = weights.as_chunks();
    let mut outputs = vec![0.0; weights.len() / (inputs.len() + 1)];
    for at in 0..=inputs.len() {
        let (input, row) =
            (inputs.get(at).unwrap_or(&1.0), &weights[at * outputs.len()..][..outputs.len()]);
        if *input != 0.0 {
            for (column, &weight) in row.iter().enumerate() {
                outputs[column] += input * f32::from_le_bytes(weight);
            }
        }
    }
    outputs
}

struct NeuralState {
    model: Arc<Neural>,
    /// After the last word alone, then after both: the followers, and the probability left over.
    counts: [(Range<usize>, f32); 2],
    /// The network's, scaled to whole numbers, whose products add up several times faster.
    outputs: [i16; WIDTH],
    scale: f32,
    /// It makes the probabilities add up to one.
    mean_lift: f32,
}

impl NeuralState {
    /// How many times likelier than usual a word with this vector is.
    #[inline]
    fn lift(&self, vector: &[u8; WIDTH]) -> f32 {
        let mut score = 0;
        for (at, &byte) in vector.iter().enumerate() {
            score += i32::from(self.outputs[at]) * i32::from(byte as i8);
        }
        (score as f32 * self.scale).exp() / self.mean_lift
    }

    fn followers(&self) -> [&[Follower]; 2] {
        [0, 1].map(|at| &self.model.followers.as_chunks().0[self.counts[at].0.clone()])
    }

    /// A word's probability. `weight` is `None` for the end of the sentence, and `followers` may be
    /// any part of the state's that holds the term.
    #[inline]
    fn mix(
        &self,
        word: (Option<usize>, usize),
        weight: Option<f32>,
        followers: [&[Follower]; 2],
    ) -> f32 {
        let (model, (term, vector)) = (&*self.model, word);
        let prior = weight.map_or(model.end_prior, |weight| weight * model.prior_per_weight);
        let by_network = prior * self.lift(&model.vectors.as_chunks().0[2 * vector + 1]);
        let mut by_counts = by_network;
        for (at, followers) in followers.iter().enumerate() {
            by_counts *= self.counts[at].1;
            if let Some(term) = term
                && let Ok(at) = followers.binary_search_by_key(&term, term_of)
            {
                // The spellings of a term share its counts by their weights.
                let all = model.terms.wide(term, term::WEIGHT).max(1) as u64 as f32;
                let extra = model.probability_of_cost[usize::from(followers[at][2])];
                by_counts += extra * weight.map_or(1.0, |weight| weight / all);
            }
        }
        by_counts + model.network_share * (by_network - by_counts)
    }

    fn of_word(&self, id: WordId, followers: [&[Follower]; 2]) -> f32 {
        let weight = self.model.words.weight(id) as u64 as f32;
        self.mix(self.model.features(Token::Word(id)), Some(weight), followers)
    }
}

impl State for NeuralState {
    fn probability(&self, id: WordId) -> f32 {
        self.of_word(id, self.followers())
    }

    fn end(&self) -> f32 {
        self.mix(self.model.features(Token::Start), None, self.followers())
    }

    fn contenders(&self, among: Range<WordId>) -> Vec<(WordId, f32)> {
        let table = &self.model.terms;
        let terms = rows_within(0..TERMS, |term| table.get(term, term::WORD), among.clone());
        let followers = self
            .followers()
            .map(|all| &all[rows_within(0..all.len(), |at| term_of(&all[at]), terms.clone())]);
        let of_term = |term| {
            let weight = table.wide(term, term::WORD_WEIGHT) as u64 as f32;
            let word = (Some(term), table.get(term, term::VECTOR));
            (table.get(term, term::WORD), self.mix(word, Some(weight), followers))
        };
        let mut pool: Vec<_> = match among.len() <= 4 * HEAVY_POOL {
            true => among.map(|id| (id, self.of_word(id, followers))).collect(),
            false => self.model.heavy_among(&terms).map(of_term).collect(),
        };
        followers
            .iter()
            .for_each(|fitting| pool.extend(commonest(fitting).into_iter().map(of_term)));
        pool
    }
}

/// The terms of the [`FOLLOWER_POOL`] followers of least cost, and of some that tie with them.
fn commonest(followers: &[Follower]) -> Vec<usize> {
    // A common word has thousands, so they are gone through once, under a bound that keeps falling.
    let (mut rest, mut cheap) = (followers.iter(), Vec::with_capacity(followers.len().min(256)));
    let (mut counts, mut total, mut max_cost) = ([0_u32; 256], 0, u8::MAX);
    while let Some(follower) = rest.find(|follower| follower[2] <= max_cost) {
        cheap.push(follower);
        counts[usize::from(follower[2])] += 1;
        total += 1;
        while total - counts[usize::from(max_cost)] >= FOLLOWER_POOL as u32 {
            total -= counts[usize::from(max_cost)];
            max_cost -= 1;
        }
    }
    cheap.retain(|follower| follower[2] <= max_cost);
    cheap.into_iter().take(4 * FOLLOWER_POOL).map(term_of).collect()
}

#[inline]
fn term_of(follower: &Follower) -> usize {
    u16::from_be_bytes([follower[0], follower[1]]).into()
}
