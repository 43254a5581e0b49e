//! Writes an `.xlsx` workbook again. Its parts are patched as text, and a part that needs no
//! change is copied without being unpacked.

mod cells;
mod package;
mod references;
mod rows;
mod xml;

use std::io::{Cursor, Write};
use std::ops::Range;

use package::Package;
use references::Removal;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Changes;
use crate::contacts::row::Row;
use crate::contacts::workbook::{Workbook, damaged};
use crate::input::Error;

/// Higher levels take several times as long, for a tenth less.
const COMPRESSION_LEVEL: i64 = 2;
/// The list of the cells with formulas. Excel refuses a wrong one, and rebuilds a missing one.
const CALCULATION_CHAIN: &str = "calcChain.xml";

/// The changes to a whole sheet, in the order of its rows.
#[derive(Default)]
pub(super) struct SheetChanges {
    text: String,
    cells: Vec<NewCell>,
    /// Rows by their numbers.
    dropped: Vec<usize>,
}

struct NewCell {
    row: usize,
    /// From 0.
    column: usize,
    value: Range<usize>,
}

impl SheetChanges {
    /// New columns come after the sheet's `width`.
    pub fn take(&mut self, row: &Row, changes: &Changes, width: usize) {
        if changes.is_dropped {
            return self.dropped.push(row.number);
        }
        let added = (width..).zip(changes.added()).filter(|(_, value)| !value.is_empty());
        for (column, value) in changes.cells().chain(added) {
            self.text += value;
            let value = self.text.len() - value.len()..self.text.len();
            self.cells.push(NewCell { row: row.number, column, value });
        }
    }
}

pub(super) fn rewritten(workbook: &Workbook, changes: &SheetChanges) -> Result<Vec<u8>, Error> {
    if changes.cells.is_empty() && changes.dropped.is_empty() {
        return Ok(workbook.bytes.to_vec());
    }
    let mut package = Package::open(&workbook.bytes)?;
    let sheet = package.sheet_part(&workbook.sheet_name)?;
    // Its tables and comments have references without a sheet's name.
    let own_parts = package.related(&sheet)?;
    let mut out = ZipWriter::new(Cursor::new(Vec::new()));
    for (index, name) in package.names()?.into_iter().enumerate() {
        let is_sheet = name.eq_ignore_ascii_case(&sheet);
        let mut patched = None;
        if is_sheet {
            patched = Some(cells::patched(
                &package.text(&name)?,
                changes,
                &workbook.writing.stage(0.0, 0.6),
            )?);
        }
        if !changes.dropped.is_empty() && name.ends_with(CALCULATION_CHAIN) {
            continue;
        } else if !changes.dropped.is_empty() && rows::may_refer_to_rows(&name) {
            let is_own = is_sheet || own_parts.iter().any(|(_, part)| *part == name);
            let removal = Removal { sheet: &workbook.sheet_name, rows: &changes.dropped, is_own };
            let xml = patched.map_or_else(|| package.text(&name), Ok)?;
            patched =
                Some(rows::without_rows(&xml, &removal)?).filter(|new| is_sheet || *new != xml);
        }
        let Some(patched) = patched else {
            out.raw_copy_file(package.archive.by_index_raw(index).map_err(damaged)?)
                .map_err(damaged)?;
            continue;
        };
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        out.start_file(name, options.compression_level(Some(COMPRESSION_LEVEL)))
            .map_err(damaged)?;
        const STEP_BYTES: usize = 1 << 20;
        for (step, bytes) in patched.as_bytes().chunks(STEP_BYTES).enumerate() {
            out.write_all(bytes)?;
            if is_sheet {
                workbook.writing.stage(0.6, 1.0).advance(step * STEP_BYTES, patched.len())?;
            }
        }
    }
    Ok(out.finish().map_err(damaged)?.into_inner())
}
