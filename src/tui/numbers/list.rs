//! The listed numbers, with their counts and duplicates.
//!
//! A row keeps only what counting and searching need. Its full result is worked out again when it
//! is drawn, so a frame costs the same however long the list is.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::dialler::dialling;
use super::row::Row;
use super::source::{OpenedFile, Source};
use super::totals::Totals;
use crate::contacts::Contact;
use crate::numbers::{Cleaner, Invalid, Number, Output, Record, Status, Tally};

/// How many removals can be undone.
const UNDO_DEPTH: usize = 100;

pub(super) struct NumberList {
    cleaner: Cleaner,
    rows: Vec<Row>,
    counts: Counts,
    /// The rows of each removal with the places that they had, in order.
    removed: Vec<Vec<(usize, Row)>>,
    /// Goes up with each change to the rows.
    version: u64,
}

/// What is known of the rows that have been read, which are the first ones.
#[derive(Default)]
struct Counts {
    tally: Tally,
    totals: Totals,
    seen: FxHashSet<(u64, u64)>,
    duplicates: usize,
    guessed: usize,
    doubts: usize,
    /// In order.
    invalid: Vec<usize>,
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

    pub(super) fn clean(&self, row: &Row) -> Result<Number<'_>, Invalid> {
        self.cleaner.clean_in(&row.contact.input, row.contact.country)
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn version(&self) -> u64 {
        self.version
    }

    /// The opened files, in order.
    pub(super) fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.rows.chunk_by(Row::has_same_source).filter_map(|rows| rows[0].source.as_ref())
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

    pub(super) fn extend(&mut self, contacts: Vec<Contact>) {
        self.rows.extend(contacts.into_iter().map(|contact| Row::new(contact, None)));
        self.version += 1;
    }

    /// Puts a file's rows in place of those that it had, or else at the end. Returns where they start.
    pub(super) fn put_file(&mut self, OpenedFile { source, rows }: OpenedFile) -> usize {
        let is_old = |row: &Row| row.source.as_ref().is_some_and(|old| old.path == source.path);
        let start = self.rows.iter().position(is_old).unwrap_or(self.rows.len());
        let count = self.rows[start..].iter().take_while(|row| is_old(row)).count();
        self.splice(start..start + count, rows);
        start
    }

    pub(super) fn put_first(&mut self, rows: Vec<Row>) {
        self.splice(0..0, rows);
    }

    /// All rows are then unread. Removed rows cannot come back, since their places have moved.
    fn splice(&mut self, places: std::ops::Range<usize>, rows: Vec<Row>) {
        self.rows.splice(places, rows);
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
        if *self.rows[index].contact.input != *input {
            self.change(index, |row| {
                (row.contact.input, row.is_corrected, row.is_accepted) =
                    (input.into(), true, false);
            });
        }
    }

    pub(super) fn accept(&mut self, index: usize) {
        self.change(index, |row| row.is_accepted = true);
    }

    fn change(&mut self, index: usize, change: impl FnOnce(&mut Row)) {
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
        self.remember(vec![(index, row)]);
    }

    /// Returns how many rows were removed. The others are then unread.
    pub(super) fn remove_all(&mut self, is_unwanted: impl Fn(&Row) -> bool) -> usize {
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

    pub(super) fn export(&self, output: &Output, only_invalid: bool) -> (String, usize) {
        let (mut text, mut count) = (output.header(), 0);
        for (position, row) in (1..).zip(&self.rows) {
            let (result, Contact { input, name, place, .. }) = (self.clean(row), &row.contact);
            if result.is_err() || !only_invalid {
                let line = place.as_ref().map_or(position, |place| place.line);
                let column = place.as_ref().and_then(|place| place.column.as_deref());
                let record =
                    Record { input, name: name.as_deref(), line, column, explanation: None };
                output.write(&record, &result, &mut text);
                count += 1;
            }
        }
        (text, count)
    }

    fn remember(&mut self, rows: Vec<(usize, Row)>) {
        if self.removed.len() == UNDO_DEPTH {
            self.removed.remove(0);
        }
        self.removed.push(rows);
        self.version += 1;
    }

    /// Returns whether the number was guessed.
    fn count(&mut self, index: usize) -> bool {
        let (row, counts) = (&mut self.rows[index], &mut self.counts);
        let result = self.cleaner.clean_in(&row.contact.input, row.contact.country);
        let is_guessed = result.as_ref().is_ok_and(Number::is_guessed);
        let is_wrong = result.as_ref().is_err_and(|invalid| !invalid.is_short_code());
        row.identity = result.as_ref().ok().map(Number::identity);
        row.is_duplicate = row.identity.is_some_and(|identity| !counts.seen.insert(identity));
        row.needs_look = is_guessed || is_wrong && !row.is_accepted;
        row.dialling = dialling(&row.contact, result.as_ref().ok());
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
        let result = self.cleaner.clean_in(&row.contact.input, row.contact.country);
        counts.tally.remove(Status::of(&result));
        counts.doubts -= usize::from(row.needs_look);
        let Ok(number) = result else { return counts.invalid.retain(|&at| at != index) };
        counts.totals.change(&number, -1);
        counts.guessed -= usize::from(number.is_guessed());
        let identity = number.identity();
        // If it was the first of its number, one of its duplicates takes that part.
        let is_copy = |other: &Row| other.is_duplicate && other.identity == Some(identity);
        let copy =
            if row.is_duplicate { Some(index) } else { self.rows[..read].iter().position(is_copy) };
        match copy {
            Some(copy) => {
                self.rows[copy].is_duplicate = false;
                counts.duplicates -= 1;
            }
            None => _ = counts.seen.remove(&identity),
        }
    }
}
