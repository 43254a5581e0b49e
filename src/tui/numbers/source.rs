//! An opened contact file, which the rows of its numbers share.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHashMap;

use crate::contacts::{Contact, ContactFile, ContactList};
use crate::input::{Encoding, Error};
use crate::store::replace_file;

pub(super) struct SourceFile {
    pub(super) file: ContactFile,
    /// Absolute, and without symlinks.
    pub(super) path: PathBuf,
    pub(super) encoding: Option<Encoding>,
    /// By each number's place in the file: the checksum of its name and text, and above that how
    /// many before it have the same one. Saved decisions find their numbers by these.
    pub(super) keys: Vec<u64>,
    /// By the same places: the number stays in the file although its row has left the list.
    hidden: Vec<AtomicBool>,
}

impl SourceFile {
    pub(super) fn new(
        file: ContactFile,
        path: PathBuf,
        encoding: Option<Encoding>,
        contacts: &ContactList,
    ) -> Self {
        let mut seen = FxHashMap::<u32, u32>::default();
        let key = |contact| {
            let sum = checksum(&contact);
            let earlier = seen.entry(sum).and_modify(|count| *count += 1).or_default();
            u64::from(*earlier) << u32::BITS | u64::from(sum)
        };
        let hidden = (0..contacts.len()).map(|_| AtomicBool::new(false)).collect();
        Self { file, path, encoding, keys: contacts.iter().map(key).collect(), hidden }
    }

    pub(super) fn is_hidden(&self, place: usize) -> bool {
        self.hidden[place].load(Relaxed)
    }

    pub(super) fn set_hidden(&self, place: usize, is_hidden: bool) {
        self.hidden[place].store(is_hidden, Relaxed);
    }

    /// Replaces the file, unless another program has changed it since it was opened.
    pub(super) fn write_back(&self, bytes: &[u8]) -> Result<(), Error> {
        let written = std::fs::read(&self.path).and_then(|on_disk| {
            if on_disk != self.file.bytes()? {
                return Err(io::Error::other(
                    "it has changed since it was opened. Open it again; the corrections stay",
                ));
            }
            replace_file(&self.path, |out| out.write_all(bytes))
        });
        written.map_err(|error| Error::from(error).in_file(&self.path))
    }
}

pub(super) fn checksum(contact: &Contact<'_>) -> u32 {
    let mut sum = flate2::Crc::new();
    for text in [contact.name.unwrap_or_default(), "\n", contact.input] {
        sum.update(text.as_bytes());
    }
    sum.sum()
}
