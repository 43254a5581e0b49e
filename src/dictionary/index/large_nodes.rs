//! What an explanation needs to know of a branch that holds too many words to look through.
//!
//! Each crowded node has its alphabetically first words, and then, for each of its prefixes in
//! alphabetical order, the heaviest spellings and the number of all of them. Few nodes are
//! crowded, so the table is small.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Branch, Index, WordId, partition_point};
use crate::keypad::Letter;

/// A branch with more spellings is crowded. Looking through this many takes some microseconds.
pub(super) const MAX_SMALL_NODE: usize = 2048;

/// An explanation lists ten words. The spare ones stand in for any that the user has hidden.
const KEPT: usize = 12;

const NODE: usize = 0;
pub(super) const WORD: usize = 1;
/// The number of spellings with the row's prefix, or zero in the alphabetical rows.
const COUNT: usize = 2;

impl Index {
    /// Adds a node's rows. `group` gives the alphabetical rank of each spelling's prefix.
    pub(super) fn add_large_node(
        &mut self,
        node: usize,
        ids: Range<WordId>,
        group: impl Fn(WordId) -> usize,
        group_count: usize,
    ) {
        let words = &self.words;
        let mut groups = vec![(0, Vec::new()); group_count];
        let mut first = Vec::new();
        for id in ids {
            let (count, heaviest) = &mut groups[group(id)];
            *count += 1;
            keep_least(heaviest, (Reverse(words.weight(id)), id));
            // Comparing the groups first spares most words a look at their letters.
            let may_be_first = first.get(KEPT - 1).is_none_or(|&(last, _, _)| group(id) <= last);
            if may_be_first && words.opens_word(id) && !words.word(id).is_blocked() {
                keep_least(&mut first, (group(id), words.word(id).letters(), id));
            }
        }
        let first: Vec<_> = first.into_iter().map(|(_, _, id)| (id, 0)).collect();
        let heaviest = groups
            .into_iter()
            .flat_map(|(count, heaviest)| heaviest.into_iter().map(move |(_, id)| (id, count)));
        for (id, count) in first.into_iter().chain(heaviest) {
            self.large_nodes.push([node, id, count].map(|value| value as u128));
        }
    }

    /// One spelling of each of the alphabetically first words, if the branch is crowded.
    pub(crate) fn stored_first_words(&self, branch: Branch) -> Option<Vec<WordId>> {
        let (alphabetical, _) = self.large_node_rows(branch)?;
        Some(alphabetical.map(|row| self.large_nodes.get(row, WORD)).collect())
    }

    /// The number of spellings with a prefix and the heaviest of them, if the branch is crowded.
    pub(crate) fn stored_sum(
        &self,
        branch: Branch,
        prefix: &[Letter],
    ) -> Option<(usize, Vec<WordId>)> {
        let (_, rows) = self.large_node_rows(branch)?;
        let letters = |row| self.words.word(self.large_nodes.get(row, WORD)).letters();
        let start = partition_point(rows.clone(), |row| letters(row) < prefix);
        let rows = start..partition_point(start..rows.end, |row| letters(row).starts_with(prefix));
        let count = rows.clone().next().map_or(0, |row| self.large_nodes.get(row, COUNT));
        Some((count, rows.map(|row| self.large_nodes.get(row, WORD)).collect()))
    }

    /// The alphabetical rows and the rows of the prefixes.
    fn large_node_rows(&self, branch: Branch) -> Option<(Range<usize>, Range<usize>)> {
        let (node, all) = (branch.node?, 0..self.large_nodes.len());
        let start = partition_point(all.clone(), |row| self.large_nodes.get(row, NODE) < node);
        let end = partition_point(all, |row| self.large_nodes.get(row, NODE) <= node);
        let middle = partition_point(start..end, |row| self.large_nodes.get(row, COUNT) == 0);
        (start < end).then_some((start..middle, middle..end))
    }
}

/// Adds an item to a sorted list that holds the [`KEPT`] least so far.
#[inline]
pub(crate) fn keep_least<T: Ord>(least: &mut Vec<T>, item: T) {
    if least.get(KEPT - 1).is_none_or(|last| item < *last) {
        least.truncate(KEPT - 1);
        least.insert(least.partition_point(|kept| *kept < item), item);
    }
}
