//! What explanations ask of a dictionary. A branch is looked through only if it is small, and a
//! large one has its answers stored, so no answer costs more in a larger dictionary.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use super::index::{WordId, keep_least};
use super::word_set::{Place, WordSet};
use crate::keypad::{Key, Letter};

/// A weight, or a sum of weights, in the unit of the dictionary's file. It displays exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExactWeight {
    /// Amounts of one dictionary compare and add up by this.
    pub(crate) units: u128,
    exponent: i32,
}

impl fmt::Display for ExactWeight {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shift = self.exponent.unsigned_abs() as usize;
        if self.units == 0 {
            return formatter.pad("0");
        }
        if self.exponent >= 0 {
            return formatter.pad(&format!("{}{}", self.units, "0".repeat(shift)));
        }
        let digits = format!("{:0>1$}", self.units, shift + 1);
        let (whole, fraction) = digits.split_at(digits.len() - shift);
        formatter.pad(format!("{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.'))
    }
}

/// The spellings that start with one prefix.
#[derive(Default)]
pub(crate) struct Terms {
    pub(crate) count: usize,
    /// The first dozen or so, heaviest first.
    pub(crate) heaviest: Vec<WordId>,
}

impl WordSet {
    pub(crate) fn amount(&self, units: u128) -> ExactWeight {
        ExactWeight { units, exponent: self.base.weight_exponent }
    }

    /// The terms of the sums of some prefixes that the keys spell.
    pub(crate) fn terms(&self, place: Place, prefixes: &[&[Letter]]) -> Vec<Terms> {
        let mut sums = vec![(0, Vec::new()); prefixes.len()];
        let position = |id| {
            let start = self.start_of(id, place.depth());
            prefixes.iter().position(|&prefix| prefix == start)
        };
        let rank = |id| (Reverse(self.weight(id)), id);
        let stored = prefixes.iter().map(|prefix| self.index().stored_sum(place.branch, prefix));
        let unseen: Vec<_> = match stored.collect::<Option<Vec<_>>>() {
            None => self.all_under(place).collect(),
            Some(stored) => {
                for (sum, (count, ids)) in sums.iter_mut().zip(stored) {
                    *sum = (
                        count,
                        ids.into_iter().filter(|&id| !self.is_hidden(id)).map(rank).collect(),
                    );
                }
                for at in self.hidden(place.branch.ids()).iter().filter_map(|&id| position(id)) {
                    sums[at].0 = sums[at].0.saturating_sub(1);
                }
                self.own_under(place).collect()
            }
        };
        for id in unseen {
            if let Some(at) = position(id) {
                sums[at].0 += 1;
                keep_least(&mut sums[at].1, rank(id));
            }
        }
        let terms = |(count, ranked): (usize, Vec<(Reverse<u128>, WordId)>)| Terms {
            count,
            heaviest: ranked.into_iter().map(|(_, id)| id).collect(),
        };
        sums.into_iter().map(terms).collect()
    }

    /// The first dozen or so words that start with the keys, in alphabetical order with slurs last.
    /// Each is given by its heaviest spelling.
    pub(crate) fn first_words(&self, place: Place) -> Vec<WordId> {
        let ids: Vec<_> = match self.index().stored_first_words(place.branch) {
            Some(stored) => stored.into_iter().chain(self.own_under(place)).collect(),
            None => self.all_under(place).collect(),
        };
        let mut first = Vec::new();
        let mut previous: &[Letter] = &[];
        for id in ids {
            let letters = self.record(id).letters();
            if std::mem::replace(&mut previous, letters) != letters {
                keep_least(&mut first, (self.is_blocked(id), letters, id));
            }
        }
        let heaviest = |(_, _, id)| self.spellings(&self.text(id)).next();
        let mut words: Vec<_> = first.into_iter().filter_map(heaviest).collect();
        words.dedup();
        words
    }

    pub(crate) fn keys_of(&self, id: WordId) -> Vec<Key> {
        self.record(id).letters().iter().map(|&letter| self.layout().key(letter)).collect()
    }

    /// The loaded spellings that start with the keys, in the order of their keys. Hidden ones are
    /// among them, and the user's own are not.
    pub(crate) fn loaded_under(&self, keys: &[Key]) -> Range<WordId> {
        self.place(keys).branch.ids()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_display_as_the_file_wrote_them() {
        let cases = [(3, -1, "0.3"), (1500, -2, "15"), (5, -4, "0.0005"), (17, 3, "17000")];
        for (units, exponent, text) in cases.into_iter().chain([(0, 32767, "0"), (100, 0, "100")]) {
            assert_eq!(ExactWeight { units, exponent }.to_string(), text);
        }
    }
}
