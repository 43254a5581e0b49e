//! A context model that is counted from any text, however small.
//!
//! A text of another kind than messages says little about how common a word is, but much about
//! which words go together. So the word list gives the probabilities, and the text only multiplies
//! them by factors of the form `(seen + prior) / (expected + prior)`, which stay near one until
//! there is evidence. Where the text lacks a pair of words, their endings stand in for them, and
//! those carry much of an inflected language's grammar.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::counts::Counts;
use super::{Kind, Model, State, Token};
use crate::dictionary::index::tree::keep_least;
use crate::dictionary::index::words::{WordId, rows_within};
use crate::dictionary::leb128::Reader;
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
/// A word this short is an ending of its own, since such words are the joints of a sentence.
const SHORT_WORD: usize = 3;
const ENDING_LETTERS: usize = 2;

/// Words are numbered by their ids. The two numbers after the last id are the sentence's boundary
/// (its start in a row, its end in a column) and any unknown word.
struct Counted {
    words: WordSet,
    boundary: usize,
    endings: Vec<u32>,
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

/// Takes what `train` gave for the same words, and checks it.
pub(crate) fn open(words: &WordSet, bytes: &[u8]) -> Result<Arc<Model>, String> {
    let (endings, boundary) = (endings_of(words), words.index().words.len());
    let ending = |word: usize| endings[word] as usize;
    let (all_words, all_endings) = (boundary + 2, ending(boundary + 1) + 1);
    let mut reader = Reader(bytes);
    let pairs = Counts::read(&mut reader, [all_words, boundary + 1])?;

    let total_weight = words.total_weight(words.root()).max(1) as f32;
    let share = |id| (1.0 - END_SHARE) * words.weight(id) as f32 / total_weight;
    let shares: Vec<_> = (0..boundary).map(share).chain([END_SHARE]).collect();
    let model = Counted {
        ending_after_earlier: Counts::read(&mut reader, [all_words, all_endings])?,
        openings: pairs.merged([2, all_words], &|last, next| [(last != boundary).into(), next]),
        ending_after_word: pairs.merged([all_words, all_endings], &|a, b| [a, ending(b)]),
        word_after_ending: pairs.merged([all_endings, all_words], &|a, b| [ending(a), b]),
        probes: probes(&shares),
        tiers: tiers(&shares[..boundary]),
        totals: vec![OnceLock::new(); all_words],
        words: words.clone(),
        boundary,
        endings,
        pairs,
        shares,
    };
    Ok(Model::new(words, Arc::new(model)))
}

impl Counted {
    /// Each table corrects what the broader ones before it expect.
    fn lift(&self, last: usize, next: usize) -> f32 {
        let [last_ending, next_ending] = [last, next].map(|word| self.endings[word] as usize);
        let place = usize::from(last != self.boundary);
        let mut lift = self.openings.factor([place, next], 1.0, OPENING_PRIOR);
        lift *= self.word_after_ending.factor([last_ending, next], lift, WORD_AFTER_ENDING_PRIOR);
        lift *= self.ending_after_word.factor([last, next_ending], 1.0, ENDING_AFTER_WORD_PRIOR);
        lift *= self.pairs.factor([last, next], lift, PAIR_PRIOR);
        lift.powf(LAST_WORD_TRUST)
    }

    /// Exact over the counted followers, and estimated from the probes over the rest.
    fn total_after(&self, last: usize) -> f32 {
        let (mut total, mut unseen_share) = (0.0, 1.0_f32);
        for &(next, _) in self.pairs.row(last, 0..self.shares.len()) {
            total += self.shares[next as usize] * self.lift(last, next as usize);
            unseen_share -= self.shares[next as usize];
        }
        let unseen = self.probes.iter().filter(|&&next| self.pairs.get([last, next]) == 0);
        let lifts: Vec<_> = unseen.map(|&next| self.lift(last, next)).collect();
        let usual_lift = (lifts.iter().sum::<f32>() + 1.0) / (lifts.len() + 1) as f32;
        (total + unseen_share.max(0.0) * usual_lift).max(f32::MIN_POSITIVE)
    }

    fn contenders(&self, last: usize, among: Range<WordId>) -> Vec<WordId> {
        if among.len() <= 4 * POOL {
            return among.collect();
        }
        let mut followers = Vec::new();
        for &(id, count) in self.pairs.row(last, among.clone()) {
            keep_least(&mut followers, (Reverse(count), id as WordId), POOL);
        }
        let mut heavy: &[WordId] = &[];
        for tier in &self.tiers {
            heavy = &tier[rows_within(0..tier.len(), |at| tier[at], among.clone())];
            if heavy.len() >= POOL {
                break;
            }
        }
        followers.into_iter().map(|(_, id)| id).chain(heavy.iter().copied()).collect()
    }
}

struct CountedState {
    model: Arc<Counted>,
    earlier: usize,
    last: usize,
    total: f32,
}

impl Kind for Counted {
    fn state(self: Arc<Self>, before: [Token; 2]) -> Box<dyn State> {
        let [earlier, last] = before.map(|token| row_of(token, &self.words));
        let total = *self.totals[last].get_or_init(|| self.total_after(last));
        Box::new(CountedState { model: self, earlier, last, total })
    }
}

impl State for CountedState {
    /// The earlier word's factor averages about one, and is not normalised.
    fn probability(&self, id: WordId) -> f32 {
        let CountedState { ref model, earlier, last, total } = *self;
        let cell = [earlier, model.endings[id] as usize];
        let by_earlier = match last == model.boundary {
            true => 1.0,
            false => model.ending_after_earlier.factor(cell, 1.0, EARLIER_PRIOR),
        };
        model.shares[id] * model.lift(last, id) * by_earlier.powf(EARLIER_WORD_TRUST) / total
    }

    fn end(&self) -> f32 {
        self.probability(self.model.boundary).min(1.0)
    }

    fn contenders(&self, among: Range<WordId>) -> Vec<(WordId, f32)> {
        let ids = self.model.contenders(self.last, among);
        ids.into_iter().map(|id| (id, self.probability(id))).collect()
    }
}

/// The number of each word's ending, then one for the sentence's boundary and one for an unknown
/// word. Words with a capital are kept apart, since they are names or German nouns.
pub(super) fn endings_of(words: &WordSet) -> Vec<u32> {
    let (mut numbers, mut endings) = (FxHashMap::default(), Vec::new());
    for id in 0..words.index().words.len() {
        let text = words.text(id);
        let is_short = text.chars().nth(SHORT_WORD).is_none();
        let mut kept = text.chars().rev().take(if is_short { SHORT_WORD } else { ENDING_LETTERS });
        let letters = [(); SHORT_WORD].map(|()| kept.next().unwrap_or('\0'));
        let next = numbers.len() as u32;
        let ending = (letters, is_short, text.starts_with(char::is_uppercase));
        endings.push(*numbers.entry(ending).or_insert(next));
    }
    endings.extend([numbers.len() as u32, numbers.len() as u32 + 1]);
    endings
}

/// As context, spellings that differ only in case are one word: the first of them.
pub(super) fn row_of(token: Token, words: &WordSet) -> usize {
    match token {
        Token::Start => words.index().words.len(),
        Token::Unknown => words.index().words.len() + 1,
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
