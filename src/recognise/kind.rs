//! The kinds of file that ninekey reads, and what tells one text from another.

use crate::contacts::is_number_list;
use crate::keypad::Layout;
use crate::numbers::is_pattern_file;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Dictionary,
    Layout,
    Pack,
    Patterns,
    /// A contact file or a list of phone numbers.
    Numbers,
}

impl FileKind {
    /// A bare list of words has no mark of its own, so whatever is nothing else is a dictionary.
    pub(super) fn of(text: &str) -> FileKind {
        if Layout::recognises(text) {
            FileKind::Layout
        } else if is_pattern_file(text) {
            FileKind::Patterns
        } else if is_number_list(text) {
            FileKind::Numbers
        } else {
            FileKind::Dictionary
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            FileKind::Dictionary => "dictionary",
            FileKind::Layout => "layout",
            FileKind::Pack => "language pack",
            FileKind::Patterns => "pattern file",
            FileKind::Numbers => "list of phone numbers",
        }
    }
}
