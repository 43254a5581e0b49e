//! Typing that was not saved to the file being edited.
//!
//! Each editor writes a saved file of its own, whose name is never used again, and holds its lock.
//! So two editors of one file never overwrite each other, and a file that nobody holds is typing
//! that waits to be offered back.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Store;
use super::file::{LockedFile, lock_path};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct UnsavedEdit {
    /// The full path of the file that was edited.
    file: String,
    /// The CRC-32 of the text that the editing began from.
    base: u32,
    /// The whole text, or `None` if it is the same as the file's.
    text: Option<String>,
    /// The bytes of the text from its first change to its last.
    typed: Range<usize>,
    /// Where it waits, if it was read from the store.
    #[serde(skip)]
    path: PathBuf,
}

impl UnsavedEdit {
    /// `typed` is the part of `text` that differs from `base`.
    pub fn new(file: String, base: &str, text: String, typed: Range<usize>) -> UnsavedEdit {
        let text = Some(text).filter(|text| text != base);
        UnsavedEdit { file, base: checksum(base), text, typed, path: PathBuf::new() }
    }

    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    pub fn typed(&self) -> &str {
        self.text().get(self.typed.clone()).unwrap_or_default()
    }

    /// The end of the last change.
    pub fn cursor(&self) -> usize {
        self.typed.end
    }

    pub fn is_based_on(&self, text: &str) -> bool {
        self.base == checksum(text)
    }
}

impl Store {
    /// An editor holds no file while there is nothing to keep, so an edit that changes nothing
    /// removes the one before it.
    pub(super) fn save_edit(
        &self,
        held: &mut Option<LockedFile>,
        edit: &UnsavedEdit,
    ) -> Result<()> {
        let prefix = prefix(&edit.file);
        let is_for_other_file = |file: &LockedFile| {
            file.path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with(&prefix))
        };
        if let Some(file) = held.take_if(|file| edit.text.is_none() || is_for_other_file(file)) {
            remove(file)?;
        }
        match held {
            _ if edit.text.is_none() => Ok(()),
            Some(file) => file.write(edit),
            None => {
                let path = self.data.join(format!("{prefix}-{:016x}.json", fastrand::u64(..)));
                held.insert(LockedFile::wait_for(&path)?).write(edit)
            }
        }
    }

    /// What editors that have ended left unsaved in the file with this full path, newest first.
    pub fn unsaved_edits(&self, file: &str) -> Vec<UnsavedEdit> {
        let paths = if self.is_read_only { Vec::new() } else { self.newest_first(&prefix(file)) };
        let is_held = |path: &PathBuf| {
            lock_path(path).exists() && matches!(LockedFile::try_for(path), Ok(None))
        };
        let read = |path: PathBuf| {
            let edit: UnsavedEdit = self.or_notify(self.read(&path));
            (edit.file == file && edit.text.is_some()).then_some(UnsavedEdit { path, ..edit })
        };
        paths.into_iter().filter(|path| !is_held(path)).filter_map(read).collect()
    }

    /// Removes an edit that [`Store::unsaved_edits`] gave.
    pub fn discard_edit(&self, edit: &UnsavedEdit) {
        self.or_notify(LockedFile::wait_for(&edit.path).and_then(remove));
    }
}

/// The lock's file can go too, since nobody will write under this name again.
fn remove(file: LockedFile) -> Result<()> {
    let lock = lock_path(&file.path);
    file.remove()?;
    drop(file);
    let _ = fs::remove_file(lock);
    Ok(())
}

fn prefix(file: &str) -> String {
    format!("unsaved-{:08x}", checksum(file))
}

fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
