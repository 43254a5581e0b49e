//! The listed numbers, with their counts and duplicates.
//!
//! A row keeps only what counting needs. Its full result is worked out again when it is drawn, so
//! a frame costs the same however long the list is.

use rustc_hash::FxHashSet;

use super::totals::Totals;
use crate::numbers::{Cleaner, Contact, Format, Output, Record, Status, Tally};

/// How many removals can be undone.
const UNDO_DEPTH: usize = 100;

pub(super) struct Row {
    pub(super) contact: Contact,
    /// Of a valid number that has been read.
    identity: Option<(u64, u64)>,
    /// Another row has the same number, and is not marked so.
    pub(super) is_duplicate: bool,
}

impl From<Contact> for Row {
    fn from(contact: Contact) -> Row {
        Row { contact, identity: None, is_duplicate: false }
    }
}

pub(super) struct NumberList {
    cleaner: Cleaner,
    rows: Vec<Row>,
    counts: Counts,
    /// The rows of each removal with the places that they had, in order.
    removed: Vec<Vec<(usize, Contact)>>,
}

/// What is known of the rows that have been read, which are the first ones.
#[derive(Default)]
struct Counts {
    tally: Tally,
    totals: Totals,
    seen: FxHashSet<(u64, u64)>,
    duplicates: usize,
    /// In order.
    invalid: Vec<usize>,
}

impl NumberList {
    pub(super) fn new(cleaner: Cleaner) -> Self {
        NumberList { cleaner, rows: Vec::new(), counts: Counts::default(), removed: Vec::new() }
    }

    pub(super) fn cleaner(&self) -> &Cleaner {
        &self.cleaner
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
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
        self.rows.extend(contacts.into_iter().map(Row::from));
    }

    /// Reads up to `most` more rows. Returns the first that was presumed to be foreign.
    pub(super) fn read_on(&mut self, most: usize) -> Option<usize> {
        let start = self.read();
        (start..start + most.min(self.unread())).fold(None, |foreign, index| {
            let is_foreign = self.count(index);
            foreign.or(is_foreign.then_some(index))
        })
    }

    pub(super) fn correct(&mut self, index: usize, input: &str) {
        let was_read = index < self.read();
        if was_read {
            self.uncount(index);
        }
        self.rows[index].contact.input = input.into();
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
        self.remember(vec![(index, row.contact)]);
    }

    /// Returns how many rows were removed. The others are then unread.
    pub(super) fn remove_all(&mut self, is_unwanted: impl Fn(&Row) -> bool) -> usize {
        let mut removed = Vec::new();
        for (index, row) in std::mem::take(&mut self.rows).into_iter().enumerate() {
            if is_unwanted(&row) {
                removed.push((index, row.contact));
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
        for (index, contact) in removed {
            self.rows.extend(kept.by_ref().take(index - self.rows.len()));
            self.rows.push(contact.into());
        }
        self.rows.extend(kept);
        self.counts = Counts::default();
        Some(count)
    }

    pub(super) fn export(&self, format: Format, only_invalid: bool) -> (String, usize) {
        let output = Output::new(format, &[]);
        let (mut text, mut count) = (output.header(), 0);
        for (line, Row { contact, .. }) in (1..).zip(&self.rows) {
            let result = self.cleaner.clean(&contact.input);
            if result.is_err() || !only_invalid {
                let (input, name) = (&*contact.input, contact.name.as_deref());
                output.write(
                    &Record { line, input, name, ..Record::default() },
                    &result,
                    &mut text,
                );
                count += 1;
            }
        }
        (text, count)
    }

    fn remember(&mut self, rows: Vec<(usize, Contact)>) {
        if self.removed.len() == UNDO_DEPTH {
            self.removed.remove(0);
        }
        self.removed.push(rows);
    }

    /// Returns whether the number was presumed to be foreign.
    fn count(&mut self, index: usize) -> bool {
        let (row, counts) = (&mut self.rows[index], &mut self.counts);
        let result = self.cleaner.clean(&row.contact.input);
        counts.tally.add(Status::of(&result));
        row.identity = result.as_ref().ok().map(|number| number.identity());
        row.is_duplicate = row.identity.is_some_and(|identity| !counts.seen.insert(identity));
        counts.duplicates += usize::from(row.is_duplicate);
        match &result {
            Ok(number) => counts.totals.change(number, 1),
            Err(_) => {
                counts.invalid.insert(counts.invalid.partition_point(|&at| at < index), index)
            }
        }
        result.is_ok_and(|number| number.is_guessed())
    }

    fn uncount(&mut self, index: usize) {
        let (read, counts) = (self.read(), &mut self.counts);
        let result = self.cleaner.clean(&self.rows[index].contact.input);
        counts.tally.remove(Status::of(&result));
        let Ok(number) = result else { return counts.invalid.retain(|&at| at != index) };
        counts.totals.change(&number, -1);
        let identity = number.identity();
        // If it was the first of its number, one of its duplicates takes that part.
        let mut others =
            self.rows[..read].iter().map(|row| row.is_duplicate && row.identity == Some(identity));
        let copy = if self.rows[index].is_duplicate {
            Some(index)
        } else {
            others.position(|is_copy| is_copy)
        };
        match copy {
            Some(copy) => {
                self.rows[copy].is_duplicate = false;
                counts.duplicates -= 1;
            }
            None => _ = counts.seen.remove(&identity),
        }
    }
}
