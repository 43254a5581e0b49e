//! Contact files: plain lists, CSV, vCard and workbooks.
//!
//! A [`ListReader`] yields each [`Row`] with the cells that hold numbers, their places, and what
//! the row and the column say about them. [`rewrite`] writes the file again with some of those
//! cells replaced. How one number is read is left to `numbers`.

mod contact_file;
mod contact_list;
mod csv;
mod entries;
mod options;
mod reader;
mod row;
mod table;
mod text_format;
mod unfold;
mod vcard;
mod verdicts;
mod workbook;
mod write;

pub(crate) use contact_file::{ContactFile, Edit};
pub(crate) use contact_list::{Contact, ContactList};
pub(crate) use entries::{Entry, Sink};
pub(crate) use options::{InputKind, ListOptions};
pub(crate) use reader::{ListFormat, ListReader};
pub(crate) use row::{Changes, PhoneCell, Role, Row, StoredAs, TextKind, phones};
pub(crate) use table::names_fax;
pub(crate) use text_format::is_number_list;
pub(crate) use vcard::is_tel_uri;
pub(crate) use workbook::is_workbook;
pub(crate) use write::{Shape, may_run_as_formula, rewrite};
