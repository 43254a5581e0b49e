//! Writes a contact file again, with some cells replaced and some rows left out.

mod text;
mod xlsx;

use std::io::{self, Write};
use std::ops::Range;

use super::reader::{ListFormat, ListReader, Source};
use super::row::Row;
use crate::input::Error;

/// What becomes of one row. All else in it stays as it is stored.
#[derive(Default)]
pub(crate) struct Changes {
    pub is_dropped: bool,
    text: String,
    /// Each replaced cell and its new value in `text`, in the order of the cells.
    cells: Vec<(usize, Range<usize>)>,
    /// The values of the new columns at the table's end.
    added: Vec<Range<usize>>,
}

/// Which of the two files is at fault.
#[derive(Debug)]
pub(crate) enum WriteError {
    Input(Error),
    Output(io::Error),
}

impl From<Error> for WriteError {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Changes {
    pub fn replace(&mut self, cell: usize, value: &str) {
        let (at, value) =
            (self.cells.partition_point(|(other, _)| *other < cell), self.keep(value));
        self.cells.insert(at, (cell, value));
    }

    pub fn add(&mut self, value: &str) {
        let value = self.keep(value);
        self.added.push(value);
    }

    fn keep(&mut self, value: &str) -> Range<usize> {
        self.text += value;
        self.text.len() - value.len()..self.text.len()
    }

    fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|(cell, value)| (*cell, &self.text[value.clone()]))
    }

    fn added(&self) -> impl Iterator<Item = &str> {
        self.added.iter().map(|value| &self.text[value.clone()])
    }

    fn clear(&mut self) {
        self.is_dropped = false;
        self.text.clear();
        self.cells.clear();
        self.added.clear();
    }
}

/// Decides the changes to one row.
pub(crate) type Editor<'e> =
    dyn FnMut(&ListReader, &Row, &mut Changes) -> Result<(), WriteError> + 'e;

/// Reads all the rows, and writes them to `out` as `edit` changes them.
pub(crate) fn rewrite(
    reader: &mut ListReader,
    out: &mut dyn Write,
    edit: &mut Editor,
) -> Result<(), WriteError> {
    let (mut row, mut changes, mut bytes) = (Row::default(), Changes::default(), Vec::new());
    let mut sheet_changes = xlsx::SheetChanges::default();
    let name = reader.name.clone();
    match &reader.source {
        Source::Text(lines, _) => lines.storage().start(out)?,
        Source::Workbook(_) if reader.format() == ListFormat::Xlsx => {}
        Source::Workbook(_) => {
            let cause = "only .xlsx workbooks can be written back; save it as .xlsx first";
            return Err(Error::invalid(cause).in_file(name).into());
        }
    }
    while reader.read(&mut row)? {
        changes.clear();
        edit(reader, &row, &mut changes)?;
        match &reader.source {
            Source::Workbook(workbook) => sheet_changes.take(&row, &changes, workbook.width()),
            Source::Text(lines, _) if lines.has_lost_bytes() => {
                let cause = "its UTF-16 is damaged, so it cannot be written back as it was";
                return Err(Error::invalid(cause).in_file(name).into());
            }
            Source::Text(..) if changes.is_dropped => {}
            Source::Text(lines, form) => {
                bytes.clear();
                text::write_row(form, &row, &changes, &mut bytes)
                    .map_err(|error| error.in_file(&name))?;
                lines.storage().write(&bytes, out)?;
            }
        }
    }
    if let Source::Workbook(workbook) = &reader.source {
        out.write_all(
            &xlsx::rewritten(workbook, &sheet_changes).map_err(|error| error.in_file(name))?,
        )?;
    }
    Ok(())
}
