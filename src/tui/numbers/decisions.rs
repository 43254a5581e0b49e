//! What was decided about an opened file's numbers: to save it, to bring it back and to write it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::{FxHashMap, FxHashSet};

use super::row::{NumberRow, SourceFile, checksum};
use crate::contacts::{ContactFile, Edit};
use crate::input::{Error, ReadOptions, Report, plural};
use crate::numbers::Cleaner;
use crate::store::SavedFile;
use crate::tui::kit::paths;

/// A file's numbers, ready for the list.
pub(in crate::tui) struct OpenedFile {
    pub(super) source: Arc<SourceFile>,
    pub(super) rows: Vec<NumberRow>,
}

impl OpenedFile {
    pub fn read(
        path: &Path,
        cleaner: &Cleaner,
        how: &ReadOptions,
    ) -> Result<(Self, Report), Error> {
        let (file, contacts, report) = ContactFile::open(path, cleaner, how)?;
        let mut seen = FxHashMap::<u32, u32>::default();
        let keys = contacts.iter().map(|contact| checksum(&contact)).map(move |sum| {
            let earlier = seen.entry(sum).and_modify(|count| *count += 1).or_default();
            u64::from(*earlier) << u32::BITS | u64::from(sum)
        });
        let source = Arc::new(SourceFile {
            file,
            path: path.canonicalize().unwrap_or_else(|_| path.to_owned()),
            encoding: how.encoding,
            keys: keys.collect(),
            hidden: (0..contacts.len()).map(|_| false.into()).collect(),
        });
        Ok((Self { rows: NumberRow::all_of(contacts, Some(source.clone())), source }, report))
    }

    /// Decides again what was decided before. Returns a warning if corrections have lost their number.
    pub(super) fn apply(&mut self, earlier: &[SavedFile]) -> Option<String> {
        let mut lost = 0;
        for saved in earlier {
            let mut corrected: FxHashMap<u64, &str> =
                saved.corrected.iter().map(|(key, input)| (*key, &**input)).collect();
            let [accepted, dropped, hidden] = [&saved.accepted, &saved.dropped, &saved.hidden]
                .map(|keys| keys.iter().copied().collect::<FxHashSet<u64>>());
            self.rows.retain_mut(|row| {
                let key = self.source.keys[row.place()];
                if let Some(input) = corrected.remove(&key) {
                    row.correct(input);
                }
                row.is_accepted |= accepted.contains(&key);
                row.set_hidden(hidden.contains(&key));
                !dropped.contains(&key) && !hidden.contains(&key)
            });
            lost += corrected.len();
        }
        let (name, corrections) = (paths::name(&self.source.path), plural(lost, "correction"));
        (lost > 0).then(|| format!("{name} has changed, and has no place for {corrections}"))
    }
}

impl SourceFile {
    /// The row of each of the file's numbers, or `None` where it has left the list.
    fn by_place<'a>(&self, rows: &'a [NumberRow]) -> Vec<Option<&'a NumberRow>> {
        let mut by_place = vec![None; self.keys.len()];
        for row in rows.iter().filter(|row| row.belongs_to(self)) {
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
        for ((&key, is_hidden), row) in self.keys.iter().zip(&self.hidden).zip(self.by_place(rows))
        {
            match row {
                None if is_hidden.load(Relaxed) => saved.hidden.push(key),
                None => saved.dropped.push(key),
                Some(row) => {
                    let correction = row.is_corrected.then(|| (key, row.contact().input.into()));
                    saved.corrected.extend(correction);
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
            let cause = "of workbooks, only .xlsx can be written";
            return Err(Error::invalid(cause).in_file(&self.path));
        }
        let by_place = self.by_place(rows);
        self.file.rewritten(&mut |place, original| {
            let contact = match by_place[place] {
                Some(row) => row.contact(),
                None if self.hidden[place].load(Relaxed) => original,
                None => return Edit::Remove,
            };
            match cleaner.map_or_else(|| contact.input.into(), |c| contact.in_e164(c, false)) {
                text if text == original.input => Edit::Keep,
                text => Edit::Replace(text),
            }
        })
    }
}
