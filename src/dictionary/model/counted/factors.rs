//! Opens the counts, and multiplies their factors.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::OnceLock;

use super::counts::Counts;
use super::endings::Endings;
use crate::dictionary::index::WordId;
use crate::dictionary::leb128::Reader;
use crate::dictionary::model::token::Token;
use crate::dictionary::word_set::WordSet;

/// The prior counts, which the evidence of each table must outweigh.
const OPENING_PRIOR: f32 = 6.0;
const ENDING_AFTER_WORD_PRIOR: f32 = 2.0;
const WORD_AFTER_ENDING_PRIOR: f32 = 6.0;
const PAIR_PRIOR: f32 = 0.7;
const EARLIER_PRIOR: f32 = 3.0;
/// The factors overlap, so their product is damped by these exponents.
const LAST_WORD_TRUST: f32 = 0.8;
const EARLIER_WORD_TRUST: f32 = 0.4;
/// Everyday sentences have about seven words, whatever the text's have.
const END_SHARE: f32 = 0.125;
/// How many words, drawn by weight, stand for all those that were never seen after a context.
const PROBES: usize = 64;
/// The sizes of the lists of heaviest words, in which suggestions are looked for.
const TIERS: [usize; 6] = [48, 192, 768, 3_072, 12_288, 49_152];
/// The fewest heavy words, and the most counted followers, that contend for a suggestion.
const POOL: usize = 24;

/// Words are numbered by their ids. The two numbers after the last id are the sentence's boundary
/// (its start in a row, its end in a column) and any unknown word.
pub(crate) struct Counted {
    endings: Endings,
    pairs: Counts,
    /// Row 0 is the start of a sentence, and row 1 every other place.
    openings: Counts,
    ending_after_word: Counts,
    word_after_ending: Counts,
    /// The ending of the word two places on.
    ending_after_earlier: Counts,
    /// The probability of each word and of the end, without context.
    shares: Vec<f32>,
    probes: Vec<WordId>,
    /// Each is sorted by id.
    tiers: Vec<Vec<WordId>>,
    /// For each last word, the sum that makes its probabilities add up to one.
    totals: Vec<OnceLock<f32>>,
}

#[derive(Clone)]
pub(crate) struct State {
    /// `None` at the start of a sentence.
    earlier: Option<usize>,
    last: usize,
    total: f32,
}

impl Counted {
    /// Takes what [`train`](super::train) gave for the same words, and checks it.
    pub(crate) fn open(bytes: &[u8], words: &WordSet) -> Result<Counted, String> {
        let endings = Endings::of(words);
        let boundary = endings.word_count();
        let (all_words, all_endings) = (boundary + 2, endings.count());
        let mut reader = Reader(bytes);
        let pairs = Counts::read(&mut reader, [all_words, boundary + 1])?;
        let ending_after_earlier = Counts::read(&mut reader, [all_words, all_endings])?;

        let total_weight = words.total_weight(words.root()).max(1) as f32;
        let share = |id| (1.0 - END_SHARE) * words.weight(id) as f32 / total_weight;
        let shares: Vec<_> = (0..boundary).map(share).chain([END_SHARE]).collect();
        Ok(Counted {
            openings: pairs.merged([2, all_words], |last, next| [(last != boundary).into(), next]),
            ending_after_word: pairs
                .merged([all_words, all_endings], |last, next| [last, endings.of_word(next)]),
            word_after_ending: pairs
                .merged([all_endings, all_words], |last, next| [endings.of_word(last), next]),
            probes: probes(&shares),
            tiers: tiers(&shares[..boundary]),
            totals: vec![OnceLock::new(); all_words],
            endings,
            pairs,
            ending_after_earlier,
            shares,
        })
    }

    pub(crate) fn state(&self, words: &WordSet, before: [Token; 2]) -> State {
        let [earlier, last] = before.map(|token| row_of(token, words, self.boundary()));
        let total = *self.totals[last].get_or_init(|| self.total_after(last));
        State { earlier: (last != self.boundary()).then_some(earlier), last, total }
    }

    /// The earlier word's factor averages about one, and is not normalised.
    pub(crate) fn probability(&self, state: &State, id: WordId) -> f32 {
        let ending = self.endings.of_word(id);
        let by_earlier = state.earlier.map_or(1.0, |earlier| {
            self.ending_after_earlier.factor([earlier, ending], 1.0, EARLIER_PRIOR)
        });
        self.shares[id] * self.lift(state.last, id) * by_earlier.powf(EARLIER_WORD_TRUST)
            / state.total
    }

    pub(crate) fn end(&self, state: &State) -> f32 {
        self.probability(state, self.boundary()).min(1.0)
    }

    pub(crate) fn contenders(&self, state: &State, among: Range<WordId>) -> Vec<WordId> {
        if among.len() <= 4 * POOL {
            return among.collect();
        }
        let mut followers: Vec<_> = self.pairs.row(state.last, among.clone()).collect();
        if followers.len() > POOL {
            followers.select_nth_unstable_by_key(POOL, |&(id, count)| (Reverse(count), id));
            followers.truncate(POOL);
        }
        let mut heavy: &[WordId] = &[];
        for tier in &self.tiers {
            let position = |bound| tier.partition_point(|&id| id < bound);
            heavy = &tier[position(among.start)..position(among.end)];
            if heavy.len() >= POOL {
                break;
            }
        }
        followers.into_iter().map(|(id, _)| id).chain(heavy.iter().copied()).collect()
    }

    fn boundary(&self) -> usize {
        self.endings.word_count()
    }

    /// Each table corrects what the broader ones before it expect.
    fn lift(&self, last: usize, next: usize) -> f32 {
        let [last_ending, next_ending] = [last, next].map(|word| self.endings.of_word(word));
        let place = usize::from(last != self.boundary());
        let mut lift = self.openings.factor([place, next], 1.0, OPENING_PRIOR);
        lift *= self.word_after_ending.factor([last_ending, next], lift, WORD_AFTER_ENDING_PRIOR);
        lift *= self.ending_after_word.factor([last, next_ending], 1.0, ENDING_AFTER_WORD_PRIOR);
        lift *= self.pairs.factor([last, next], lift, PAIR_PRIOR);
        lift.powf(LAST_WORD_TRUST)
    }

    /// Exact over the counted followers, and estimated from the probes over the rest.
    fn total_after(&self, last: usize) -> f32 {
        let (mut total, mut unseen_share) = (0.0, 1.0_f32);
        for (next, _) in self.pairs.row(last, 0..self.shares.len()) {
            total += self.shares[next] * self.lift(last, next);
            unseen_share -= self.shares[next];
        }
        let unseen = self.probes.iter().filter(|&&next| self.pairs.get([last, next]) == 0);
        let lifts: Vec<_> = unseen.map(|&next| self.lift(last, next)).collect();
        let usual_lift = (lifts.iter().sum::<f32>() + 1.0) / (lifts.len() + 1) as f32;
        (total + unseen_share.max(0.0) * usual_lift).max(f32::MIN_POSITIVE)
    }
}

/// As context, spellings that differ only in case are one word: the first of them.
pub(super) fn row_of(token: Token, words: &WordSet, boundary: usize) -> usize {
    match token {
        Token::Start => boundary,
        Token::Unknown => boundary + 1,
        Token::Word(id) => {
            let small = |id| words.layout().lowercase(&words.text(id));
            let word = small(id);
            words.spellings(&word).find(|&other| other == id || small(other) == word).unwrap_or(id)
        }
    }
}

/// The words at even steps along the running total of the shares.
fn probes(shares: &[f32]) -> Vec<WordId> {
    let (mut probes, mut total) = (Vec::new(), 0.0);
    for (id, &share) in shares.iter().enumerate() {
        total += f64::from(share);
        probes.resize(((total * PROBES as f64).round() as usize).min(PROBES), id);
    }
    probes
}

fn tiers(shares: &[f32]) -> Vec<Vec<WordId>> {
    let mut ids: Vec<_> = (0..shares.len()).filter(|&id| shares[id] > 0.0).collect();
    let mut tiers = Vec::new();
    for size in TIERS.into_iter().rev() {
        if size < ids.len() {
            ids.select_nth_unstable_by_key(size, |&id| (Reverse(shares[id].to_bits()), id));
            ids.truncate(size);
        }
        ids.sort_unstable();
        tiers.insert(0, ids.clone());
    }
    tiers
}
