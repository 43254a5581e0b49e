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
    write_rows(reader, shape, out, edit).map_err(|error| match error.downcast::<Error>() {
        Ok(error) => error.in_file(&reader.name).into(),
        Err(error) => error,
    })
}

fn write_rows(
    reader: &mut ListReader,
    shape: Shape,
    out: &mut dyn Write,
    edit: &mut Editor,
) -> anyhow::Result<()> {
    match (&reader.source, shape) {
        (Source::Text(lines, _), _) => lines.write_mark(out)?,
        // Without the byte order mark, Excel does not read UTF-8.
        (Source::Workbook(workbook), Shape::Csv(_)) if !workbook.book.is_ascii() => {
            out.write_all("\u{feff}".as_bytes())?;
        }
        (_, Shape::Same | Shape::NewWorkbook) if reader.format() != ListFormat::Xlsx => {
            let cause = "only .xlsx workbooks can be written back; save it as .xlsx, or write CSV";
            return Err(Error::invalid(cause).into());
        }
        _ => {}
    }
    let (mut row, mut changes, mut bytes) = (Row::default(), Changes::default(), Vec::new());
    let (mut sheets, mut new_workbook) = (Vec::<SheetChanges>::new(), NewWorkbook::default());
    while reader.read(&mut row)? {
        changes.is_dropped = false;
        changes.cells.clear();
        changes.added.clear();
        edit(reader, &row, &mut changes)?;
        match (&reader.source, shape) {
            (Source::Text(lines, _), _) if lines.has_lost_bytes() => {
                let cause = "its UTF-16 is damaged, so it cannot be written back as it was";
                return Err(Error::invalid(cause).into());
            }
            (Source::Text(lines, format), _) => {
                let width = reader.tables[0].titles.len();
                text::write_row(format, width, &row, &changes, &mut bytes)?;
                lines.write(&bytes, out)?;
            }
            (Source::Workbook(workbook), Shape::Same) => {
                sheets.resize_with(row.table + 1, SheetChanges::default);
                sheets[row.table].take(&row, &changes, workbook.book.sheets[row.table].width);
            }
            (Source::Workbook(workbook), Shape::NewWorkbook) => {
                new_workbook.take(&workbook.book, &row, &changes)?;
            }
            (Source::Workbook(workbook), Shape::Csv(separator)) => {
                let width = workbook.book.sheets[row.table].width;
                new_list::write_csv_row(&row, &changes, width, separator, &mut bytes);
                out.write_all(&bytes)?;
            }
        }
    }
    match (&reader.source, shape) {
        (Source::Workbook(workbook), Shape::Same) => {
            out.write_all(&patch::patched(workbook, &sheets, &reader.options.progress)?)?
        }
        (Source::Workbook(workbook), Shape::NewWorkbook) => {
            out.write_all(&new_workbook.finish(workbook)?)?
        }
        _ => {}
    }
    Ok(())
}
