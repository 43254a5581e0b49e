//! The listed numbers, with their counts and duplicates.
//!
//! A row keeps only what counting and searching need. Its full result is worked out again when it
//! is drawn, so a frame costs the same however long the list is.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::decisions::OpenedFile;
use super::dialler;
use super::row::{NumberRow, WeighedBlock};
use super::source::SourceFile;
use super::totals::Totals;
use crate::contacts::{Contact, ContactList};
use crate::numbers::{Cleaner, Format, Invalid, Number, Output, Record, Status, Tally};

pub(super) const MAX_ROWS: usize = 1_000_000;
/// How many removals can be undone.
const MAX_UNDOS: usize = 100;

pub(super) struct NumberList {
    cleaner: Cleaner,
    rows: Vec<NumberRow>,
    counts: Counts,
    /// The rows of each removal with the places that they had, in order.
    removed: Vec<Vec<(usize, NumberRow)>>,
    /// Goes up with each change to the rows.
    version: u64,
}

/// What is known of the rows that have been read, which are the first ones.
#[derive(Default)]
struct Counts {
    tally: Tally,
    totals: Totals,
    seen: SeenNumbers,
    block: WeighedBlock,
    /// What the rows are searched by, one after another.
    search_texts: Vec<u8>,
    duplicates: usize,
    guessed: usize,
    doubts: usize,
    /// In order.
    invalid: Vec<usize>,
}

/// A set of [`Number::identity`]. Most numbers have no extension, and so need only half the room.
#[derive(Default)]
struct SeenNumbers {
    plain: FxHashSet<u64>,
    with_extension: FxHashSet<(u64, u64)>,
}

impl SeenNumbers {
    /// Returns whether it is new.
    fn insert(&mut self, number: &Number) -> bool {
        match number.extension() {
            None => self.plain.insert(number.identity().0),
            Some(_) => self.with_extension.insert(number.identity()),
        }
    }

    fn remove(&mut self, number: &Number) {
        match number.extension() {
            None => self.plain.remove(&number.identity().0),
            Some(_) => self.with_extension.remove(&number.identity()),
        };
    }
}

impl NumberList {
    pub(super) fn new(cleaner: Cleaner) -> Self {
        NumberList {
            cleaner,
            rows: Vec::new(),
            counts: Counts::default(),
            removed: Vec::new(),
            version: 0,
        }
    }

    pub(super) fn cleaner(&self) -> &Cleaner {
        &self.cleaner
    }

    pub(super) fn clean(&self, row: &NumberRow) -> Result<Number<'_>, Invalid> {
        row.contact().clean(&self.cleaner)
    }

    pub(super) fn rows(&self) -> &[NumberRow] {
        &self.rows
    }

    pub(super) fn version(&self) -> u64 {
        self.version
    }

    /// The opened files, in order.
    pub(super) fn sources(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.rows.chunk_by(NumberRow::has_same_source).filter_map(|rows| rows[0].source())
    }

    pub(super) fn invalid(&self) -> &[usize] {
        &self.counts.invalid
    }

    pub(super) fn tally(&self) -> Tally {
        self.counts.tally
    }

    pub(super) fn totals(&self) -> &Totals {
        &self.counts.totals
    }

    pub(super) fn duplicates(&self) -> usize {
        self.counts.duplicates
    }

    pub(super) fn guessed(&self) -> usize {
        self.counts.guessed
    }

    /// How many rows need a look.
    pub(super) fn doubts(&self) -> usize {
        self.counts.doubts
    }

    fn read(&self) -> usize {
        self.counts.tally.total()
    }

    pub(super) fn unread(&self) -> usize {
        self.rows.len() - self.read()
    }

    /// All rows are then unread.
    pub(super) fn set_cleaner(&mut self, cleaner: Cleaner) {
        (self.cleaner, self.counts) = (cleaner, Counts::default());
    }

    pub(super) fn extend(&mut self, contacts: ContactList) {
        self.rows.extend(NumberRow::all_of(contacts, None));
        self.version += 1;
    }

    /// Puts a file's rows in place of those that it had, or else at the end. Returns where they start.
    pub(super) fn put_file(&mut self, OpenedFile { source, rows }: OpenedFile) -> usize {
        let is_old = |row: &NumberRow| row.source().is_some_and(|old| old.path == source.path);
        let start = self.rows.iter().position(is_old).unwrap_or(self.rows.len());
        let count = self.rows[start..].iter().take_while(|row| is_old(row)).count();
        self.splice(start..start + count, rows);
        start
    }

    pub(super) fn put_first(&mut self, rows: Vec<NumberRow>) {
        self.splice(0..0, rows);
    }

    /// All rows are then unread. Removed rows cannot come back, since their places have moved.
    fn splice(&mut self, places: std::ops::Range<usize>, rows: Vec<NumberRow>) {
        match places.len() == self.rows.len() {
            // This saves a copy of what may be a million rows.
            true => self.rows = rows,
            false => _ = self.rows.splice(places, rows),
        }
        (self.counts, self.removed) = Default::default();
        self.version += 1;
    }

    /// Reads up to `most` more rows. Returns the first that was guessed.
    pub(super) fn read_on(&mut self, most: usize) -> Option<usize> {
        let start = self.read();
        (start..start + most.min(self.unread())).fold(None, |first, index| {
            let is_guessed = self.count(index);
            first.or(is_guessed.then_some(index))
        })
    }

    pub(super) fn correct(&mut self, index: usize, input: &str) {
        if self.rows[index].contact().input != input {
            self.change(index, |row| row.correct(input));
        }
    }

    pub(super) fn accept(&mut self, index: usize) {
        self.change(index, |row| row.is_accepted = true);
    }

    fn change(&mut self, index: usize, change: impl FnOnce(&mut NumberRow)) {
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

    pub(super) fn remove(&mut self, index: usize) {
        if index < self.read() {
            self.uncount(index);
            self.counts.invalid.iter_mut().filter(|at| **at > index).for_each(|at| *at -= 1);
        }
        let row = self.rows.remove(index);
        row.source().inspect(|source| source.set_hidden(row.place(), false));
        self.remember(vec![(index, row)]);
    }

    /// Returns how many there were. Two people may share a number, so a duplicate also leaves its
    /// file only if it repeats a number of the same row, or a line that holds nothing else.
    pub(super) fn remove_duplicates(&mut self) -> usize {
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
                source.set_hidden(row.place(), seen.insert((person, number.identity())));
            }
        }
        self.remove_all(|row| row.is_duplicate)
    }

    /// Returns how many rows were removed. The others are then unread.
    pub(super) fn remove_all(&mut self, is_unwanted: impl Fn(&NumberRow) -> bool) -> usize {
        let mut removed = Vec::new();
        for (index, row) in std::mem::take(&mut self.rows).into_iter().enumerate() {
            if is_unwanted(&row) {
                removed.push((index, row));
            } else {
                self.rows.push(row);
            }
        }
        let count = removed.len();
        if count > 0 {
            self.counts = Counts::default();
            self.remember(removed);
        }
        count
    }

    /// Puts back the rows removed last, and returns how many. All rows are then unread.
    pub(super) fn undo(&mut self) -> Option<usize> {
        let removed = self.removed.pop()?;
        let (count, mut kept) = (removed.len(), std::mem::take(&mut self.rows).into_iter());
        for (index, row) in removed {
            self.rows.extend(kept.by_ref().take(index - self.rows.len()));
            self.rows.push(row);
        }
        self.rows.extend(kept);
        self.counts = Counts::default();
        self.version += 1;
        Some(count)
    }

    /// The rows at `places` that `query` finds. They must have been read.
    pub(super) fn search(&self, places: impl Iterator<Item = usize>, query: &str) -> Vec<usize> {
        dialler::search(&self.rows, &self.counts.search_texts, places, query)
    }

    /// The results and their count. Only JSON can mark a guess, so elsewhere one is invalid.
    pub(super) fn export(&mut self, format: Format, only_invalid: bool) -> (String, usize) {
        self.read_on(usize::MAX);
        let output = Output::new(format, &[]);
        let (mut text, mut count) = (output.header(), 0);
        for (position, row) in (1..).zip(&self.rows) {
            let (result, Contact { input, name, column, place, .. }) =
                (self.clean(row), row.contact());
            if result.is_err() || !only_invalid {
                let line = place.map_or(position, |place| place.line);
                let record = Record { input, name, line, column, explanation: None };
                let result = if format == Format::Json {
                    result
                } else {
                    result.and_then(Number::unless_guessed)
                };
                output.write(&record, &result, &mut text);
                count += 1;
            }
        }
        (text, count)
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
        let result = row.contact().clean(&self.cleaner);
        let is_guessed = result.as_ref().is_ok_and(Number::is_guessed);
        let is_wrong = result.as_ref().is_err_and(|invalid| !invalid.is_short_code());
        row.number_hash =
            result.as_ref().map_or(0, |number| FxBuildHasher.hash_one(number.identity()) as u32);
        row.is_duplicate = result.as_ref().is_ok_and(|number| !counts.seen.insert(number));
        row.needs_look = is_guessed || is_wrong && !row.is_accepted;
        let start = counts.search_texts.len();
        dialler::write_search_text(&row.contact(), result.as_ref().ok(), &mut counts.search_texts);
        (row.search_start, row.search_length) =
            (start as u32, (counts.search_texts.len() - start) as u16);
        counts.tally.add(Status::of(&result));
        counts.duplicates += usize::from(row.is_duplicate);
        counts.guessed += usize::from(is_guessed);
        counts.doubts += usize::from(row.needs_look);
        match &result {
            Ok(number) => counts.totals.change(number, 1),
            Err(_) => {
                counts.invalid.insert(counts.invalid.partition_point(|&at| at < index), index)
            }
        }
        is_guessed
    }

    fn uncount(&mut self, index: usize) {
        let (read, row, counts) = (self.read(), &self.rows[index], &mut self.counts);
        let result = row.contact().clean(&self.cleaner);
        counts.tally.remove(Status::of(&result));
        counts.doubts -= usize::from(row.needs_look);
        let Ok(number) = result else { return counts.invalid.retain(|&at| at != index) };
        counts.totals.change(&number, -1);
        counts.guessed -= usize::from(number.is_guessed());
        // If it was the first of its number, one of its duplicates takes that part.
        let is_copy = |other: &NumberRow| {
            other.is_duplicate
                && other.number_hash == row.number_hash
                && other
                    .contact()
                    .clean(&self.cleaner)
                    .is_ok_and(|copy| copy.identity() == number.identity())
        };
        let copy =
            if row.is_duplicate { Some(index) } else { self.rows[..read].iter().position(is_copy) };
        match copy {
            Some(copy) => {
                self.rows[copy].is_duplicate = false;
                counts.duplicates -= 1;
            }
            None => counts.seen.remove(&number),
        }
    }
}
