//! Contact files: plain lists, CSV, vCard and workbooks.
//!
//! A [`ListReader`] yields each [`Row`] with the cells that hold numbers and their places.
//! [`rewrite`] writes the same file again with some of those cells replaced. Neither knows how a
//! number is cleaned, though a `Cleaner` helps to tell a column of phones from one of ids.

mod contact;
mod contact_file;
mod csv;
mod entries;
mod form;
mod reader;
mod row;
mod table;
mod unfold;
mod vcard;
mod workbook;
mod write;

pub(crate) use contact::Contact;
pub(crate) use contact_file::{ContactFile, Edit};
pub(crate) use entries::{Entry, Sink};
pub(crate) use form::is_number_list;
pub(crate) use reader::{ListFormat, ListReader};
pub(crate) use row::{Role, Row};
pub(crate) use vcard::is_tel_uri;
pub(crate) use workbook::is_workbook;
pub(crate) use write::{Changes, WriteError, rewrite};

use crate::input::{Encoding, Progress};
use crate::numbers::Cleaner;

/// How to read a contact file.
#[derive(Clone)]
pub(crate) struct ListOptions {
    pub cleaner: Cleaner,
    pub encoding: Option<Encoding>,
    /// The titles or numbers of the phone columns. If there are none, the columns are found.
    pub columns: Vec<String>,
    pub country_column: Option<String>,
    /// The name or number of a workbook's sheet.
    pub sheet: Option<String>,
    pub arrival: Arrival,
    /// Follows the work on a workbook, whose bytes are all read at the start.
    pub progress: Progress,
}

/// How long the reader may wait before it decides what a file is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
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
            arrival: Arrival::Whole,
            progress: Progress::default(),
        }
    }
}
