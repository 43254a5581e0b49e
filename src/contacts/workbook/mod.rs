//! Workbooks: `.xlsx`, `.xlsb`, `.xls` and `.ods`. Each sheet that is read is a table.

mod limits;
mod number_format;
mod ods;
pub(super) mod package;
mod reader;
pub(super) mod reference;
pub(super) mod sheet;
mod xls;
mod xlsb;
mod xlsx;
pub(super) mod xml;

pub(super) use limits::{MAX_COLUMNS, damaged};
pub(crate) use reader::is_workbook;
pub(super) use reader::{READ, Workbook};
