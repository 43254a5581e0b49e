//! The words of a dictionary, sorted by their keys.
//!
//! Here a letter is its position in the layout's alphabet, and a key is its digit.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use super::table::{Bytes, Table};

/// A spelling's position in its table.
pub(crate) type WordId = usize;

const BLOCKED: u8 = 0x80;
/// Counting this many words is quicker than a binary search, whose branches are hard to predict.
const MAX_COUNTED: usize = 12;

/// One spelling: a byte with the number of letters and a flag, the letters, and then the spelling
/// as UTF-8 unless the letters alone give it.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a>(&'a [u8]);

impl<'a> Record<'a> {
    #[inline]
    pub(crate) fn letters(self) -> &'a [u8] {
        &self.0[1..][..usize::from(self.0[0] & !BLOCKED)]
    }

    #[inline]
    pub(crate) fn spelling(self) -> &'a [u8] {
        &self.0[1 + self.letters().len()..]
    }

    /// A slur: never suggested or completed, and last on its keys.
    #[inline]
    pub(crate) fn is_blocked(self) -> bool {
        self.0[0] & BLOCKED != 0
    }

    /// Orders spellings of equal weight: plain letters first, capitals last.
    pub(crate) fn plainness(self) -> (bool, &'a [u8]) {
        let spelling = self.spelling();
        let has_capital = || String::from_utf8_lossy(spelling).chars().any(char::is_uppercase);
        (!spelling.is_empty() && has_capital(), spelling)
    }
}

/// Spellings in any order, repeats included.
#[derive(Default)]
pub(crate) struct Records {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Records {
    #[inline]
    pub(crate) fn push(&mut self, letters: &[u8], spelling: &[u8], is_blocked: bool) {
        self.bytes.push(letters.len() as u8 | if is_blocked { BLOCKED } else { 0 });
        self.bytes.extend_from_slice(letters);
        self.bytes.extend_from_slice(spelling);
        self.ends.push(self.bytes.len());
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Record<'_>> {
        let mut start = 0;
        let record = move |&end| Record(&self.bytes[std::mem::replace(&mut start, end)..end]);
        self.ends.iter().map(record)
    }
}

/// Columns of [`WordTable::rows`].
const START: usize = 0;
const WEIGHT: usize = 1;

/// Spellings sorted by keys, then alphabetically (blocked ones last), then heaviest first. So the
/// words under any keys are one range of ids, which opens with those on exactly these keys.
#[derive(Default)]
pub(crate) struct WordTable {
    pub(super) records: Bytes,
    /// The key of each letter.
    pub(super) keys: Bytes,
    /// One row a spelling, and a last one where the records end.
    pub(super) rows: Table,
    /// If it has rows, they are the distinct weights, and `rows` holds positions in it.
    pub(super) palette: Table,
    /// Where each spelling stood before it was sorted. An index does not keep these.
    pub(crate) positions: Vec<u32>,
}

struct Sortable<'a> {
    /// The first sixteen keys, which settle most comparisons without a look at the record.
    keys: u64,
    word: Record<'a>,
    weight: u128,
    position: u32,
}

fn sort<'a>(words: &mut [Sortable<'a>], tie: &dyn Fn(&Sortable<'a>, &Sortable<'a>) -> Ordering) {
    words.sort_unstable_by(|a, b| a.keys.cmp(&b.keys).then_with(|| tie(a, b)));
}

impl WordTable {
    /// Sorts spellings and adds up the weights of repeats. `weight` takes a spelling's position.
    pub(crate) fn sorted<'a>(
        records: &'a Records,
        weight: &dyn Fn(usize) -> u128,
        key_of: &dyn Fn(u8) -> u8,
    ) -> WordTable {
        let last_letter = records.iter().flat_map(Record::letters).max().copied().unwrap_or(0);
        let all_keys: Vec<u8> = (0..=last_letter).map(key_of).collect();
        let keys = |word: Record<'a>| word.letters().iter().map(|&at| all_keys[usize::from(at)]);
        let sortable = |(position, word)| {
            let places = keys(word).zip((0..16).rev());
            let keys = places.map(|(key, place)| u64::from(key) << (4 * place)).sum();
            Sortable { keys, word, weight: weight(position), position: position as u32 }
        };
        let mut words: Vec<_> = records.iter().enumerate().map(sortable).collect();
        let by_later_keys = |a: &Sortable<'a>, b: &Sortable<'a>| match a.keys & 0xf {
            0 => Ordering::Equal,
            _ => keys(a.word).cmp(keys(b.word)),
        };
        sort(&mut words, &|a, b| by_later_keys(a, b).then(a.word.0[1..].cmp(&b.word.0[1..])));
        words.dedup_by(|repeat, first| {
            let is_repeat = repeat.keys == first.keys && repeat.word.0[1..] == first.word.0[1..];
            if is_repeat {
                first.weight += repeat.weight;
                first.word = if repeat.word.is_blocked() { repeat.word } else { first.word };
            }
            is_repeat
        });
        let rank = |s: &Sortable<'a>| (s.word.is_blocked(), s.word.letters(), Reverse(s.weight));
        for same_keys in words.chunk_by_mut(|a, b| a.keys == b.keys) {
            sort(same_keys, &|a, b| {
                let order = by_later_keys(a, b).then(rank(a).cmp(&rank(b)));
                order.then_with(|| a.word.plainness().cmp(&b.word.plainness()))
            });
        }

        let mut bytes = Vec::with_capacity(records.bytes.len());
        let heaviest = words.iter().map(|word| word.weight).max().unwrap_or(0);
        let mut rows = Table::new(&[records.bytes.len() as u128, heaviest]);
        for Sortable { word, weight, .. } in &words {
            rows.push(&[bytes.len() as u128, *weight]);
            bytes.extend_from_slice(word.0);
        }
        rows.push(&[bytes.len() as u128, 0]);
        let (positions, palette) = (words.iter().map(|w| w.position).collect(), Table::new(&[0]));
        WordTable { records: bytes.into(), keys: all_keys.into(), rows, palette, positions }
    }

    /// Stores each distinct weight once, which saves space where many words share few weights.
    pub(super) fn with_palette(self) -> WordTable {
        let weights = self.distinct_weights();
        let mut palette = Table::new(&[weights.last().copied().unwrap_or(0)]);
        weights.iter().for_each(|&weight| palette.push(&[weight]));
        let mut rows = Table::new(&[self.records.len() as u128, weights.len() as u128]);
        for id in 0..=self.len() {
            let position = weights.partition_point(|&weight| weight < self.rows.wide(id, WEIGHT));
            rows.push(&[self.rows.wide(id, START), position as u128]);
        }
        WordTable { rows, palette, ..self }
    }

    /// From the lightest up.
    pub(crate) fn distinct_weights(&self) -> Vec<u128> {
        let mut weights: Vec<_> = (0..self.len()).map(|id| self.weight(id)).collect();
        weights.sort_unstable();
        weights.dedup();
        weights
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len - 1
    }

    #[inline]
    pub(crate) fn word(&self, id: WordId) -> Record<'_> {
        Record(&self.records[self.rows.get(id, START)..self.rows.get(id + 1, START)])
    }

    #[inline]
    pub(crate) fn weight(&self, id: WordId) -> u128 {
        let cell = self.rows.wide(id, WEIGHT);
        if self.palette.len == 0 { cell } else { self.palette.wide(cell as usize, 0) }
    }

    /// Whether `id` is the first spelling of its word.
    #[inline]
    pub(crate) fn is_first_spelling(&self, id: WordId) -> bool {
        id == 0 || self.word(id - 1).letters() != self.word(id).letters()
    }

    /// Of words that share their first `depth` keys, those whose next key is `key`, or those that
    /// end there if `key` is 0. An empty result still lies where they would be.
    #[inline(always)]
    pub(crate) fn narrow(&self, words: Range<WordId>, depth: usize, key: u8) -> Range<WordId> {
        let next_key = |id| {
            let record = Record(&self.records[self.rows.get(id, START)..]);
            record.letters().get(depth).map_or(0, |&letter| self.keys[usize::from(letter)])
        };
        if words.len() == 1 && next_key(words.start) == key {
            return words;
        }
        if words.len() <= MAX_COUNTED {
            let (mut start, mut end) = (words.start, words.start);
            for next in words.map(next_key) {
                start += usize::from(next < key);
                end += usize::from(next <= key);
            }
            return start..end;
        }
        rows_within(words, next_key, key..key + 1)
    }
}

/// Of rows that are sorted by `value`, those whose values lie in a range.
#[inline]
pub(crate) fn rows_within<T: Ord>(
    rows: Range<usize>,
    value: impl Fn(usize) -> T,
    values: Range<T>,
) -> Range<usize> {
    let first_from = |mut rows: Range<usize>, bound: T| {
        while !rows.is_empty() {
            let middle = rows.start + rows.len() / 2;
            if value(middle) < bound { rows.start = middle + 1 } else { rows.end = middle }
        }
        rows.start
    };
    let start = first_from(rows.clone(), values.start);
    start..first_from(start..rows.end, values.end)
}
