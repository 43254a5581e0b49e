//! What the model expects after some words, in the ids of the dictionary in use.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use super::network::State;
use super::tables::{Follower, STEPS_PER_BIT, term};
use super::{Counted, Model, Traits};
use crate::dictionary::{Dictionary, WordId};
use crate::keypad::Key;

/// How many of a context's counted followers are weighed for a suggestion.
const FOLLOWER_POOL: usize = 12;

/// For a word that the model does not know. Most words are less likely than their weight in any
/// one context, since a few are far likelier.
const UNKNOWN_LIFT: f32 = 0.5;

static PROBABILITY_OF_COST: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|cost| (-(cost as f32) / STEPS_PER_BIT).exp2()));

/// The model's view of one place in a sentence. It is meant for the dictionary that it was made
/// for, which may hold more than the built-in words.
#[derive(Clone)]
pub(crate) struct Forecast {
    model: &'static Model,
    state: State,
    /// After both words, then after the last alone.
    counted: [Option<Counted<'static>>; 2],
}

impl Forecast {
    /// `before` is the last two words of the sentence in lower case, or all if it has fewer.
    /// `None` if the dictionary holds no built-in words.
    pub(crate) fn new(dictionary: &Dictionary, before: &[String]) -> Option<Forecast> {
        let model = Model::of(dictionary.builtin_language()?);
        let mut known = before.iter().rev().map(|word| model.traits_of_text(word));
        let [last, earlier] = [(); 2].map(|()| known.next().unwrap_or(model.sentence_start()));
        let pair = last.term.and_then(|last| model.counted(None, last));
        let triple = earlier.term.zip(last.term).and_then(|(u, v)| model.counted(Some(u), v));
        let state = State::new(&model.tables, [earlier.vector, last.vector]);
        Some(Forecast { model, state, counted: [triple, pair] })
    }

    /// How many times likelier than by its weight a word is here.
    pub(crate) fn lift(&self, dictionary: &Dictionary, id: WordId) -> f32 {
        match translate(id, dictionary, &self.model.words) {
            Some(id) => self.lift_of(self.model.traits(id)),
            None => UNKNOWN_LIFT,
        }
    }

    /// Up to `count` of the likeliest built-in words that are longer than the keys and start
    /// with them, in no order.
    pub(crate) fn likeliest(
        &self,
        dictionary: &Dictionary,
        keys: &[Key],
        count: usize,
    ) -> Vec<WordId> {
        let (model, words) = (self.model, &self.model.words);
        if words.layout().name() != dictionary.layout().name() {
            return Vec::new();
        }
        let ids = words.longer_than(words.place(keys));
        let terms = model.terms_among(&ids);
        let counted = self.counted.map(|counted| Some(counted?.among(&terms)));
        let mut pool = model.heavy_among(ids);
        pool.extend(
            counted.iter().flatten().flat_map(Counted::commonest).map(|t| model.word_of(t)),
        );
        pool.sort_unstable();
        pool.dedup();

        let narrowed = Forecast { counted, ..self.clone() };
        let score = |id| (words.weight(id) as u64 as f32 * narrowed.lift_of(model.traits(id)), id);
        let mut scored: Vec<_> = pool.into_iter().map(score).collect();
        if scored.len() > count {
            scored.select_nth_unstable_by(count, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            scored.truncate(count);
        }
        scored.into_iter().filter_map(|(_, id)| translate(id, words, dictionary)).collect()
    }

    #[inline]
    fn lift_of(&self, word: Traits) -> f32 {
        let tables = &self.model.tables;
        let by_network = self.state.lift(tables, word.vector);
        let mut lift = by_network;
        for counted in self.counted.iter().rev().flatten() {
            lift *= probability(counted.rest);
            if let Some((term, extra)) = word.term.and_then(|t| Some((t, counted.extra(t)?))) {
                let weight = tables.terms.get(term, term::WEIGHT).max(1) as f32;
                lift += extra * self.model.total_weight / weight;
            }
        }
        lift + self.model.network_share * (by_network - lift)
    }
}

impl Counted<'_> {
    fn among(self, terms: &Range<usize>) -> Self {
        let first = |term| self.followers.partition_point(|follower| term_of(follower) < term);
        Counted { followers: &self.followers[first(terms.start)..first(terms.end)], ..self }
    }

    #[inline]
    fn extra(&self, term: usize) -> Option<f32> {
        let at = self.followers.binary_search_by_key(&term, term_of).ok()?;
        Some(probability(self.followers[at][2]))
    }

    /// The terms of about [`FOLLOWER_POOL`] followers, those of least cost.
    fn commonest(&self) -> impl Iterator<Item = usize> + use<'_> {
        let mut counts = [0_u16; 256];
        self.followers.iter().for_each(|follower| counts[usize::from(follower[2])] += 1);
        let mut total = 0;
        let dearest = counts.iter().position(|&count| {
            total += usize::from(count);
            total >= FOLLOWER_POOL.min(self.followers.len())
        });
        let cheap =
            self.followers.iter().filter(move |follower| Some(follower[2].into()) <= dearest);
        cheap.take(4 * FOLLOWER_POOL).map(term_of)
    }
}

#[inline]
fn term_of(follower: &Follower) -> usize {
    u16::from_le_bytes([follower[0], follower[1]]).into()
}

#[inline]
fn probability(cost: u8) -> f32 {
    PROBABILITY_OF_COST[usize::from(cost)]
}

/// The id in `to` of the same spelling, unless it is missing or hidden there.
fn translate(id: WordId, from: &Dictionary, to: &Dictionary) -> Option<WordId> {
    if from.is_only_builtin() && to.is_only_builtin() {
        return (!from.is_own(id) && !to.is_hidden(id)).then_some(id);
    }
    to.find(&from.text(id))
}

impl fmt::Debug for Forecast {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Forecast({})", self.model.words.layout().name())
    }
}
