//! What explanations ask of a dictionary. A branch is looked through only if it is small, and a
//! large one has its answers stored, so no answer costs more in a larger dictionary.

use std::cmp::Reverse;
use std::ops::Range;

use super::index::tree::{MAX_KEPT, keep_least};
use super::index::words::{WordId, rows_within};
use super::word_set::{Place, WordSet};
use crate::keypad::{Key, Letter};

/// The table of the large nodes among `Index::answers`, and its columns.
const LARGE: usize = 1;
const NODE: usize = 0;
const WORD: usize = 1;
const COUNT: usize = 2;

impl WordSet {
    /// For each of some prefixes that the keys spell, the number of spellings that start with it,
    /// and the heaviest dozen or so.
    pub(crate) fn terms(&self, place: Place, prefixes: &[&[Letter]]) -> Vec<(usize, Vec<WordId>)> {
        let (table, start) = (&self.index().answers[LARGE], |id| self.start_of(id, place.depth()));
        // Prefixes are short, so a call to compare memory would cost more than it saves.
        let position = |id| prefixes.iter().position(|prefix| prefix.iter().eq(start(id)));
        let mut sums = vec![(0_usize, Vec::new()); prefixes.len()];
        let mut add = |at: usize, id, count| {
            sums[at].0 += count;
            if !self.is_hidden(id) {
                keep_least(&mut sums[at].1, (Reverse(self.weight(id)), id), MAX_KEPT);
            }
        };
        let mut unseen = place.branch.ids();
        if let Some((_, rows)) = self.large_node_rows(place) {
            unseen = 0..0;
            for (at, &prefix) in prefixes.iter().enumerate() {
                let own = rows_within(
                    rows.clone(),
                    |row| start(table.get(row, WORD)).cmp(prefix) as i8,
                    0..1,
                );
                for row in own.clone() {
                    add(
                        at,
                        table.get(row, WORD),
                        if row == own.start { table.get(row, COUNT) } else { 0 },
                    );
                }
            }
        }
        for id in unseen.chain(self.own_under(place)) {
            position(id).into_iter().for_each(|at| add(at, id, 1));
        }
        for at in self.hidden(place.branch.ids()).iter().filter_map(|&id| position(id)) {
            sums[at].0 = sums[at].0.saturating_sub(1);
        }
        sums.into_iter().map(|(count, ids)| (count, ids.iter().map(|id| id.1).collect())).collect()
    }

    /// The first dozen or so words that start with the keys, in alphabetical order with slurs last.
    /// Each is given by its heaviest spelling.
    pub(crate) fn first_words(&self, place: Place) -> Vec<WordId> {
        let stored = |row| self.index().answers[LARGE].get(row, WORD);
        let ids: Vec<_> = match self.large_node_rows(place) {
            Some((rows, _)) => rows.map(stored).chain(self.own_under(place)).collect(),
            None => self.all_under(place).collect(),
        };
        let (mut first, mut previous) = (Vec::new(), &[][..]);
        for (id, word) in ids.into_iter().map(|id| (id, self.record(id))) {
            if std::mem::replace(&mut previous, word.letters()) != word.letters() {
                keep_least(&mut first, (word.is_blocked(), word.letters(), id), MAX_KEPT);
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

    /// The alphabetical rows and the rows of the prefixes, if the node is large.
    fn large_node_rows(&self, place: Place) -> Option<(Range<usize>, Range<usize>)> {
        let (table, node) = (&self.index().answers[LARGE], place.branch.node?);
        let rows = rows_within(0..table.len, |row| table.get(row, NODE), node..node + 1);
        let sums = rows_within(rows.clone(), |row| table.get(row, COUNT).min(1), 1..2);
        (!rows.is_empty()).then_some((rows.start..sums.start, sums))
    }
}
