//! The listed numbers, with their counts and duplicates.
//!
//! A row keeps only what counting and searching need. Its full result is worked out again when it
//! is drawn, so a frame costs the same however long the list is.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::decisions::OpenedFile;
use super::dialler;
use super::row::{NumberRow, SourceFile, WeighedBlock};
use super::totals::Totals;
use crate::contacts::Contact;
use crate::numbers::{Cleaner, Invalid, Number, Patterns, Status, Tally};

pub(super) const MAX_ROWS: usize = 1_000_000;
pub(super) const TOO_MANY: &str =
    "the list would pass 1,000,000 numbers. `ninekey clean` has no limit";
/// How many removals can be undone.
const MAX_UNDOS: usize = 100;

pub(super) struct NumberList {
    pub cleaner: Cleaner,
    pub rows: Vec<NumberRow>,
    pub counts: Counts,
    /// Goes up with each change that must be searched and saved anew.
    pub version: u64,
    /// The rows of each removal with the places that they had, in order.
    removed: Vec<Vec<(usize, NumberRow)>>,
}

/// What is known of the rows that have been read, which are the first ones.
#[derive(Default)]
pub(super) struct Counts {
    pub tally: Tally,
    pub totals: Totals,
    /// What the rows are searched by, one after another.
    pub search_texts: Vec<u8>,
    pub duplicates: usize,
    pub guessed: usize,
    /// In order.
    pub invalid: Vec<usize>,
    /// Each [`Number::identity`], by its extension. Most have none, and so need only half the room.
    seen: FxHashMap<u64, FxHashSet<u64>>,
    block: WeighedBlock,
}

impl Default for NumberList {
    fn default() -> Self {
        let (cleaner, counts) = (Cleaner::new(Patterns::builtin(), None), Counts::default());
        NumberList { cleaner, rows: Vec::new(), counts, version: 0, removed: Vec::new() }
    }
}

impl NumberList {
    pub fn clean(&self, row: &NumberRow) -> Result<Number<'_>, Invalid> {
        row.contact().clean(&self.cleaner)
    }

    /// The opened files, in order.
    pub fn sources(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.rows.chunk_by(NumberRow::has_same_source).filter_map(|rows| rows[0].source())
    }

    pub fn read(&self) -> usize {
        self.counts.tally.total()
    }

    pub fn unread(&self) -> usize {
        self.rows.len() - self.read()
    }

    fn mark_all_unread(&mut self) {
        (self.counts, self.version) = (Counts::default(), self.version + 1);
    }

    pub fn set_cleaner(&mut self, cleaner: Cleaner) {
        self.cleaner = cleaner;
        self.mark_all_unread();
    }

    /// Puts a file's rows in place of those that it had, or else at the end. Returns where they start.
    pub fn put_file(&mut self, OpenedFile { source, rows }: OpenedFile) -> usize {
        let is_old = |row: &NumberRow| row.is_from(&source.path);
        let start = self.rows.iter().position(is_old).unwrap_or(self.rows.len());
        let count = self.rows[start..].iter().take_while(|row| is_old(row)).count();
        self.splice(start..start + count, rows);
        start
    }

    /// Removed rows cannot come back after this, since their places have moved.
    pub fn splice(&mut self, places: Range<usize>, rows: Vec<NumberRow>) {
        match places.len() == self.rows.len() {
            // This saves a copy of what may be a million rows.
            true => self.rows = rows,
            false => _ = self.rows.splice(places, rows),
        }
        self.removed.clear();
        self.mark_all_unread();
    }

    /// Reads up to `most` more rows. Returns the first that was guessed.
    pub fn read_on(&mut self, most: usize) -> Option<usize> {
        let unread = (self.read()..self.rows.len()).take(most);
        unread.filter(|&index| self.count(index)).min()
    }

    pub fn correct(&mut self, index: usize, input: &str) {
        if self.rows[index].contact().input != input {
            self.change(index, &|row| row.correct(input));
        }
    }

    pub fn change(&mut self, index: usize, change: &dyn Fn(&mut NumberRow)) {
        let was_read = index < self.read();
        if was_read {
            self.uncount(index);
        }
        change(&mut self.rows[index]);
        self.version += 1;
        if was_read {
            self.count(index);
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.read() {
            self.uncount(index);
            self.counts.invalid.iter_mut().filter(|at| **at > index).for_each(|at| *at -= 1);
        }
        let row = self.rows.remove(index);
        row.set_hidden(false);
        self.remember(vec![(index, row)]);
    }

    /// Returns how many there were. Two people may share a number, so a duplicate also leaves its
    /// file only if it repeats a number of the same row, or a line that holds nothing else.
    pub fn remove_duplicates(&mut self) -> usize {
        self.read_on(usize::MAX);
        let duplicates = self.rows.iter().filter(|row| row.is_duplicate);
        let repeated: FxHashSet<u32> = duplicates.map(|row| row.number_hash).collect();
        let mut seen = FxHashSet::default();
        for row in self.rows.iter().filter(|row| repeated.contains(&row.number_hash)) {
            let Contact { name, column, place, .. } = row.contact();
            if let (Some(source), Some(place), Ok(number)) = (row.source(), place, self.clean(row))
            {
                let is_bare = name.is_none() && column.is_none() && place.row.is_empty();
                let person = (Arc::as_ptr(source), (!is_bare).then_some(place.row_line));
                row.set_hidden(seen.insert((person, number.identity())));
            }
        }
        self.remove_all(|row| row.is_duplicate)
    }

    /// Returns how many rows were removed.
    pub fn remove_all(&mut self, is_unwanted: fn(&NumberRow) -> bool) -> usize {
        let places: Vec<_> =
            (0..self.rows.len()).filter(|&at| is_unwanted(&self.rows[at])).collect();
        let count = places.len();
        if count > 0 {
            self.mark_all_unread();
            let rows = self.rows.extract_if(.., |row| is_unwanted(row));
            let removed = places.into_iter().zip(rows).collect();
            self.remember(removed);
        }
        count
    }

    /// Puts back the rows removed last, and returns how many.
    pub fn undo(&mut self) -> Option<usize> {
        let removed = self.removed.pop()?;
        let (count, mut kept) = (removed.len(), std::mem::take(&mut self.rows).into_iter());
        self.mark_all_unread();
        for (index, row) in removed {
            self.rows.extend(kept.by_ref().take(index - self.rows.len()).chain([row]));
        }
        self.rows.extend(kept);
        Some(count)
    }

    fn remember(&mut self, rows: Vec<(usize, NumberRow)>) {
        if self.removed.len() == MAX_UNDOS {
            self.removed.remove(0);
        }
        self.removed.push(rows);
        self.version += 1;
    }

    /// Returns whether the number was guessed.
    fn count(&mut self, index: usize) -> bool {
        let (row, counts) = (&mut self.rows[index], &mut self.counts);
        row.weigh(&mut counts.block, &self.cleaner);
        let (contact, start) = (row.contact(), counts.search_texts.len());
        let result = contact.clean(&self.cleaner);
        dialler::write_search_text(&contact, result.as_ref().ok(), &mut counts.search_texts);
        row.search_start = start as u32;
        row.search_length = (counts.search_texts.len() - start) as u16;
        counts.tally.add(Status::of(&result));
        match &result {
            Ok(number) => {
                let identity @ (digits, extension) = number.identity();
                row.number_hash = FxBuildHasher.hash_one(identity) as u32;
                row.is_duplicate = !counts.seen.entry(extension).or_default().insert(digits);
                row.needs_look = number.is_guessed();
                counts.duplicates += usize::from(row.is_duplicate);
                counts.guessed += usize::from(number.is_guessed());
                counts.totals.change(number, 1);
            }
            Err(invalid) => {
                (row.number_hash, row.is_duplicate) = (0, false);
                row.needs_look = !invalid.is_short_code() && !row.is_accepted;
                counts.invalid.insert(counts.invalid.partition_point(|&at| at < index), index);
            }
        }
        result.is_ok() && row.needs_look
    }

    fn uncount(&mut self, index: usize) {
        let (read, row, counts) = (self.read(), &self.rows[index], &mut self.counts);
        let result = row.contact().clean(&self.cleaner);
        counts.tally.remove(Status::of(&result));
        let Ok(number) = result else { return counts.invalid.retain(|&at| at != index) };
        counts.totals.change(&number, -1);
        counts.guessed -= usize::from(number.is_guessed());
        // If it was the first of its number, one of its duplicates takes that part.
        let identity @ (digits, extension) = number.identity();
        let is_copy = |other: &NumberRow| {
            other.is_duplicate
                && other.number_hash == row.number_hash
                && other.contact().clean(&self.cleaner).is_ok_and(|it| it.identity() == identity)
        };
        let copy = row.is_duplicate.then_some(index);
        if let Some(copy) = copy.or_else(|| self.rows[..read].iter().position(is_copy)) {
            self.rows[copy].is_duplicate = false;
            counts.duplicates -= 1;
        } else {
            counts.seen.entry(extension).or_default().remove(&digits);
        }
    }
}
