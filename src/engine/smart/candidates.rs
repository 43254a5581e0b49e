//! The candidates for some keys, in order.

use rustc_hash::FxHashSet;

use super::odds::Odds;
use super::slips::slipped_words;
use super::word::Word;
use crate::dictionary::{Dictionary, Joined, Place, WordId};
use crate::engine::interface::{Candidate, CandidateKind};
use crate::keypad::{Case, Key};

/// Beyond these, spelling the word is quicker than stepping on.
const MAX_CORRECTIONS: usize = 9;

/// The probability of a slip, where a correction competes with a new compound.
const SLIP_BESIDE_COMPOUND: f64 = 1e-3;

/// A whole word on the keys, or a correction.
#[derive(Clone, Debug)]
pub(super) struct RankedWord {
    pub(super) word: Word,
    /// What it is ranked by.
    pub(super) odds: f64,
    /// For a correction, how easily its slip is made.
    pub(super) slip: Option<f64>,
}

#[derive(Clone, Debug)]
enum Prefix {
    /// A word that starts with it.
    Of(WordId),
    Joined(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct CandidateList {
    /// It comes before the words, and need not be in the dictionary.
    expected: Option<String>,
    pub(super) words: Vec<RankedWord>,
    prefixes: Vec<Prefix>,
    key_count: usize,
}

impl CandidateList {
    pub(super) fn new(
        odds: Odds<'_>,
        keys: &[Key],
        place: Place,
        is_correcting: bool,
    ) -> CandidateList {
        let dictionary = odds.dictionary;
        let (elided, compounds) = (dictionary.elided(keys), dictionary.compounds(keys));
        let mut words = whole_words(odds, place, elided.iter().chain(&compounds));
        let listed = dictionary.prefixes(place);
        let listed = (0..listed.len()).filter_map(|position| listed.get(position));
        let mut listed: Vec<_> = listed.filter(|p| !p.is_whole).map(|prefix| prefix.word).collect();
        if words.is_empty() && listed.len() > 1 {
            lead_with_likeliest(&mut listed, odds, keys);
        }
        let mut prefixes: Vec<_> = listed.into_iter().map(Prefix::Of).collect();

        let is_unlisted = dictionary.words_left(place) == 0 && elided.is_empty();
        if is_unlisted && is_correcting {
            words.extend(corrections(odds, keys));
            words.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        }
        let unfinished = if is_unlisted { compounds } else { elided };
        let mut unfinished = unfinished.into_iter().filter(|joined| !joined.is_whole).peekable();
        let listed_share = || dictionary.share(dictionary.total_weight(place));
        let leads = unfinished.peek().is_some_and(|best| best.prefix_chance > listed_share());
        let at = if leads { 0 } else { prefixes.len() };
        prefixes.splice(at..at, unfinished.map(|joined| Prefix::Joined(joined.text)));
        CandidateList { expected: None, words, prefixes, key_count: keys.len() }
    }

    /// Drops each word that looks like an earlier one once it has a capital, as `Hood` does.
    pub(super) fn drop_same_with_capital(&mut self, dictionary: &Dictionary) {
        let mut seen = FxHashSet::default();
        let written = |ranked: &RankedWord| {
            dictionary.layout().cased(Case::Title, &ranked.word.text(dictionary))
        };
        self.words.retain(|ranked| seen.insert(written(ranked)));
    }

    /// Puts first the first of the expected words that lies on the keys.
    pub(super) fn led_by(mut self, expected: &[String], keys: &[Key], words: &Dictionary) -> Self {
        let is_on_keys =
            |word: &&String| words.layout().keys_of(word).is_some_and(|own| own == keys);
        if let Some(first) = expected.iter().find(is_on_keys) {
            self.words.retain(|ranked| ranked.slip.is_none() && ranked.word.text(words) != *first);
            self.expected = Some(first.clone());
        }
        self
    }

    pub(super) fn len(&self) -> usize {
        usize::from(self.expected.is_some()) + self.words.len() + self.prefixes.len()
    }

    pub(super) fn candidate(&self, dictionary: &Dictionary, position: usize) -> Option<Candidate> {
        let Some(position) = position.checked_sub(self.expected.is_some().into()) else {
            let text = self.expected.clone()?;
            return Some(Candidate { text, kind: CandidateKind::Word, share: None });
        };
        let Some(RankedWord { word, odds, slip }) = self.words.get(position) else {
            let text = match self.prefixes.get(position - self.words.len())? {
                Prefix::Of(id) => {
                    dictionary.layout().decode(dictionary.start_of(*id, self.key_count))
                }
                Prefix::Joined(text) => text.clone(),
            };
            return Some(Candidate { text, kind: CandidateKind::Prefix, share: None });
        };
        let kind = if slip.is_some() { CandidateKind::Correction } else { CandidateKind::Word };
        let total: f64 = self.words.iter().map(|word| word.odds).sum();
        let share = (total > 0.0).then(|| (odds / total) as f32);
        Some(Candidate { text: word.text(dictionary), kind, share })
    }
}

/// Likeliest first and slurs last, but before all of them the word that the user has settled on.
pub(super) fn whole_words<'a>(
    odds: Odds<'_>,
    place: Place,
    joined: impl Iterator<Item = &'a Joined>,
) -> Vec<RankedWord> {
    let listed = odds.dictionary.exact(place).into_ids().map(Word::Listed);
    let joined = joined.filter(|joined| joined.is_whole).cloned().map(Word::Joined);
    let ranked = |word: Word| {
        (word.is_slur(odds.dictionary), RankedWord { odds: odds.of(&word), word, slip: None })
    };
    let mut words: Vec<_> = listed.chain(joined).map(ranked).collect();
    words.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.odds.total_cmp(&a.1.odds)));
    let mut words: Vec<_> = words.into_iter().map(|(_, word)| word).collect();
    let settled =
        words.iter().zip(0..).filter_map(|(word, at)| Some((odds.chosen_since(&word.word)?, at)));
    if let Some((_, position)) = settled.max().filter(|&(_, position)| position > 0) {
        // It shows a share that explains its place.
        words[position].odds = words[position].odds.max(2.0 * words[0].odds);
        words[..=position].rotate_right(1);
    }
    words
}

fn corrections(odds: Odds<'_>, keys: &[Key]) -> Vec<RankedWord> {
    let ranked = |(id, slip)| {
        let word = Word::Listed(id);
        RankedWord { odds: SLIP_BESIDE_COMPOUND * slip * odds.of(&word), word, slip: Some(slip) }
    };
    let mut words: Vec<_> = slipped_words(odds.dictionary, keys).into_iter().map(ranked).collect();
    words.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    words.truncate(MAX_CORRECTIONS);
    words
}

/// In mid-word the screen shows the first prefix, which should start the likeliest word.
fn lead_with_likeliest(prefixes: &mut [WordId], odds: Odds<'_>, keys: &[Key]) {
    let start = |word| odds.dictionary.start_of(word, keys.len());
    let words = odds.completions(keys, 1).into_iter().map(|id| (odds.of(&Word::Listed(id)), id));
    let likeliest = words.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
    if let Some(at) =
        likeliest.and_then(|(_, id)| prefixes.iter().position(|&p| start(p) == start(id)))
    {
        prefixes[..=at].rotate_right(1);
    }
}
