//! Writes a contact file again, with some cells replaced and some rows left out.

mod new_list;
mod patch;
mod text;
mod xml;

use std::io::Write;

use new_list::NewWorkbook;
pub(crate) use new_list::may_run_as_formula;
use patch::SheetChanges;

use super::reader::{ListFormat, ListReader, Source};
use super::row::{Changes, Row};
use crate::input::Error;

/// What a workbook is written as. A text file always stays the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The same file. No row of a workbook may be dropped.
    Same,
    /// A workbook that holds nothing but the kept rows.
    NewWorkbook,
    /// A table with this separator.
    Csv(u8),
}

/// Decides the changes to one row.
type Editor<'e> = dyn FnMut(&ListReader, &Row, &mut Changes) -> anyhow::Result<()> + 'e;

/// Reads all the rows, and writes them to `out` as `edit` changes them. An [`Error`] is
/// the input's fault, and any other the output's.
pub(crate) fn rewrite(
    reader: &mut ListReader,
    shape: Shape,
    out: &mut dyn Write,
    edit: &mut Editor,
) -> anyhow::Result<()> {
    let name = reader.name.clone();
    let in_file = |error: Error| error.in_file(&name);
    match (&reader.source, shape) {
        (Source::Text(lines, _), _) => lines.write_mark(out)?,
        // Without the byte order mark, Excel does not read UTF-8.
        (Source::Workbook(workbook), Shape::Csv(_)) if !workbook.book.is_ascii() => {
            out.write_all("\u{feff}".as_bytes())?;
        }
        (_, Shape::Same | Shape::NewWorkbook) if reader.format() != ListFormat::Xlsx => {
            let cause = "only .xlsx workbooks can be written back; save it as .xlsx, or write CSV";
            return Err(in_file(Error::invalid(cause)).into());
        }
        _ => {}
    }
    let (mut rows, mut changes, mut bytes) = (Vec::new(), Changes::default(), Vec::new());
    let (mut sheets, mut new_workbook) = (Vec::<SheetChanges>::new(), NewWorkbook::default());
    while reader.read(&mut rows)? {
        for row in &rows {
            changes.is_dropped = false;
            changes.cells.clear();
            changes.added.clear();
            edit(reader, row, &mut changes)?;
            match (&reader.source, shape) {
                (Source::Text(lines, _), _) if lines.has_lost_bytes() => {
                    let cause = "its UTF-16 is damaged, so it cannot be written back as it was";
                    return Err(in_file(Error::invalid(cause)).into());
                }
                (Source::Text(lines, format), _) => {
                    let width = reader.tables[0].titles.len();
                    text::write_row(format, width, row, &changes, &mut bytes).map_err(in_file)?;
                    lines.write(&bytes, out)?;
                }
                (Source::Workbook(workbook), Shape::Same) => {
                    sheets.resize_with(row.table + 1, SheetChanges::default);
                    sheets[row.table].take(row, &changes, workbook.book.sheets[row.table].width);
                }
                (Source::Workbook(workbook), Shape::NewWorkbook) => {
                    new_workbook.take(&workbook.book, row, &changes).map_err(in_file)?;
                }
                (Source::Workbook(workbook), Shape::Csv(separator)) => {
                    let width = workbook.book.sheets[row.table].width;
                    new_list::write_csv_row(row, &changes, width, separator, &mut bytes);
                    out.write_all(&bytes)?;
                }
            }
        }
    }
    let written = match (&reader.source, shape) {
        (Source::Workbook(workbook), Shape::Same) => {
            patch::patched(workbook, &sheets, &reader.options.progress)
        }
        (Source::Workbook(workbook), Shape::NewWorkbook) => new_workbook.finish(workbook),
        _ => return Ok(()),
    };
    Ok(out.write_all(&written.map_err(in_file)?)?)
}
