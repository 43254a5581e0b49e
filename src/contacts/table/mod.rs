//! A table's columns: which hold phone numbers, and which say something about them. CSV files and
//! workbooks share this.

mod choice;
mod column;
mod columns;
mod content;
mod countries;
mod evidence;
mod header;
mod titles;
mod vocabulary;

pub(super) use choice::choose_columns;
pub(super) use columns::{Certainty, Columns};
pub(super) use header::{HEAD_ROWS, Header, SAMPLE_ROWS, SHAPE_ROWS, listed};
pub(crate) use titles::names_fax;
