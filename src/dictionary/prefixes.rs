//! T9's candidates at a place: read from the index, or worked out where it stores none or the
//! user's words change them.

use std::ops::Range;

use super::index::tree::{Part, Prefix, rank};
use super::word_set::{Place, WordSet};

impl WordSet {
    /// The prefixes that some keys spell, in T9's order. Its size hint is exact.
    #[inline]
    pub(crate) fn prefixes(&self, place: Place) -> impl Iterator<Item = Prefix> {
        let (ids, depth) = (place.branch.ids(), place.depth());
        let is_plain = self.hidden(ids.clone()).is_empty() && self.own_under(place).is_empty();
        let (rows, only, worked_out) = match self.index().stored_prefixes(place.branch) {
            Some(rows) if is_plain || depth == 0 => (rows, None, Vec::new()),
            // The commonest case by far, kept apart to spare an allocation.
            None if is_plain && ids.len() == 1 => {
                (0..0, Some(self.alone(ids.start, depth)), vec![])
            }
            rows => (0..0, None, self.work_out(place, rows)),
        };
        rows.map(move |row| self.index().prefix(row, depth)).chain(only).chain(worked_out)
    }

    /// A whole word as it is spelled, any other prefix in lower case.
    #[inline]
    pub(crate) fn prefix_text(&self, prefix: Prefix, place: Place) -> String {
        match prefix.is_whole {
            true => self.text(prefix.word),
            false => self.layout().decode(self.start_of(prefix.word, place.depth())),
        }
    }

    #[inline]
    fn alone(&self, word: usize, depth: usize) -> Prefix {
        Prefix { word, is_whole: self.key_count(word) == depth, weight: self.weight(word) }
    }

    fn work_out(&self, place: Place, rows: Option<Range<usize>>) -> Vec<Prefix> {
        let (hidden, depth) = (self.hidden(place.branch.ids()), place.depth());
        let (start, alone) = (|word| self.start_of(word, depth), |word| self.alone(word, depth));
        let mut prefixes = match rows {
            Some(rows) => self.stored_less_hidden(place, rows),
            None => place.branch.ids().filter(|&id| !self.is_hidden(id)).map(alone).collect(),
        };
        prefixes.extend(self.own_under(place).map(alone));
        // With `good` hidden, the start of `goodbye` would bring it back.
        for &word in hidden.iter().take_while(|&&word| alone(word).is_whole) {
            let is_alike = |prefix: &Prefix| start(prefix.word) == start(word);
            if self.layout().lowercase(&self.text(word)) == self.layout().decode(start(word))
                && !prefixes.iter().any(|prefix| prefix.is_whole && is_alike(prefix))
            {
                prefixes.retain(|prefix| !is_alike(prefix));
            }
        }

        let is_blocked = |prefix: &Prefix| prefix.is_whole && self.is_blocked(prefix.word);
        // Only whole words keep a row of their own, so the order of the others does not matter.
        let spelling = |p: &Prefix| {
            (!p.is_whole, p.is_whole.then(|| (is_blocked(p), self.spelling_rank(p.word))))
        };
        let mut sorted: Vec<_> = prefixes.drain(..).map(|p| (start(p.word), p)).collect();
        sorted.sort_unstable_by(|a, b| {
            a.0.cmp(b.0).then_with(|| spelling(&a.1).cmp(&spelling(&b.1)))
        });
        let (mut group, mut last) = (0, &[][..]);
        let part = |&(letters, prefix)| {
            group += usize::from(std::mem::replace(&mut last, letters) != letters);
            Part { prefix, group, is_blocked: is_blocked(&prefix) }
        };
        let parts: Vec<_> = sorted.iter().map(part).collect();
        rank(&parts, &mut |prefix| prefixes.push(prefix));
        prefixes
    }

    /// The stored prefixes, with whole words apart from the longer ones.
    fn stored_less_hidden(&self, place: Place, rows: Range<usize>) -> Vec<Prefix> {
        let (hidden, depth) = (self.hidden(place.branch.ids()), place.depth());
        let (start, mut prefixes) = (|word| self.start_of(word, depth), Vec::new());
        for mut row in rows.map(|row| self.index().prefix(row, depth)) {
            // The index gives a word's first spelling the weight of the longer words too.
            if std::mem::take(&mut row.is_whole) {
                row.weight -= self.weight(row.word);
                prefixes.extend((!self.is_hidden(row.word)).then(|| self.alone(row.word, depth)));
            }
            prefixes.push(row);
        }
        for &word in hidden.iter().filter(|&&word| self.key_count(word) > depth) {
            let holds_it = |p: &&mut Prefix| !p.is_whole && start(p.word) == start(word);
            prefixes
                .iter_mut()
                .filter(holds_it)
                .take(1)
                .for_each(|p| p.weight -= self.weight(word));
        }
        // No weight left nearly always means no word left, but a word may weigh nothing.
        prefixes.retain(|prefix| {
            prefix.weight > 0
                || prefix.is_whole
                || !hidden.iter().any(|&word| start(word) == start(prefix.word))
                || self.all_under(place).any(|word| start(word) == start(prefix.word))
        });
        prefixes
    }
}
