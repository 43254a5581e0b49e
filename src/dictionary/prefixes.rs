//! T9's candidates at a place: read from the index, or worked out where it stores none or the
//! user's words change them.

use super::index::{Part, Prefix, WordId, rank};
use super::word_set::{Matches, Place, WordSet};
use crate::keypad::Letter;

/// The prefixes that some keys spell, in T9's order.
pub(crate) struct Prefixes<'a> {
    words: &'a WordSet,
    depth: usize,
    list: Matches<Prefix>,
}

impl Prefixes<'_> {
    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn get(&self, position: usize) -> Option<Prefix> {
        self.list.get_with(position, |row| self.words.index().prefix(row, self.depth))
    }

    /// A whole word as it is spelled, any other prefix in lower case.
    pub(crate) fn text(&self, prefix: Prefix) -> String {
        if prefix.is_whole {
            return self.words.text(prefix.word);
        }
        self.words.layout().decode(self.words.start_of(prefix.word, self.depth))
    }
}

impl WordSet {
    pub(crate) fn prefixes(&self, place: Place) -> Prefixes<'_> {
        let depth = place.depth();
        let (hidden, own) = (self.hidden(place.branch.ids()), self.own_under(place));
        let alone = |word| {
            let is_whole = self.record(word).letters().len() == depth;
            Prefix { word, is_whole, weight: self.weight(word) }
        };
        let mut prefixes = match self.index().stored_prefixes(place.branch) {
            Some(rows) if depth == 0 || hidden.len() + own.len() == 0 => {
                return Prefixes { words: self, depth, list: Matches::Stored(rows) };
            }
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
                prefixes
            }
            None if place.branch.ids().len() == 1 && hidden.len() + own.len() == 0 => {
                let list = Matches::One(alone(place.branch.ids().start));
                return Prefixes { words: self, depth, list };
            }
            None => self.all_under(place).map(alone).collect(),
        };
        for &word in hidden.iter().take_while(|&&word| alone(word).is_whole) {
            self.drop_lookalike(word, &mut prefixes);
        }
        Prefixes { words: self, depth, list: Matches::Made(self.ranked(prefixes, depth)) }
    }

    /// With `good` hidden, the start of `goodbye` would bring it back.
    fn drop_lookalike(&self, hidden: WordId, prefixes: &mut Vec<Prefix>) {
        let letters = self.record(hidden).letters();
        let is_alike = |prefix: &Prefix| self.start_of(prefix.word, letters.len()) == letters;
        let reads_the_same =
            self.layout().lowercase(&self.text(hidden)) == self.layout().decode(letters);
        if reads_the_same && !prefixes.iter().any(|prefix| prefix.is_whole && is_alike(prefix)) {
            prefixes.retain(|prefix| !is_alike(prefix));
        }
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
        let start = |prefix: &Prefix| self.start_of(prefix.word, depth);
        let is_blocked = |prefix: &Prefix| prefix.is_whole && self.is_blocked(prefix.word);
        let spelling = |p: &Prefix| (!p.is_whole, is_blocked(p), self.spelling_rank(p.word));
        prefixes.sort_unstable_by(|a, b| {
            start(a).cmp(start(b)).then_with(|| spelling(a).cmp(&spelling(b)))
        });
        let (mut group, mut letters) = (0, &[][..]);
        let part = |prefix: Prefix| {
            group += usize::from(std::mem::replace(&mut letters, start(&prefix)) != letters);
            Part { prefix, group, is_blocked: is_blocked(&prefix) }
        };
        let parts: Vec<_> = prefixes.drain(..).map(part).collect();
        rank(&parts, |prefix| prefixes.push(prefix));
        prefixes
    }
}
