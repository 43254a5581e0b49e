//! One listed number.

use std::sync::Arc;

use super::source::Source;
use crate::contacts::Contact;

#[derive(Default)]
pub(super) struct Row {
    pub(super) contact: Contact,
    /// The file that it stands in. The rows of one file stand together.
    pub(super) source: Option<Arc<Source>>,
    /// Its input is no longer the file's.
    pub(super) is_corrected: bool,
    /// The user has seen that it is invalid, and wants it to stay.
    pub(super) is_accepted: bool,
    // The rest is set when the row is read.
    pub(super) identity: Option<(u64, u64)>,
    /// Another row has the same number, and is not marked so.
    pub(super) is_duplicate: bool,
    pub(super) needs_look: bool,
    pub(super) dialling: Box<[u8]>,
}

impl Row {
    pub(super) fn new(contact: Contact, source: Option<Arc<Source>>) -> Row {
        Row { contact, source, ..Row::default() }
    }

    pub(super) fn is_from(&self, source: &Source) -> bool {
        self.source.as_deref().is_some_and(|own| std::ptr::eq(own, source))
    }

    pub(super) fn has_same_source(&self, other: &Row) -> bool {
        self.source.as_ref().map(Arc::as_ptr) == other.source.as_ref().map(Arc::as_ptr)
    }

    pub(super) fn place_in_file(&self) -> usize {
        self.contact.place.as_ref().map_or(0, |place| place.index)
    }
}
