//! An opened contact file: its rows in the list, what was decided about them, and writing it back.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::row::Row;
use crate::contacts::{Contact, ContactFile, Edit};
use crate::input::{Encoding, Error, Progress, ReadOptions, Report};
use crate::numbers::{Cleaner, Notation};
use crate::store::{SavedFile, replace_file};

/// The rows of one file share it. It is closed when the last of them leaves the list.
pub(super) struct Source {
    pub(super) file: ContactFile,
    /// Absolute, and without symlinks.
    pub(super) path: PathBuf,
    encoding: Option<Encoding>,
    /// The key of each number, by its place in the file.
    keys: Vec<u64>,
}

/// A file's numbers, ready for the list.
pub(in crate::tui) struct OpenedFile {
    pub(super) source: Arc<Source>,
    pub(super) rows: Vec<Row>,
}

impl OpenedFile {
    pub(in crate::tui) fn read(
        path: &Path,
        cleaner: &Cleaner,
        options: &ReadOptions,
    ) -> Result<(Self, Report), Error> {
        let (file, contacts, report) = ContactFile::open(path, cleaner, options)?;
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let source =
            Arc::new(Source { file, path, encoding: options.encoding, keys: keys(&contacts) });
        let rows =
            contacts.into_iter().map(|contact| Row::new(contact, Some(source.clone()))).collect();
        Ok((Self { source, rows }, report))
    }

    /// Opens the file that was saved, without its decisions.
    pub(super) fn reopen(saved: &SavedFile, cleaner: &Cleaner) -> Result<Self, Error> {
        let encoding = saved.encoding.as_ref().and_then(|label| label.parse().ok());
        let options = ReadOptions { encoding, progress: Progress::default() };
        Ok(Self::read(saved.path.as_ref(), cleaner, &options)?.0)
    }

    pub(in crate::tui) fn contacts(&self) -> impl ExactSizeIterator<Item = &Contact> {
        self.rows.iter().map(|row| &row.contact)
    }

    /// Decides again what was decided before. Returns how many corrections have lost their number.
    pub(super) fn apply(&mut self, saved: &SavedFile) -> usize {
        let mut corrected: FxHashMap<u64, &str> =
            saved.corrected.iter().map(|(key, input)| (*key, &**input)).collect();
        let [accepted, dropped] =
            [&saved.accepted, &saved.dropped].map(|keys| keys.iter().collect::<FxHashSet<_>>());
        self.rows.retain_mut(|row| {
            let key = self.source.keys[row.place_in_file()];
            if let Some(input) = corrected.remove(&key) {
                (row.contact.input, row.is_corrected) = (input.into(), true);
            }
            row.is_accepted |= accepted.contains(&key);
            !dropped.contains(&key)
        });
        corrected.len()
    }
}

/// A checksum of each number's name and text, and how many before it have the same one.
fn keys(contacts: &[Contact]) -> Vec<u64> {
    let mut seen = FxHashMap::<u32, u32>::default();
    let key = |contact: &Contact| {
        let sum = checksum(contact);
        let earlier = seen.entry(sum).and_modify(|count| *count += 1).or_default();
        u64::from(*earlier) << u32::BITS | u64::from(sum)
    };
    contacts.iter().map(key).collect()
}

pub(super) fn checksum(contact: &Contact) -> u32 {
    let mut sum = flate2::Crc::new();
    for text in [contact.name.as_deref().unwrap_or_default(), "\n", &contact.input] {
        sum.update(text.as_bytes());
    }
    sum.sum()
}

impl Source {
    /// The row of each of the file's numbers, or `None` where it was dropped.
    fn by_place<'a>(&self, rows: &'a [Row]) -> Vec<Option<&'a Row>> {
        let mut by_place = vec![None; self.keys.len()];
        for row in rows.iter().filter(|row| row.is_from(self)) {
            by_place[row.place_in_file()] = Some(row);
        }
        by_place
    }

    pub(super) fn decisions(&self, rows: &[Row]) -> SavedFile {
        let mut saved = SavedFile {
            path: self.path.to_string_lossy().into_owned(),
            encoding: self.encoding.map(|encoding| encoding.to_string()),
            ..SavedFile::default()
        };
        for (&key, row) in self.keys.iter().zip(self.by_place(rows)) {
            match row {
                None => saved.dropped.push(key),
                Some(row) => {
                    saved
                        .corrected
                        .extend(row.is_corrected.then(|| (key, row.contact.input.clone())));
                    saved.accepted.extend(row.is_accepted.then_some(key));
                }
            }
        }
        saved
    }

    /// The whole file with the corrections. With a `cleaner`, valid numbers also become E.164.
    pub(super) fn rewritten(
        &self,
        rows: &[Row],
        cleaner: Option<&Cleaner>,
    ) -> Result<Vec<u8>, Error> {
        if !self.file.is_writable() {
            return Err(
                Error::invalid("of workbooks, only .xlsx can be written").in_file(&self.path)
            );
        }
        let by_place = self.by_place(rows);
        self.file.rewritten(&mut |place| match (by_place[place], cleaner) {
            (None, _) => Edit::Remove,
            (Some(row), Some(cleaner)) => match in_e164(&row.contact, cleaner) {
                clean if clean == *row.contact.input && !row.is_corrected => Edit::Keep,
                clean => Edit::Replace(clean),
            },
            (Some(row), None) if row.is_corrected => Edit::Replace(row.contact.input.to_string()),
            (Some(_), None) => Edit::Keep,
        })
    }

    /// Replaces the file, unless another program has changed it since it was opened.
    pub(super) fn write_back(&self, bytes: &[u8]) -> Result<(), Error> {
        let written = std::fs::read(&self.path).and_then(|on_disk| {
            if on_disk != self.file.bytes() {
                return Err(io::Error::other(
                    "it has changed since it was opened. Open it again; the corrections stay",
                ));
            }
            replace_file(&self.path, |out| out.write_all(bytes))
        });
        written.map_err(|error| Error::from(error).in_file(&self.path))
    }
}

/// The input with its valid number as E.164, and with its label.
pub(super) fn in_e164(contact: &Contact, cleaner: &Cleaner) -> String {
    let (text, mut clean, mut done) = (&*contact.input, String::new(), 0);
    cleaner.split(text, contact.country, |piece| {
        clean += &text[done..piece.range.start];
        piece.write(text, Notation::E164, &mut clean);
        done = piece.range.end;
    });
    clean + &text[done..]
}
