//! What was decided about an opened file's numbers: to save it, to bring it back and to write it.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::row::NumberRow;
use super::source::SourceFile;
use crate::contacts::{Contact, ContactFile, Edit};
use crate::input::{Error, Progress, ReadOptions, Report};
use crate::numbers::Cleaner;
use crate::store::SavedFile;

/// A file's numbers, ready for the list.
pub(in crate::tui) struct OpenedFile {
    pub(super) source: Arc<SourceFile>,
    pub(super) rows: Vec<NumberRow>,
}

impl OpenedFile {
    pub(in crate::tui) fn read(
        path: &Path,
        cleaner: &Cleaner,
        options: &ReadOptions,
    ) -> Result<(Self, Report), Error> {
        let (file, contacts, report) = ContactFile::open(path, cleaner, options)?;
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let source = Arc::new(SourceFile::new(file, path, options.encoding, &contacts));
        Ok((Self { rows: NumberRow::all_of(contacts, Some(source.clone())), source }, report))
    }

    /// Opens the file that was saved, without its decisions.
    pub(super) fn reopen(saved: &SavedFile, cleaner: &Cleaner) -> Result<Self, Error> {
        let encoding = saved.encoding.as_ref().and_then(|label| label.parse().ok());
        let options = ReadOptions { encoding, progress: Progress::default() };
        Ok(Self::read(saved.path.as_ref(), cleaner, &options)?.0)
    }

    pub(in crate::tui) fn contacts(&self) -> impl ExactSizeIterator<Item = Contact<'_>> {
        self.rows.iter().map(NumberRow::contact)
    }

    /// Decides again what was decided before. Returns how many corrections have lost their number.
    pub(super) fn apply(&mut self, saved: &SavedFile) -> usize {
        let mut corrected: FxHashMap<u64, &str> =
            saved.corrected.iter().map(|(key, input)| (*key, &**input)).collect();
        let [accepted, dropped, hidden] = [&saved.accepted, &saved.dropped, &saved.hidden]
            .map(|keys| keys.iter().collect::<FxHashSet<_>>());
        self.rows.retain_mut(|row| {
            let key = self.source.keys[row.place()];
            if let Some(input) = corrected.remove(&key) {
                row.correct(input);
            }
            row.is_accepted |= accepted.contains(&key);
            self.source.set_hidden(row.place(), hidden.contains(&key));
            !dropped.contains(&key) && !hidden.contains(&key)
        });
        corrected.len()
    }
}

impl SourceFile {
    /// The row of each of the file's numbers, or `None` where it has left the list.
    fn by_place<'a>(&self, rows: &'a [NumberRow]) -> Vec<Option<&'a NumberRow>> {
        let mut by_place = vec![None; self.keys.len()];
        for row in rows.iter().filter(|row| row.is_from(self)) {
            by_place[row.place()] = Some(row);
        }
        by_place
    }

    pub(super) fn decisions(&self, rows: &[NumberRow]) -> SavedFile {
        let mut saved = SavedFile {
            path: self.path.to_string_lossy().into_owned(),
            encoding: self.encoding.map(|encoding| encoding.to_string()),
            ..SavedFile::default()
        };
        for (place, (&key, row)) in self.keys.iter().zip(self.by_place(rows)).enumerate() {
            match row {
                None if self.is_hidden(place) => saved.hidden.push(key),
                None => saved.dropped.push(key),
                Some(row) => {
                    saved
                        .corrected
                        .extend(row.is_corrected.then(|| (key, row.contact().input.into())));
                    saved.accepted.extend(row.is_accepted.then_some(key));
                }
            }
        }
        saved
    }

    /// The whole file with the corrections. With a `cleaner`, sure numbers also become E.164.
    pub(super) fn rewritten(
        &self,
        rows: &[NumberRow],
        cleaner: Option<&Cleaner>,
    ) -> Result<Vec<u8>, Error> {
        if !self.file.is_writable() {
            return Err(
                Error::invalid("of workbooks, only .xlsx can be written").in_file(&self.path)
            );
        }
        let by_place = self.by_place(rows);
        self.file.rewritten(&mut |place, original| {
            let contact = match by_place[place] {
                Some(row) => row.contact(),
                None if self.is_hidden(place) => original,
                None => return Edit::Remove,
            };
            match cleaner.map_or_else(|| contact.input.into(), |c| contact.in_e164(c, false)) {
                text if text == original.input => Edit::Keep,
                text => Edit::Replace(text),
            }
        })
    }
}
