//! A contact file as a stream of the cells and lines that hold its numbers.

use super::form::Form;
use super::reader::{ListReader, Source, text_report};
use super::row::Row;
use crate::input::{Error, LineReader, Report};
use crate::numbers::Region;

/// How many rows of a workbook are handed over together.
const ROWS_BETWEEN_PAUSES: usize = 1000;

/// A line of a plain list, or a cell that may hold several numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry<'a> {
    pub line: usize,
    pub input: &'a str,
    pub is_cell: bool,
    /// Whose it is, in a contact file.
    pub name: Option<&'a str>,
    /// The title of its column.
    pub column: Option<&'a str>,
    pub country: Option<Region>,
}

/// Takes the entries of a list as they are read.
pub(crate) trait Sink {
    fn take(&mut self, entry: Entry<'_>);

    /// All that has arrived is taken, and the reader may have to wait for more.
    fn pause(&mut self) -> Result<(), Error>;
}

impl ListReader<'_> {
    /// Gives each entry to `sink`, in the order of the file.
    pub fn read_entries(mut self, sink: &mut impl Sink) -> Result<Report, Error> {
        if let Source::Text(lines, Form::List) = self.source {
            return read_lines(LineReader::from(*lines), sink);
        }
        let (mut row, mut name, mut unpaused) = (Row::default(), String::new(), 0);
        while self.read(&mut row)? {
            for phone in &row.phones {
                self.write_name(&row, phone.cell, &mut name);
                sink.take(Entry {
                    line: phone.line,
                    input: &row.text(phone.cell),
                    is_cell: true,
                    name: Some(name.as_str()).filter(|name| !name.is_empty()),
                    column: self.titles().get(phone.cell).map(String::as_str),
                    country: phone.country,
                });
            }
            unpaused += 1;
            let may_wait = matches!(&self.source, Source::Text(lines, _) if lines.waiting().len() < row.stored.len());
            if may_wait || unpaused == ROWS_BETWEEN_PAUSES {
                sink.pause()?;
                unpaused = 0;
            }
        }
        self.finish()
    }
}

/// Decoding many lines at once is faster than making a row of each.
fn read_lines(mut lines: LineReader, sink: &mut impl Sink) -> Result<Report, Error> {
    while let Some((line, input)) = lines.next_line()? {
        if !input.trim_start().is_empty() {
            sink.take(Entry { line, input, ..Entry::default() });
        }
        if !lines.has_line() {
            sink.pause()?;
        }
    }
    Ok(text_report(lines.report(), &Form::List))
}
