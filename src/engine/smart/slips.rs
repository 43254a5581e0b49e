//! Words that are one slip of the finger away.

use crate::dictionary::{Dictionary, MAX_LETTERS, Place, WordId};
use crate::keypad::Key;

// How likely each slip is, against hitting the key beside, above or below the right one.
const DIAGONAL_KEY: f64 = 0.3;
const MISSING_KEY: f64 = 0.6;
/// The second of a double letter is the easiest press to lose, and a bounce the easiest to add.
const MISSING_REPEAT: f64 = 1.5;
const EXTRA_REPEAT: f64 = 1.5;
const EXTRA_KEY: f64 = 0.3;
const SWAPPED_KEYS: f64 = 1.0;
/// Where a word starts with the keys, a slip other than a neighbouring key counts this much. Rare
/// words that were typed right are so often a common word with a letter more or less.
const WHEN_KEYS_FIT: f64 = 0.3;

/// The words that the keys would have spelled without one slip, and how likely that slip is.
pub(super) fn slipped_words(dictionary: &Dictionary, keys: &[Key]) -> Vec<(WordId, f64)> {
    let mut words = Vec::new();
    for (place, likelihood) in slips(dictionary, keys) {
        let ids = dictionary.exact(place).filter(|&id| !dictionary.is_slur(id));
        words.extend(ids.map(|id| (id, likelihood)));
    }
    // Two slips may lead to one word, and then it is as likely as both together.
    words.sort_by_cached_key(|&(id, _)| id as u64);
    let sum = |same: &[(WordId, f64)]| (same[0].0, same.iter().map(|word| word.1).sum::<f64>());
    words.chunk_by(|a, b| a.0 == b.0).map(sum).collect()
}

/// Where the keys would have led without one slip, and how likely that slip is.
fn slips(dictionary: &Dictionary, keys: &[Key]) -> Vec<(Place, f64)> {
    let mut found = Vec::new();
    // A single press is meant: it is a letter, as in `vitamin D`.
    if !(2..=MAX_LETTERS + 1).contains(&keys.len()) {
        return found;
    }
    let step = |place, &key: &Key| {
        Some(dictionary.step(place, key)).filter(|&p| dictionary.words_left(p) > 0)
    };
    let keys_fit = dictionary.words_left(dictionary.place(keys)) > 0;
    let discount = if keys_fit { WHEN_KEYS_FIT } else { 1.0 };
    let mut here = dictionary.root();
    for position in 0..=keys.len() {
        let (before, rest) = keys.split_at(position);
        let mut try_keys = |meant: &[Key], after: &[Key], likelihood: f64| {
            found.extend(meant.iter().chain(after).try_fold(here, step).map(|p| (p, likelihood)));
        };
        let repeats = |key| before.last() == Some(&key);
        for key in Key::LETTERS.into_iter().filter(|key| rest.first() != Some(key)) {
            let likelihood = if repeats(key) { MISSING_REPEAT } else { MISSING_KEY };
            try_keys(&[key], rest, discount * likelihood);
        }
        let Some((&pressed, after)) = rest.split_first() else { break };
        try_keys(&[], after, discount * if repeats(pressed) { EXTRA_REPEAT } else { EXTRA_KEY });
        for key in Key::LETTERS {
            if let Some(likelihood) = neighbour_likelihood(key, pressed) {
                try_keys(&[key], after, likelihood);
            }
        }
        if let Some((&next, after)) = after.split_first().filter(|(next, _)| **next != pressed) {
            try_keys(&[next, pressed], after, discount * SWAPPED_KEYS);
        }
        // A slip cannot come later than the first key that leads nowhere.
        let Some(next) = step(here, &pressed) else { break };
        here = next;
    }
    found
}

/// Whether a finger that aims at one key may land on the other.
#[cfg(feature = "cli")]
pub(crate) fn are_neighbours(a: Key, b: Key) -> bool {
    neighbour_likelihood(a, b).is_some()
}

/// Keys have the same neighbours on a phone and on a PC keypad, which is a phone's upside down.
fn neighbour_likelihood(a: Key, b: Key) -> Option<f64> {
    let [a, b] = [a, b].map(|key| key.digit().saturating_sub(1));
    match ((a / 3).abs_diff(b / 3), (a % 3).abs_diff(b % 3)) {
        (0, 1) | (1, 0) => Some(1.0),
        (1, 1) => Some(DIAGONAL_KEY),
        _ => None,
    }
}
