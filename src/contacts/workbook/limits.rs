//! The limits of a workbook, and its errors. A few kilobytes of ZIP can unpack to gigabytes.

use std::fmt::Display;

use crate::input::{Error, grouped};

pub(super) const MAX_BYTES: usize = 128 << 20;
/// Also for the text of all cells, since one long shared string may stand in each.
pub(super) const MAX_UNPACKED_BYTES: usize = 512 << 20;
/// Excel's own limit is 32,767 characters.
pub(super) const MAX_CELL_BYTES: usize = 1 << 20;
/// For any other text. Excel keeps whole queries in one.
pub(super) const MAX_TEXT_BYTES: usize = 32 << 20;
/// Rows times width, since every row is read at the full width of its sheet.
pub(super) const MAX_CELLS: usize = 30_000_000;
pub(super) const MAX_SHEETS: usize = 10_000;
/// A to XFD.
pub(crate) const MAX_COLUMNS: usize = 16_384;

pub(super) fn over_limit(bytes: usize, when: &str) -> Error {
    let limit = bytes >> 20;
    Error::too_large(format_args!(
        "is larger than a workbook's limit of {limit} MiB{when}; save it as CSV, which has no limit"
    ))
}

pub(super) fn too_long(what: &str, bytes: usize) -> Error {
    Error::too_large(format_args!("{what} is longer than the limit of {} MiB", bytes >> 20))
}

pub(super) fn too_many(count: usize, what: &str) -> Error {
    Error::too_large(format_args!("is over a workbook's limit of {} {what}", grouped(count)))
}

pub(super) fn unreadable() -> Error {
    Error::invalid(
        "is a ZIP archive or an Office file, but no workbook, or one that is damaged or has a password; unpack it, or save it as .xlsx or CSV",
    )
}

pub(crate) fn damaged(cause: impl Display) -> Error {
    Error::invalid(format_args!("the workbook is damaged or cut short ({cause})"))
}
