//! T9's candidates at a place: read from the index, or worked out where it stores none or the
//! user's words change them.

use super::index::{Part, Prefix, rank};
use super::lookup::Listing;
use super::{Dictionary, Place, WordId};
use crate::keypad::Letter;

/// The prefixes that some keys spell, in T9's order.
pub(crate) struct Prefixes<'a> {
    dictionary: &'a Dictionary,
    depth: usize,
    list: Listing<Prefix>,
}

impl Prefixes<'_> {
    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn get(&self, position: usize) -> Option<Prefix> {
        self.list.get_with(position, |row| self.dictionary.index().prefix(row, self.depth))
    }

    /// A whole word as it is spelled, any other prefix in lower case.
    pub(crate) fn text(&self, prefix: Prefix) -> String {
        if prefix.is_whole {
            return self.dictionary.text(prefix.word);
        }
        self.dictionary.layout().decode(self.dictionary.start_of(prefix.word, self.depth))
    }
}

impl Dictionary {
    pub(crate) fn prefixes(&self, place: Place) -> Prefixes<'_> {
        let depth = place.depth();
        let (hidden, own) = (self.hidden(place.branch.ids()), self.own_under(place));
        let alone = |word| {
            let is_whole = self.record(word).letters().len() == depth;
            Prefix { word, is_whole, weight: self.weight(word) }
        };
        let list = match self.index().stored_prefixes(place.branch) {
            Some(rows) if depth == 0 || hidden.len() + own.len() == 0 => Listing::Stored(rows),
            Some(rows) => {
                // The index gives a word's first spelling the weight of the longer words too.
                let apart = |row: Prefix| {
                    let whole = row.is_whole.then(|| alone(row.word));
                    let weight = row.weight - whole.map_or(0, |whole| whole.weight);
                    whole.into_iter().chain([Prefix { is_whole: false, weight, ..row }])
                };
                let rows = rows.map(|row| self.index().prefix(row, depth));
                let mut prefixes = rows.flat_map(apart).collect();
                self.take_out(hidden, &mut prefixes, place);
                prefixes.extend(own.map(alone));
                Listing::Made(self.ranked(prefixes, depth))
            }
            None => Listing::Made(self.ranked(self.all_under(place).map(alone).collect(), depth)),
        };
        Prefixes { dictionary: self, depth, list }
    }

    pub(crate) fn start_of(&self, word: WordId, depth: usize) -> &[Letter] {
        &self.record(word).letters()[..depth]
    }

    fn take_out(&self, hidden: &[WordId], prefixes: &mut Vec<Prefix>, place: Place) {
        let start = |word| self.start_of(word, place.depth());
        for &word in hidden {
            if self.record(word).letters().len() == place.depth() {
                prefixes.retain(|prefix| !(prefix.is_whole && prefix.word == word));
            } else if let Some(longer) = prefixes
                .iter_mut()
                .find(|prefix| !prefix.is_whole && start(prefix.word) == start(word))
            {
                longer.weight -= self.weight(word);
            }
        }
        // No weight left nearly always means no word left, but a word may weigh nothing.
        prefixes.retain(|prefix| {
            prefix.weight > 0
                || prefix.is_whole
                || !hidden.iter().any(|&word| start(word) == start(prefix.word))
                || self.all_under(place).any(|word| start(word) == start(prefix.word))
        });
    }

    fn ranked(&self, mut prefixes: Vec<Prefix>, depth: usize) -> Vec<Prefix> {
        if prefixes.len() < 2 {
            return prefixes;
        }
        let start = |prefix: &Prefix| self.start_of(prefix.word, depth);
        let is_shunned = |prefix: &Prefix| prefix.is_whole && self.is_shunned(prefix.word);
        let spelling = |p: &Prefix| (!p.is_whole, is_shunned(p), self.standing(p.word));
        let mut parts: Vec<_> = prefixes.drain(..).map(|prefix| (start(&prefix), prefix)).collect();
        parts.sort_unstable_by(|a, b| {
            a.0.cmp(b.0).then_with(|| spelling(&a.1).cmp(&spelling(&b.1)))
        });
        let groups = parts.chunk_by(|a, b| a.0 == b.0).enumerate();
        let parts: Vec<_> = groups
            .flat_map(|(group, parts)| parts.iter().map(move |&(_, prefix)| (group, prefix)))
            .map(|(group, prefix)| Part { prefix, group, is_shunned: is_shunned(&prefix) })
            .collect();
        rank(&parts, |prefix| prefixes.push(prefix));
        prefixes
    }
}
