//! Which word to suggest.

use super::odds::Odds;
use super::slurs::is_slur;
use crate::dictionary::WordId;
use crate::keypad::Key;

/// How many words are weighed beyond those that were passed over.
const CONTENDERS: usize = 6;

/// A word that lacks only one key saves less by being suggested now than a longer one does.
const LAST_KEY_SAVING: f64 = 0.75;

/// A word that was passed over keeps this much of its worth: the writer may not have looked.
const OVERLOOKED: f64 = 0.02;

/// The word whose suggestion is likely to save most presses. Those `passed` over were probably
/// not meant, but the writer may have been looking at the keys.
pub(super) fn choose(odds: Odds<'_>, keys: &[Key], passed: &[WordId]) -> Option<WordId> {
    let dictionary = odds.dictionary;
    let passed: Vec<_> = passed.iter().map(|&id| dictionary.text(id).to_lowercase()).collect();
    let worth = |id| odds.of(id) * saving(dictionary.key_count(id) - keys.len());
    let contenders = odds.completions(keys, passed.len() + CONTENDERS).into_iter();
    let mut contenders: Vec<_> = contenders.map(|id| (worth(id), id)).collect();
    contenders.sort_by(|a, b| b.0.total_cmp(&a.0));
    contenders.retain(|&(_, id)| !is_slur(dictionary, id));
    let is_new = |id| !passed.contains(&dictionary.text(id).to_lowercase());
    let &(most, likeliest) = contenders.first()?;
    let new = contenders.into_iter().find(|&(_, id)| is_new(id));
    Some(new.filter(|&(worth, _)| worth >= most * OVERLOOKED).map_or(likeliest, |(_, id)| id))
}

fn saving(keys_left: usize) -> f64 {
    if keys_left > 1 { 1.0 } else { LAST_KEY_SAVING }
}
