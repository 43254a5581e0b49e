//! What was decided about an opened file's numbers: to save it, to bring it back and to write it.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::{FxHashMap, FxHashSet};

use super::row::{NumberRow, SourceFile, checksum};
use crate::contacts::{Contact, ContactFile, ContactList, Edit};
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
        let source = Arc::new(SourceFile {
            file,
            path: path.canonicalize().unwrap_or_else(|_| path.to_owned()),
            encoding: how.encoding,
            keys: keys_of(&contacts),
            hidden: (0..contacts.len()).map(|_| false.into()).collect(),
        });
        Ok((Self { rows: NumberRow::all_of(contacts, Some(source.clone())), source }, report))
    }

    /// Decides again what was decided before. Returns a warning if corrections have lost their number.
    pub(super) fn apply(&mut self, earlier: &[SavedFile]) -> Option<String> {
        let mut lost = 0;
        // Saved data may know a number without a name by its order too.
        let rows = self.rows.iter().filter(|_| !earlier.is_empty());
        let by_order = counted(rows.map(|row| checksum(&row.contact())));
        for saved in earlier {
            let mut corrected: FxHashMap<u64, &str> =
                saved.corrected.iter().map(|(key, input)| (*key, &**input)).collect();
            let [accepted, dropped, hidden] = [&saved.accepted, &saved.dropped, &saved.hidden]
                .map(|keys| keys.iter().copied().collect::<FxHashSet<u64>>());
            self.rows.retain_mut(|row| {
                let keys = [self.source.keys[row.place()], by_order[row.place()]];
                let is_in = |decided: &FxHashSet<u64>| keys.iter().any(|key| decided.contains(key));
                if let Some(input) = keys.iter().find_map(|key| corrected.remove(key)) {
                    row.correct(input);
                }
                row.is_accepted |= is_in(&accepted);
                row.set_hidden(is_in(&hidden));
                !is_in(&dropped) && !is_in(&hidden)
            });
            lost += corrected.len();
        }
        let (name, corrections) = (paths::name(&self.source.path), plural(lost, "correction"));
        (lost > 0).then(|| format!("{name} has changed, and has no place for {corrections}"))
    }
}

/// A number goes by its name and its text. Equal ones without a name go by their rows, since another
/// program may sort those.
fn keys_of(contacts: &ContactList) -> Vec<u64> {
    /// In place of a count, so that the key fits no number once the file has two of them.
    const ALONE: u64 = u64::MAX << u32::BITS;
    let sums: Vec<u32> = contacts.iter().map(|contact| checksum(&contact)).collect();
    let mut is_repeated = FxHashMap::<u32, bool>::default();
    for (_, &sum) in contacts.iter().zip(&sums).filter(|(contact, _)| contact.name.is_none()) {
        is_repeated.entry(sum).and_modify(|it| *it = true).or_default();
    }
    let mut keys = counted(contacts.iter().zip(&sums).map(|(contact, sum)| match contact.place {
        Some(place) if is_repeated.get(sum) == Some(&true) => {
            checksum(&Contact { name: contact.name.or(Some(place.row)), ..contact })
        }
        _ => *sum,
    }));
    for (key, sum) in keys.iter_mut().zip(&sums) {
        if is_repeated.get(sum) == Some(&false) {
            *key |= ALONE;
        }
    }
    keys
}

/// Each checksum, and above it how many before it are the same.
fn counted(sums: impl Iterator<Item = u32>) -> Vec<u64> {
    let mut seen = FxHashMap::<u32, u32>::default();
    let key = |sum| {
        let earlier = seen.entry(sum).and_modify(|count| *count += 1).or_default();
        u64::from(*earlier) << u32::BITS | u64::from(sum)
    };
    sums.map(key).collect()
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
