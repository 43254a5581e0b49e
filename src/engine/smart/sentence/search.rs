//! The likeliest way through a lattice: a Viterbi search over pairs of words, with a beam.

use super::lattice::{History, Lattice, Reading};

/// How many times likelier the sentence must become for a word to change.
const CLEAR_EVIDENCE: f64 = 2.5;
/// The same while words that the tables will weigh after it are still to come.
const CLEAR_EARLY_EVIDENCE: f64 = 3.0;

/// The most paths that go on from a slot. Each costs one more lookup of a context.
const MAX_PATHS: usize = 8;
/// A path that is this much less likely than the best is dropped. A slip's reading starts far
/// behind, so the beam must be deep enough for the next word to bring it forward.
const MIN_PATH_SCORE: f64 = 1e-4;

#[derive(Clone, Copy)]
struct Path<'a> {
    /// Against the best path to the same slot, which keeps a long window from underflowing.
    score: f64,
    history: History,
    /// The last reading, and the position of the rest among the paths to the slot before.
    last: Option<(&'a Reading, usize)>,
    /// It changes no word.
    is_present: bool,
}

/// Whether only the best path to each pair of last words goes on. The tables see no further back,
/// so the others cannot win unless a language model reads them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Merging {
    On,
    Off,
}

/// Paths with a reading for each slot, the likeliest first.
pub(super) fn ranked<'a>(
    lattice: &'a Lattice<'_>,
    has_ended: bool,
    merging: Merging,
) -> impl Iterator<Item = Vec<&'a Reading>> {
    let start = Path { score: 1.0, history: lattice.opening, last: None, is_present: true };
    let mut steps = vec![vec![start]];
    for position in 0..lattice.columns.len() {
        steps.push(pruned(extended(lattice, &steps[position], position, has_ended, merging)));
    }
    let closed = |path: &Path<'_>| match has_ended {
        true => path.score * lattice.context_odds(path.history).end(),
        false => path.score,
    };
    let mut finals: Vec<_> = steps[lattice.columns.len()].iter().map(closed).enumerate().collect();
    finals.sort_by(|a, b| b.1.total_cmp(&a.1));
    finals.into_iter().map(move |(mut at, _)| {
        let mut readings = Vec::new();
        for paths in steps.iter().rev() {
            let Some((reading, previous)) = paths[at].last else { break };
            readings.push(reading);
            at = previous;
        }
        readings.reverse();
        readings
    })
}

/// What a path's score is divided by for taking a reading.
pub(super) fn price(
    lattice: &Lattice<'_>,
    position: usize,
    reading: &Reading,
    has_ended: bool,
) -> f64 {
    match reading.is_present {
        true => 1.0,
        false if !has_ended && position + 2 >= lattice.columns.len() => CLEAR_EARLY_EVIDENCE,
        false => CLEAR_EVIDENCE,
    }
}

/// The paths with each reading of one more slot.
fn extended<'a>(
    lattice: &'a Lattice<'_>,
    paths: &[Path<'a>],
    position: usize,
    has_ended: bool,
    merging: Merging,
) -> Vec<Path<'a>> {
    let mut longer: Vec<Path<'a>> = Vec::new();
    for (previous, path) in paths.iter().enumerate() {
        let context_odds = lattice.context_odds(path.history);
        for reading in &lattice.columns[position] {
            let price = price(lattice, position, reading, has_ended);
            let next = Path {
                score: path.score * lattice.score(&context_odds, reading, None) / price,
                history: [path.history[1], Some(reading.entry)],
                last: Some((reading, previous)),
                is_present: path.is_present && reading.is_present,
            };
            let mut others = longer.iter_mut().take_while(|_| merging == Merging::On);
            match others.find(|known| known.history == next.history) {
                Some(known) if next.score > known.score => *known = next,
                Some(_) => {}
                None => longer.push(next),
            }
        }
    }
    longer
}

/// The text as it stands always stays in the race, so that the beam itself changes no word.
fn pruned(mut paths: Vec<Path<'_>>) -> Vec<Path<'_>> {
    paths.sort_by(|a, b| b.score.total_cmp(&a.score));
    let best = paths.first().map_or(1.0, |path| path.score);
    let paths = paths.into_iter().map(|path| Path { score: path.score / best, ..path }).enumerate();
    let kept = paths
        .filter(|(rank, path)| path.is_present || *rank < MAX_PATHS && path.score > MIN_PATH_SCORE);
    kept.map(|(_, path)| path).collect()
}
