//! Workbooks: `.xlsx`, `.xlsb`, `.xls` and `.ods`. Each sheet that is read is a table.

mod limits;
mod number_format;
mod other_formats;
pub(super) mod package;
mod reader;
pub(super) mod reference;
pub(super) mod sheet;
mod xlsx;
pub(super) mod xml;

pub(super) use limits::{MAX_COLUMNS, damaged};
pub(super) use reader::Workbook;
pub(crate) use reader::is_workbook;
