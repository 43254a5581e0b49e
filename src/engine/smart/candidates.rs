//! The candidates for some keys, in order, and the word to suggest.

use rustc_hash::FxHashSet;

use super::odds::{Odds, Word};
use super::slips::slipped_words;
use crate::dictionary::{Joined, Place, WordId, likeliest_first};
use crate::engine::interface::{Candidate, CandidateKind};
use crate::keypad::{Case, Key};

/// Beyond these, spelling the word is quicker than stepping on.
const MAX_CORRECTIONS: usize = 9;
/// The probability of a slip, where a correction competes with a new compound.
const SLIP_BESIDE_COMPOUND: f64 = 1e-3;

/// How many words are weighed for a suggestion, beyond those that were passed over.
const CONTENDERS: usize = 6;
/// A word that lacks only one key saves less by being suggested now than a longer one does.
const LAST_KEY_SAVING: f64 = 0.75;
/// A word that was passed over keeps this much of its worth: the writer may not have looked.
const OVERLOOKED: f64 = 0.02;
/// From this many keys on, an own address or phrase that starts with them is the suggestion. Such
/// an entry saves so many presses that it need not be likely.
const PHRASE_KEYS: usize = 3;

/// A whole word on the keys, or a correction.
#[derive(Clone)]
pub(crate) struct RankedWord {
    pub(crate) word: Word,
    /// What it is ranked by.
    pub(crate) odds: f64,
    /// For a correction, how easily its slip is made.
    pub(crate) slip: Option<f64>,
}

#[derive(Clone)]
enum Prefix {
    /// A word that starts with it, and its length.
    Of(WordId, usize),
    Joined(String),
}

#[derive(Clone, Default)]
pub(crate) struct CandidateList {
    /// It comes before the words, and need not be in the dictionary.
    expected: Option<String>,
    pub(crate) words: Vec<RankedWord>,
    prefixes: Vec<Prefix>,
}

impl CandidateList {
    pub(super) fn new(odds: &Odds, keys: &[Key], place: Place, is_correcting: bool) -> Self {
        let dictionary = &odds.known.dictionary;
        let (elided, compounds) = (dictionary.elided(keys), dictionary.compounds(keys));
        let mut words = odds.whole_words(place, [&elided, &compounds]);
        let listed = dictionary.prefixes(place).filter(|prefix| !prefix.is_whole);
        let mut listed: Vec<_> = listed.map(|prefix| prefix.word).collect();
        // In mid-word the screen shows the first prefix, which should start the likeliest word.
        if words.is_empty() && listed.len() > 1 {
            let mut ids = odds.completions(keys, 1);
            likeliest_first(&mut ids, |&id| odds.of(&Word::Listed(id)));
            let start = |&id: &WordId| dictionary.start_of(id, keys.len());
            let at = listed.iter().position(|id| Some(start(id)) == ids.first().map(start));
            listed[..=at.unwrap_or(0)].rotate_right(1);
        }
        let mut prefixes: Vec<_> = listed.iter().map(|&id| Prefix::Of(id, keys.len())).collect();

        let is_unlisted = dictionary.words_left(place) == 0 && elided.is_empty();
        if is_unlisted && is_correcting {
            words.extend(odds.corrections(
                &slipped_words(dictionary, keys),
                SLIP_BESIDE_COMPOUND,
                MAX_CORRECTIONS,
            ));
            likeliest_first(&mut words, |word| word.odds);
        }
        let mut unfinished = if is_unlisted { compounds } else { elided };
        unfinished.retain(|joined| !joined.is_whole);
        if let Some(best) = unfinished.first() {
            let leads = best.prefix_chance > dictionary.share(dictionary.total_weight(place));
            prefixes.extend(unfinished.into_iter().map(|joined| Prefix::Joined(joined.text)));
            prefixes.rotate_left(if leads { listed.len() } else { 0 });
        }
        CandidateList { expected: None, words, prefixes }
    }

    /// Drops each word that looks like an earlier one once it has a capital, as `Hood` does.
    pub(super) fn drop_same_with_capital(&mut self, odds: &Odds) {
        let (layout, mut seen) = (odds.known.dictionary.layout(), FxHashSet::default());
        self.words
            .retain(|one| seen.insert(layout.cased(Case::Title, &odds.known.text(&one.word))));
    }

    pub(super) fn lead_with(&mut self, expected: &str, odds: &Odds) {
        self.words.retain(|one| one.slip.is_none() && odds.known.text(&one.word) != expected);
        self.expected = Some(expected.to_owned());
    }

    pub(super) fn len(&self) -> usize {
        usize::from(self.expected.is_some()) + self.words.len() + self.prefixes.len()
    }

    /// `position` is less than the length.
    pub(super) fn candidate(&self, odds: &Odds, position: usize) -> Candidate {
        let Some(position) = position.checked_sub(self.expected.is_some().into()) else {
            return Candidate::new(self.expected.clone().unwrap_or_default(), true, None);
        };
        let dictionary = &odds.known.dictionary;
        let Some(ranked) = self.words.get(position) else {
            let text = match &self.prefixes[position - self.words.len()] {
                Prefix::Of(id, length) => {
                    dictionary.layout().decode(dictionary.start_of(*id, *length))
                }
                Prefix::Joined(text) => text.clone(),
            };
            return Candidate::new(text, false, None);
        };
        let kind = ranked.slip.map_or(CandidateKind::Word, |_| CandidateKind::Correction);
        let total: f64 = self.words.iter().map(|word| word.odds).sum();
        let share = (total > 0.0).then(|| (ranked.odds / total) as f32);
        Candidate { text: odds.known.text(&ranked.word), kind, share }
    }
}

impl Odds {
    fn ranked(&self, word: Word) -> RankedWord {
        RankedWord { odds: self.of(&word), word, slip: None }
    }

    /// Likeliest first and slurs last, but before all of them the word that the user has settled on.
    pub(super) fn whole_words(&self, place: Place, joined: [&[Joined]; 2]) -> Vec<RankedWord> {
        let listed = self.known.dictionary.exact(place).map(|id| self.ranked(Word::Listed(id)));
        let mut words: Vec<_> = listed.collect();
        for joined in joined.into_iter().flatten().filter(|joined| joined.is_whole) {
            words.push(self.ranked(Word::Joined(joined.clone())));
        }
        likeliest_first(&mut words, |one| one.odds);
        likeliest_first(&mut words, |one| f64::from(!self.known.is_slur(&one.word)));
        let chosen = |at: usize| Some((self.chosen_since(&words[at].word)?, at));
        if let Some((_, position @ 1..)) = (0..words.len()).filter_map(chosen).max() {
            // It shows a share that explains its place.
            words[position].odds = words[position].odds.max(2.0 * words[0].odds);
            words[..=position].rotate_right(1);
        }
        words
    }

    /// The `count` likeliest of some slipped words, where the usual slip has this probability.
    pub(super) fn corrections(
        &self,
        slipped: &[(WordId, f64)],
        usual: f64,
        count: usize,
    ) -> Vec<RankedWord> {
        let ranked = |&(id, slip)| {
            let word = Word::Listed(id);
            RankedWord { odds: usual * slip * self.of(&word), word, slip: Some(slip) }
        };
        let mut words: Vec<_> = slipped.iter().map(ranked).collect();
        likeliest_first(&mut words, |word| word.odds);
        words.truncate(count);
        words
    }

    /// Words that start with the keys and are longer, among them about the `count` likeliest.
    pub(crate) fn contenders(&self, keys: &[Key], count: usize) -> Vec<RankedWord> {
        let dictionary = &self.known.dictionary;
        let listed =
            self.completions(keys, count).into_iter().filter(|&id| !dictionary.is_slur(id));
        let elided = dictionary.elided_completions(keys, count).into_iter().map(Word::Joined);
        listed.map(Word::Listed).chain(elided).map(|word| self.ranked(word)).collect()
    }

    /// The word whose suggestion is likely to save most presses. Those `passed` over, given in lower
    /// case, were probably not meant, so they come back only if nothing else is nearly as likely.
    pub(super) fn suggestion(&self, keys: &[Key], passed: &[String]) -> Option<String> {
        let (dictionary, layout) = (&self.known.dictionary, self.known.dictionary.layout());
        let is_phrase = |&id: &WordId| {
            keys.len() >= PHRASE_KEYS
                && dictionary.key_count(id) > keys.len()
                && !layout.is_plain_word(&dictionary.text(id))
        };
        let phrases = dictionary.own_under(dictionary.place(keys)).filter(is_phrase);
        let mut words: Vec<_> = phrases.map(|id| self.ranked(Word::Listed(id))).collect();
        if words.is_empty() {
            words = self.contenders(keys, passed.len() + CONTENDERS);
        }
        for RankedWord { word, odds, .. } in &mut words {
            let length = match word {
                Word::Listed(id) => dictionary.key_count(*id),
                Word::Joined(two) => {
                    dictionary.key_count(two.head) + dictionary.key_count(two.tail)
                }
            };
            *odds *= if length > keys.len() + 1 { 1.0 } else { LAST_KEY_SAVING };
        }
        likeliest_first(&mut words, |word| word.odds);
        let best = words.first()?;
        let near = words.iter().take_while(|word| word.odds >= best.odds * OVERLOOKED);
        let mut texts = near.map(|one| self.known.text(&one.word));
        let new = texts.find(|text| !passed.contains(&layout.lowercase(text)));
        Some(new.unwrap_or_else(|| self.known.text(&best.word)))
    }
}
