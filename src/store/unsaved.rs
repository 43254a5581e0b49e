//! Typing that was not saved to the file being edited: one saved file for each such file.

use std::ops::Range;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{self, Lock};
use super::{Store, StoreError, file};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct UnsavedEdit {
    /// The full path of the file that was edited.
    file: String,
    /// The CRC-32 of the text that the editing began from.
    base: u32,
    /// The whole text, or `None` if it is the same as the file's.
    text: Option<String>,
    /// The bytes of the text from its first change to its last.
    typed: Range<usize>,
}

impl UnsavedEdit {
    pub fn new(file: String, base: &str, text: String) -> UnsavedEdit {
        let (old, new) = (base.as_bytes(), text.as_bytes());
        let mut start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let mut end = new.len() - ends.take_while(|(old, new)| old == new).count();
        while !text.is_char_boundary(start) {
            start -= 1;
        }
        while !text.is_char_boundary(end) {
            end += 1;
        }
        let text = Some(text).filter(|text| text != base);
        UnsavedEdit { file, base: checksum(base), text, typed: start..end }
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
    /// What was left unsaved in the file with this full path.
    pub fn unsaved_edit(&self, file: &str) -> Option<UnsavedEdit> {
        let read = (!self.is_read_only).then(|| self.read(&self.unsaved_path(file)))?;
        let edit: UnsavedEdit = self.or_notify(read);
        (edit.file == file && edit.text.is_some()).then_some(edit)
    }

    /// An edit that changes nothing removes the one before it.
    pub(super) fn save_unsaved_edit(&self, edit: &UnsavedEdit) -> Result<(), StoreError> {
        let path = self.unsaved_path(&edit.file);
        match edit.text {
            None if !path.exists() => Ok(()),
            None => disk::remove(&path, &Lock::wait_for(&self.data.join("unsaved"))?),
            Some(_) => file::write(&path, edit, &Lock::wait_for(&self.data.join("unsaved"))?),
        }
    }

    fn unsaved_path(&self, file: &str) -> PathBuf {
        self.data.join(format!("unsaved-{:08x}.json", checksum(file)))
    }
}

fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}
