//! The words of a dictionary, sorted by their keys.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use super::table::{Bytes, Table};
use crate::keypad::{Key, Layout, Letter, tidy_spelling};

/// A spelling's position in its table.
pub(crate) type WordId = usize;

pub(crate) const MAX_LETTERS: usize = 100;

/// Why a word cannot go into a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WordError {
    NoKey(char),
    NoLetters,
    TooLong,
}

impl fmt::Display for WordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WordError::NoKey(c) => write!(f, "{c:?} is on no key"),
            WordError::NoLetters => write!(f, "the word has no letters"),
            WordError::TooLong => write!(f, "the word is longer than {MAX_LETTERS} letters"),
        }
    }
}

const BLOCKED: u8 = 0x80;
/// Counting this many words is quicker than a binary search, whose branches are hard to predict.
const MAX_COUNTED: usize = 12;

/// One spelling: a byte with the number of letters and a flag, the letters, and then the spelling
/// as UTF-8 unless the letters alone give it.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a>(&'a [u8]);

impl<'a> Record<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Record(bytes)
    }

    /// Appends the record of a word, unless the layout cannot type it.
    pub(crate) fn write(
        bytes: &mut Vec<u8>,
        word: &str,
        is_blocked: bool,
        layout: &Layout,
    ) -> Result<(), WordError> {
        let (word, start) = (tidy_spelling(word), bytes.len());
        bytes.push(0);
        let encoded = layout.encode(&word, bytes);
        let count = bytes.len() - start - 1;
        let error = match encoded {
            Err(c) => WordError::NoKey(c),
            Ok(_) if count == 0 => WordError::NoLetters,
            // The second bound stops a few letters under a great many accents or hyphens.
            Ok(_) if count > MAX_LETTERS || word.len() > 8 * MAX_LETTERS => WordError::TooLong,
            Ok(is_plain) => {
                bytes[start] = count as u8 | if is_blocked { BLOCKED } else { 0 };
                bytes.extend_from_slice(if is_plain { &[] } else { word.as_bytes() });
                return Ok(());
            }
        };
        bytes.truncate(start);
        Err(error)
    }

    #[inline]
    pub(crate) fn letters(self) -> &'a [Letter] {
        &self.0[1..][..usize::from(self.0[0] & !BLOCKED)]
    }

    /// A slur: never suggested or completed, and last on its keys.
    pub(crate) fn is_blocked(self) -> bool {
        self.0[0] & BLOCKED != 0
    }

    pub(crate) fn text(self, layout: &Layout) -> String {
        match self.spelling() {
            [] => layout.decode(self.letters()),
            spelling => String::from_utf8_lossy(spelling).into_owned(),
        }
    }

    fn spelling(self) -> &'a [u8] {
        &self.0[1 + self.letters().len()..]
    }

    /// Orders spellings of equal weight: plain letters first, capitals last.
    pub(crate) fn plainness(self) -> impl Ord + 'a {
        let spelling = self.spelling();
        let has_capital = || String::from_utf8_lossy(spelling).chars().any(char::is_uppercase);
        (!spelling.is_empty() && has_capital(), spelling)
    }
}

const START: usize = 0;
const WEIGHT: usize = 1;

/// Spellings sorted by keys, then alphabetically (blocked ones last), then heaviest first. So the
/// words under any keys are one range of ids, which opens with those on exactly these keys.
#[derive(Clone)]
pub(crate) struct WordTable {
    pub(crate) records: Bytes,
    /// One row a spelling, and a last one where the records end.
    pub(crate) rows: Table<2>,
    /// If it has rows, they are the distinct weights, and `rows` holds positions in it.
    pub(crate) palette: Table<1>,
}

struct Sortable<'a> {
    /// The first sixteen keys, which settle most comparisons without a look at the record.
    keys: u64,
    word: Record<'a>,
    weight: [u64; 2],
}

impl Sortable<'_> {
    // Kept as halves because a `u128` field would pad the struct by a fifth.
    fn weight(&self) -> u128 {
        u128::from(self.weight[0]) << 64 | u128::from(self.weight[1])
    }

    fn halves(weight: u128) -> [u64; 2] {
        [(weight >> 64) as u64, weight as u64]
    }
}

impl WordTable {
    /// Sorts spellings and adds up the weights of repeats.
    pub(crate) fn sorted<'a>(
        words: impl Iterator<Item = (Record<'a>, u128)>,
        layout: &Layout,
    ) -> WordTable {
        let keys = |word: Record<'a>| word.letters().iter().map(|&letter| layout.key(letter));
        let mut words: Vec<_> = words
            .map(|(word, weight)| {
                let places = keys(word).zip((0..16).rev());
                let keys = places.map(|(key, place)| u64::from(key.digit()) << (4 * place)).sum();
                Sortable { keys, word, weight: Sortable::halves(weight) }
            })
            .collect();
        let by_keys = |a: &Sortable<'a>, b: &Sortable<'a>| match a.keys.cmp(&b.keys) {
            Ordering::Equal if a.keys & 0xf != 0 => keys(a.word).cmp(keys(b.word)),
            order => order,
        };
        words
            .sort_unstable_by(|a, b| by_keys(a, b).then_with(|| a.word.0[1..].cmp(&b.word.0[1..])));
        words.dedup_by(|repeat, first| {
            let is_repeat = repeat.keys == first.keys && repeat.word.0[1..] == first.word.0[1..];
            if is_repeat {
                first.weight = Sortable::halves(first.weight() + repeat.weight());
                first.word = if repeat.word.is_blocked() { repeat.word } else { first.word };
            }
            is_repeat
        });
        for same_keys in words.chunk_by_mut(|a, b| by_keys(a, b).is_eq()) {
            let order =
                |s: &Sortable<'a>| (s.word.is_blocked(), s.word.letters(), Reverse(s.weight));
            same_keys.sort_unstable_by(|a, b| {
                order(a).cmp(&order(b)).then_with(|| a.word.plainness().cmp(&b.word.plainness()))
            });
        }

        let size: usize = words.iter().map(|sortable| sortable.word.0.len()).sum();
        let heaviest = words.iter().map(Sortable::weight).max().unwrap_or(0);
        let (mut records, mut rows) =
            (Vec::with_capacity(size), Table::new([size as u128, heaviest]));
        for sortable in words {
            rows.push([records.len() as u128, sortable.weight()]);
            records.extend_from_slice(sortable.word.0);
        }
        rows.push([size as u128, 0]);
        WordTable { records: records.into(), rows, palette: Table::new([0]) }
    }

    /// Stores each distinct weight once, which saves space where many words share few weights.
    pub(crate) fn with_palette(self) -> WordTable {
        let weights: BTreeSet<_> = (0..self.len()).map(|id| self.weight(id)).collect();
        let weights = Vec::from_iter(weights);
        let mut palette = Table::new([weights.last().copied().unwrap_or(0)]);
        weights.iter().for_each(|&weight| palette.push([weight]));
        let mut rows = Table::new([self.records.len() as u128, weights.len() as u128]);
        for id in 0..=self.len() {
            let position = weights.partition_point(|&weight| weight < self.rows.wide(id, WEIGHT));
            rows.push([self.rows.wide(id, START), position as u128]);
        }
        WordTable { records: self.records, rows, palette }
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len() - 1
    }

    #[inline]
    pub(crate) fn word(&self, id: WordId) -> Record<'_> {
        Record(&self.records[self.rows.get(id, START)..self.rows.get(id + 1, START)])
    }

    #[inline]
    pub(crate) fn weight(&self, id: WordId) -> u128 {
        let cell = self.rows.wide(id, WEIGHT);
        if self.palette.is_empty() { cell } else { self.palette.wide(cell as usize, 0) }
    }

    /// Whether `id` is the first spelling of its word.
    pub(crate) fn is_first_spelling(&self, id: WordId) -> bool {
        id == 0 || self.word(id - 1).letters() != self.word(id).letters()
    }

    /// Of words that share their first `depth` keys, those whose next key is `key`, or those that
    /// end there if `key` is `None`. An empty result still lies where they would be.
    #[inline(always)]
    pub(crate) fn narrow(
        &self,
        words: Range<WordId>,
        depth: usize,
        key: Option<Key>,
        layout: &Layout,
    ) -> Range<WordId> {
        let wanted = key.map_or(0, Key::digit);
        let next_key = |id| {
            let record = Record(&self.records[self.rows.get(id, START)..]);
            record.letters().get(depth).map_or(0, |&letter| layout.key(letter).digit())
        };
        if words.len() == 1 && next_key(words.start) == wanted {
            return words;
        }
        if words.len() <= MAX_COUNTED {
            let (mut start, mut end) = (words.start, words.start);
            for next in words.map(next_key) {
                start += usize::from(next < wanted);
                end += usize::from(next <= wanted);
            }
            return start..end;
        }
        let start = partition_point(words.clone(), |id| next_key(id) < wanted);
        start..partition_point(start..words.end, |id| next_key(id) == wanted)
    }
}

#[inline]
pub(crate) fn partition_point(
    mut ids: Range<WordId>,
    is_before: impl Fn(WordId) -> bool,
) -> WordId {
    while !ids.is_empty() {
        let middle = ids.start + ids.len() / 2;
        if is_before(middle) { ids.start = middle + 1 } else { ids.end = middle }
    }
    ids.start
}
