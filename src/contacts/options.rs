//! How to read a contact file.

use crate::input::{Encoding, Progress};
use crate::numbers::Cleaner;

#[derive(Clone)]
pub(crate) struct ListOptions {
    pub cleaner: Cleaner,
    pub encoding: Option<Encoding>,
    /// The titles or numbers of the phone columns. If there are none, the columns are found.
    pub columns: Vec<String>,
    pub country_column: Option<String>,
    /// The name or number of a workbook's sheet.
    pub sheet: Option<String>,
    /// Without a `sheet`, all visible sheets with phones are read, and not just the likeliest.
    pub reads_every_sheet: bool,
    /// The numbers may be overwritten, so a column that only looks like phones is not enough.
    pub is_for_rewriting: bool,
    pub input_kind: InputKind,
    /// Follows the work on a workbook, whose bytes are all read at the start.
    pub progress: Progress,
}

/// It says how long the reader may wait before it decides what a file is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InputKind {
    /// For a full sample.
    Whole,
    /// Until the first number.
    Piped,
    /// For the first line alone, so that a person is answered at once.
    Typed,
}

impl ListOptions {
    pub fn new(cleaner: Cleaner) -> Self {
        Self {
            cleaner,
            encoding: None,
            columns: Vec::new(),
            country_column: None,
            sheet: None,
            reads_every_sheet: false,
            is_for_rewriting: false,
            input_kind: InputKind::Whole,
            progress: Progress::default(),
        }
    }
}
