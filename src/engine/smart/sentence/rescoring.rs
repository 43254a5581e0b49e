//! Lets a language model choose among the readings that the tables find likeliest.

use super::lattice::{Lattice, Reading};
use super::search::{self, Merging};
use super::window::Slot;
use crate::engine::context::cased_after;
use crate::engine::scorer::{MAX_CONTEXT_BYTES, Readings, Scorer, last_bytes};
use crate::engine::smart::odds::blended;

/// Beside the text as it stands. Each costs the language model a few tokens.
const MAX_READINGS: usize = 6;

/// A reading for each slot, or `None` if the scorer has no answer.
pub(super) fn likeliest<'a>(
    scorer: &dyn Scorer,
    lattice: &'a Lattice<'_>,
    (before, window): (&str, &[Slot]),
    has_ended: bool,
) -> Option<Vec<&'a Reading>> {
    let ranked = search::ranked(lattice, has_ended, Merging::Off).enumerate();
    let is_present = |path: &[&Reading]| path.iter().all(|reading| reading.is_present);
    let kept = ranked.filter(|(rank, path)| *rank < MAX_READINGS || is_present(path));
    let mut paths: Vec<_> = kept.map(|(_, path)| path).collect();
    if paths.len() == 1 {
        return paths.pop();
    }
    let before = last_bytes(before, MAX_CONTEXT_BYTES);
    let words = paths.iter().map(|path| written(lattice, before, window, path)).collect();
    let answers = scorer.score(&Readings { before: before.to_owned(), words, has_ended })?;
    let scored =
        paths.into_iter().zip(answers).map(|(path, own)| (score(lattice, &path, &own), path));
    scored.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, path)| path)
}

/// Each word as it would stand in the text, with the gap before it.
fn written(lattice: &Lattice<'_>, before: &str, window: &[Slot], path: &[&Reading]) -> Vec<String> {
    let (mut text, mut gap, mut words) = (before.to_owned(), "", Vec::new());
    for (slot, reading) in window.iter().zip(path) {
        let start = text.len();
        text += gap;
        text += &match reading.is_present {
            true => slot.word.clone(),
            false => cased_after(lattice.layout(), &text, &lattice.text(reading)),
        };
        words.push(text[start..].to_owned());
        gap = &slot.after;
    }
    words
}

/// The logarithm of a path's score in the search, with the language model's probabilities blended
/// into those of the tables. The learned counts then have their say as they always do.
fn score(lattice: &Lattice<'_>, path: &[&Reading], probabilities: &[f64]) -> f64 {
    let (mut history, mut score) = (lattice.opening, 0.0);
    let ending = probabilities.get(path.len());
    for (position, (reading, &probability)) in path.iter().zip(probabilities).enumerate() {
        let own = lattice.score(&lattice.context_odds(history), reading, Some(probability));
        score += (own / search::price(lattice, position, reading, ending.is_some())).ln();
        history = [history[1], Some(reading.entry)];
    }
    score + ending.map_or(0.0, |&end| blended(lattice.context_odds(history).end(), end).ln())
}
