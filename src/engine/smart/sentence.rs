//! Reads the last few words of a sentence together, so that later words put earlier ones right.
//!
//! Each word has a few readings: words on its keys, and words one slip away. A beam search finds
//! the likeliest way through them. A reading that would change the text pays a price, so a word
//! changes only on clear evidence and does not flip back and forth.

use std::sync::Arc;

use super::lattice::{Reading, Slot};
use super::odds::{Knowledge, blended};
use crate::dictionary::likeliest_first;
use crate::engine::context::{Context, cased_after};
use crate::engine::scorer::{MAX_CONTEXT_BYTES, Readings, Scorer};
use crate::keypad::last_bytes;

/// How many entered words stay open to revision. A word that is further back has had two words
/// of evidence, and those have had theirs.
pub(crate) const UNSETTLED_WORDS: usize = 4;

/// How many times likelier the sentence must become for a word to change.
const CLEAR_EVIDENCE: f64 = 2.5;
/// The same while words that the tables will weigh after it are still to come.
const CLEAR_EARLY_EVIDENCE: f64 = 3.0;
/// What it costs to put a word after an elision that it may not follow, as in `c'demain`. It is
/// less than a slip costs, so this alone corrects no word.
const MISPLACED_ELISION: f64 = 1e3;

/// The most paths that go on from a slot. Each costs one more lookup of a context.
const MAX_PATHS: usize = 8;
/// A path that is this much less likely than the best is dropped. A slip's reading starts far
/// behind, so the beam must be deep enough for the next word to bring it forward.
const MIN_PATH_SCORE: f64 = 1e-4;
/// The most paths that a language model reads beside the text as it stands. Each costs it a few tokens.
const MAX_RESCORED: usize = 6;

/// A word that the sentence shows to be another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Revision {
    pub(crate) position: usize,
    /// As the dictionary spells it.
    pub(crate) word: String,
    /// The word is one slip away from the keys.
    pub(crate) is_correction: bool,
}

/// A reading for each settled word of the context, and then for each slot.
type Path<'a> = Vec<&'a Reading>;

struct Search<'a> {
    known: &'a Arc<Knowledge>,
    columns: &'a [Vec<Reading>],
    /// How many of the columns are settled words.
    settled: usize,
    has_ended: bool,
}

pub(super) fn revise(
    known: &Arc<Knowledge>,
    scorer: Option<&dyn Scorer>,
    (before, window): (&str, &[Slot]),
    has_ended: bool,
) -> Vec<Revision> {
    if window.iter().all(|slot| slot.is_fixed) {
        return Vec::new();
    }
    let columns = &known.lattice(Context::new(before, known.dictionary.layout()), window);
    let search = Search { known, columns, settled: columns.len() - window.len(), has_ended };
    let rescored = scorer.and_then(|scorer| search.rescored(scorer, before, window));
    let best = rescored.or_else(|| search.ranked(true).into_iter().next()).unwrap_or_default();
    let changed = best.iter().skip(search.settled).enumerate().filter(|(_, one)| !one.is_present);
    let revision = |(position, &&Reading { ref text, is_correction, .. })| Revision {
        position,
        word: text.clone(),
        is_correction,
    };
    changed.map(revision).collect()
}

fn is_present(path: &[&Reading]) -> bool {
    path.iter().all(|reading| reading.is_present)
}

impl<'a> Search<'a> {
    /// The likeliest paths, in order. If it `merges`, only the best path to each pair of last words
    /// goes on: the tables see no further back, so the others cannot win unless a language model
    /// reads them.
    fn ranked(&self, merges: bool) -> Vec<Path<'a>> {
        let mut paths = vec![(1.0, Vec::from_iter(self.columns[..self.settled].iter().flatten()))];
        for column in &self.columns[self.settled..] {
            let mut longer: Vec<(f64, &Path<'a>, &'a Reading)> = Vec::new();
            for (score, path) in &paths {
                let odds = self.known.odds_after_path(path, true);
                for reading in column {
                    let price = self.price(path, reading, self.has_ended);
                    let next = (score * reading.score(&odds, None) / price, path, reading);
                    let ends = |(_, path, last): &(f64, &Path<'_>, &Reading)| {
                        (std::ptr::from_ref(*last), path.last().map(|&one| std::ptr::from_ref(one)))
                    };
                    match longer.iter_mut().find(|other| merges && ends(other) == ends(&next)) {
                        Some(other) if next.0 > other.0 => *other = next,
                        Some(_) => {}
                        None => longer.push(next),
                    }
                }
            }
            likeliest_first(&mut longer, |path| path.0);
            let mut kept = Vec::new();
            for (rank, &(score, path, reading)) in longer.iter().enumerate() {
                // Scores count against the best, which keeps a long window from underflowing. The
                // text as it stands always stays in the race, so that the beam itself changes no word.
                let score = score / longer[0].0;
                if rank < MAX_PATHS && score > MIN_PATH_SCORE
                    || reading.is_present && is_present(path)
                {
                    kept.push((score, [&path[..], &[reading]].concat()));
                }
            }
            paths = kept;
        }
        if self.has_ended {
            likeliest_first(&mut paths, |(score, path)| {
                score * self.known.odds_after_path(path, true).end()
            });
        }
        paths.into_iter().map(|(_, path)| path).collect()
    }

    /// What a path's score is divided by for taking a reading.
    fn price(&self, path: &[&Reading], reading: &Reading, has_ended: bool) -> f64 {
        let of_change = match reading.is_present {
            true => 1.0,
            false if !has_ended && path.len() + 2 >= self.columns.len() => CLEAR_EARLY_EVIDENCE,
            false => CLEAR_EVIDENCE,
        };
        let layout = self.known.dictionary.layout();
        let is_misplaced = path.last().is_some_and(|last| layout.is_elided(&last.text))
            && !layout.may_follow_elision(&reading.text);
        if is_misplaced { of_change * MISPLACED_ELISION } else { of_change }
    }

    /// The path that a language model chooses among those that the tables find likeliest, or `None`
    /// if it has no answer.
    fn rescored(&self, scorer: &dyn Scorer, before: &str, window: &[Slot]) -> Option<Path<'a>> {
        let ranked = self.ranked(false).into_iter().enumerate();
        let kept = ranked.filter(|(rank, path)| *rank < MAX_RESCORED || is_present(path));
        let mut paths: Vec<_> = kept.map(|(_, path)| path).collect();
        if paths.len() == 1 {
            return paths.pop();
        }
        let before = last_bytes(before, MAX_CONTEXT_BYTES).to_owned();
        let words = paths.iter().map(|path| self.written(&before, window, path)).collect();
        let answers = scorer.score(&Readings { before, words, has_ended: self.has_ended })?;
        let scored =
            paths.into_iter().zip(answers).map(|(path, own)| (self.score(&path, &own), path));
        scored.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, path)| path)
    }

    /// Each word as it would stand in the text, with the gap before it.
    fn written(&self, before: &str, window: &[Slot], path: &[&Reading]) -> Vec<String> {
        let (mut text, mut gap, mut words) = (before.to_owned(), "", Vec::new());
        for (slot, reading) in window.iter().zip(&path[self.settled..]) {
            let start = text.len();
            text += gap;
            text += &match reading.is_present {
                true => slot.word.clone(),
                false => cased_after(self.known.dictionary.layout(), &text, &reading.text),
            };
            words.push(text[start..].to_owned());
            gap = &slot.after;
        }
        words
    }

    /// The logarithm of a path's score in the search, with the language model's probabilities blended
    /// into those of the tables. The learned counts then have their say as they always do.
    fn score(&self, path: &[&Reading], probabilities: &[f64]) -> f64 {
        let (ending, mut score) = (probabilities.get(path.len() - self.settled), 0.0);
        let odds_after = |length| self.known.odds_after_path(&path[..length], true);
        for (position, &probability) in (self.settled..path.len()).zip(probabilities) {
            let own = path[position].score(&odds_after(position), Some(probability));
            score += (own / self.price(&path[..position], path[position], ending.is_some())).ln();
        }
        score + ending.map_or(0.0, |&end| blended(odds_after(path.len()).end(), end).ln())
    }
}
