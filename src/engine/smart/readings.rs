//! The candidates for some keys, in order.

use super::odds::Odds;
use super::slips::slipped_words;
use super::slurs::is_slur;
use crate::dictionary::{Dictionary, Place, WordId};
use crate::engine::{Candidate, CandidateKind};
use crate::keypad::Key;

/// Beyond these, spelling the word is quicker than stepping on.
const MAX_CORRECTIONS: usize = 9;

#[derive(Clone, Debug, Default)]
pub(super) struct Readings {
    /// Whole words or corrections, with their shares.
    words: Vec<(WordId, Option<f32>)>,
    are_corrections: bool,
    /// For each prefix, a word that starts with it.
    prefixes: Vec<WordId>,
    key_count: usize,
}

impl Readings {
    pub(super) fn new(odds: Odds<'_>, keys: &[Key], place: Place) -> Readings {
        let dictionary = odds.dictionary;
        if dictionary.words_left(place) == 0 {
            let words = with_shares(corrections(odds, keys));
            return Readings { words, are_corrections: true, ..Readings::default() };
        }
        let words = with_shares(whole_words(odds, place));
        let listed = dictionary.prefixes(place);
        let listed = (0..listed.len()).filter_map(|position| listed.get(position));
        let mut prefixes: Vec<_> =
            listed.filter(|p| !p.is_whole).map(|prefix| prefix.word).collect();
        if words.is_empty() && prefixes.len() > 1 {
            lead_with_likeliest(&mut prefixes, odds, keys);
        }
        Readings { words, are_corrections: false, prefixes, key_count: keys.len() }
    }

    pub(super) fn len(&self) -> usize {
        self.words.len() + self.prefixes.len()
    }

    /// The whole words or the corrections.
    pub(super) fn word_ids(&self) -> impl Iterator<Item = WordId> {
        self.words.iter().map(|word| word.0)
    }

    pub(super) fn are_corrections(&self) -> bool {
        self.are_corrections
    }

    pub(super) fn candidate(&self, dictionary: &Dictionary, position: usize) -> Option<Candidate> {
        let Some(&(id, share)) = self.words.get(position) else {
            let word = *self.prefixes.get(position - self.words.len())?;
            let text = dictionary.layout().decode(dictionary.start_of(word, self.key_count));
            return Some(Candidate { text, kind: CandidateKind::Prefix, share: None });
        };
        let kind =
            if self.are_corrections { CandidateKind::Correction } else { CandidateKind::Word };
        Some(Candidate { text: dictionary.text(id), kind, share })
    }
}

/// Likeliest first and slurs last, but before all of them the word that the user has settled on.
pub(super) fn whole_words(odds: Odds<'_>, place: Place) -> Vec<(WordId, f64)> {
    let ids = odds.dictionary.exact(place).into_ids();
    let mut words: Vec<_> = ids.map(|id| (is_slur(odds.dictionary, id), id, odds.of(id))).collect();
    words.sort_by(|a, b| a.0.cmp(&b.0).then(b.2.total_cmp(&a.2)));
    let mut words: Vec<_> = words.into_iter().map(|(_, id, odds)| (id, odds)).collect();
    let settled =
        words.iter().zip(0..).filter_map(|(word, at)| Some((odds.chosen_since(word.0)?, at)));
    if let Some((_, position)) = settled.max().filter(|&(_, position)| position > 0) {
        // It shows a share that explains its place.
        words[position].1 = words[position].1.max(2.0 * words[0].1);
        words[..=position].rotate_right(1);
    }
    words
}

fn corrections(odds: Odds<'_>, keys: &[Key]) -> Vec<(WordId, f64)> {
    let mut words = slipped_words(odds.dictionary, keys);
    words.iter_mut().for_each(|(id, likelihood)| *likelihood *= odds.of(*id));
    words.sort_by(|a, b| b.1.total_cmp(&a.1));
    words.truncate(MAX_CORRECTIONS);
    words
}

/// In mid-word the screen shows the first prefix, which should start the likeliest word.
fn lead_with_likeliest(prefixes: &mut [WordId], odds: Odds<'_>, keys: &[Key]) {
    let start = |word| odds.dictionary.start_of(word, keys.len());
    let words = odds.completions(keys, 1).into_iter().map(|id| (odds.of(id), id));
    let likeliest = words.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
    if let Some(at) =
        likeliest.and_then(|(_, id)| prefixes.iter().position(|&p| start(p) == start(id)))
    {
        prefixes[..=at].rotate_right(1);
    }
}

fn with_shares(words: Vec<(WordId, f64)>) -> Vec<(WordId, Option<f32>)> {
    let total: f64 = words.iter().map(|word| word.1).sum();
    words.into_iter().map(|(id, odds)| (id, (total > 0.0).then(|| (odds / total) as f32))).collect()
}
