//! One listed number, and the file that it came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::contacts::{Contact, ContactFile, ContactList};
use crate::input::Encoding;
use crate::numbers::{Cleaner, ListVerdict};

/// An opened contact file, which the rows of its numbers share.
pub(super) struct SourceFile {
    pub file: ContactFile,
    /// Absolute, and without symlinks.
    pub path: PathBuf,
    pub encoding: Option<Encoding>,
    /// By each number's place in the file. Saved decisions find their numbers by these.
    pub keys: Vec<u64>,
    /// By the same places: the number stays in the file although its row has left the list.
    pub hidden: Vec<AtomicBool>,
}

/// Contacts that came together, from a file or a paste.
struct Origin {
    contacts: ContactList,
    /// The rows of one file stand together. It is closed when the last of them leaves the list.
    source: Option<Arc<SourceFile>>,
}

/// There may be a million, so its texts lie elsewhere.
pub(super) struct NumberRow {
    origin: Arc<Origin>,
    /// Its place among the contacts that it came with, which is also its place in its file.
    index: u32,
    /// Its input is no longer the file's. Its origin then holds only the corrected contact.
    pub(super) is_corrected: bool,
    /// The user has seen that it is invalid, and wants it to stay.
    pub(super) is_accepted: bool,
    // The rest is set when the row is read.
    verdict: ListVerdict,
    /// Rows whose numbers are the same have the same.
    pub(super) number_hash: u32,
    /// Another row has the same number, and is not marked so.
    pub(super) is_duplicate: bool,
    pub(super) needs_look: bool,
    /// Where its search text starts among those of the list, and its length.
    pub(super) search_start: u32,
    pub(super) search_length: u16,
}

/// The verdicts on the block of contacts that was weighed last.
#[derive(Default)]
pub(super) struct WeighedBlock(Option<(Arc<Origin>, usize, Vec<ListVerdict>)>);

impl NumberRow {
    pub(super) fn all_of(contacts: ContactList, source: Option<Arc<SourceFile>>) -> Vec<Self> {
        let origin = Arc::new(Origin { contacts, source });
        let row = |(index, contact): (u32, Contact<'_>)| Self {
            origin: origin.clone(),
            index,
            is_corrected: false,
            is_accepted: false,
            verdict: contact.context.list,
            number_hash: 0,
            is_duplicate: false,
            needs_look: false,
            search_start: 0,
            search_length: 0,
        };
        (0..).zip(origin.contacts.iter()).map(row).collect()
    }

    pub(super) fn contact(&self) -> Contact<'_> {
        let index = if self.is_corrected { 0 } else { self.place() };
        let mut contact = self.origin.contacts.get(index);
        contact.context.list = self.verdict;
        contact
    }

    pub(super) fn place(&self) -> usize {
        self.index as usize
    }

    /// What the user has typed is read on its own, with only the row's country.
    pub(super) fn correct(&mut self, input: &str) {
        let old = self.contact();
        let contact = Contact { input, context: old.context.region.into(), ..old };
        let (contacts, source) = ([contact].into_iter().collect(), self.origin.source.clone());
        self.origin = Arc::new(Origin { contacts, source });
        (self.verdict, self.is_corrected, self.is_accepted) = (ListVerdict::default(), true, false);
    }

    /// Takes its list's verdict under the cleaner's region.
    pub(super) fn weigh(&mut self, block: &mut WeighedBlock, cleaner: &Cleaner) {
        if self.is_corrected {
            return;
        }
        let place = self.place();
        let last = block.0.take().filter(|(origin, start, verdicts)| {
            Arc::ptr_eq(origin, &self.origin) && (*start..start + verdicts.len()).contains(&place)
        });
        let (_, start, verdicts) = block.0.insert(last.unwrap_or_else(|| {
            let (start, verdicts) = self.origin.contacts.weigh(place, cleaner);
            (self.origin.clone(), start, verdicts)
        }));
        self.verdict = verdicts[place - *start];
    }

    pub(super) fn source(&self) -> Option<&Arc<SourceFile>> {
        self.origin.source.as_ref()
    }

    /// Whether its number stays in its file when the row leaves the list.
    pub(super) fn set_hidden(&self, is_hidden: bool) {
        self.source().inspect(|it| it.hidden[self.place()].store(is_hidden, Ordering::Relaxed));
    }

    pub(super) fn is_from(&self, path: &Path) -> bool {
        self.source().is_some_and(|source| source.path == path)
    }

    pub(super) fn belongs_to(&self, source: &SourceFile) -> bool {
        self.source().is_some_and(|own| std::ptr::eq(&**own, source))
    }

    pub(super) fn has_same_source(&self, other: &Self) -> bool {
        self.source().map(Arc::as_ptr) == other.source().map(Arc::as_ptr)
    }
}

pub(super) fn checksum(contact: &Contact) -> u32 {
    let mut sum = flate2::Crc::new();
    for text in [contact.name.unwrap_or_default(), "\n", contact.input] {
        sum.update(text.as_bytes());
    }
    sum.sum()
}
