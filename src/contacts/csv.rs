//! The rows of a CSV file (RFC 4180), each cell with its place among the row's bytes.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::row::{Cell, Row};
use crate::input::{ByteLines, Error, count_quotes, is_closed};

/// A longer row is a quote that was never closed.
pub(super) const MAX_ROW_BYTES: usize = 1 << 20;
/// A list under one title is a table whose lines are never split.
pub(super) const NO_SEPARATOR: u8 = 0;

pub(super) struct CsvParser {
    pub separator: u8,
    parser: Reader,
    rows: usize,
}

impl CsvParser {
    pub fn new(separator: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).terminator(Terminator::Any(b'\n'));
        Self { separator, parser: builder.build(), rows: 0 }
    }

    /// Returns false at the end of the file.
    pub fn read(&mut self, lines: &mut ByteLines, row: &mut Row) -> Result<bool, Error> {
        let Some(line) = lines.next_line()? else { return Ok(false) };
        let content = row.push_line(&line);
        if memchr::memchr(b'"', line.content()).is_some() {
            self.read_quoted(content, lines, row)?;
        } else {
            // Most rows have no quotes, and splitting them is several times as fast as parsing.
            let mut start = content.start;
            for cell in line.content().split(|&byte| byte == self.separator) {
                row.cells.push(Cell::new(start..start + cell.len(), None));
                start += cell.len() + 1;
            }
        }
        self.rows += 1;
        (row.number, row.encoding) = (self.rows, lines.encoding());
        Ok(true)
    }

    fn read_quoted(
        &mut self,
        mut content: Range<usize>,
        lines: &mut ByteLines,
        row: &mut Row,
    ) -> Result<(), Error> {
        // Where the current cell starts, as it is stored and as a value.
        let (mut start, mut value_start, mut value_end) = (content.start, 0, 0);
        loop {
            row.unescaped.resize(value_end + content.len() + 1, 0);
            let mut at = content.start;
            while at <= content.end {
                // The parser sees each line ending as one LF.
                let input = if at < content.end { &row.stored[at..content.end] } else { b"\n" };
                let (result, read, written) =
                    self.parser.read_field(input, &mut row.unescaped[value_end..]);
                (at, value_end) = (at + read, value_end + written);
                if let ReadFieldResult::Field { record_end } = result {
                    row.cells.push(Cell::new(start..at - 1, Some(value_start..value_end)));
                    (start, value_start) = (at, value_end);
                    if record_end {
                        return check_quotes(row);
                    }
                }
            }
            // The line ended inside quotes, so its real ending is part of the value.
            row.unescaped.truncate(value_end.saturating_sub(1));
            row.unescaped.extend_from_slice(&row.stored[content.end..]);
            value_end = row.unescaped.len();
            match lines.next_line()? {
                Some(line) if row.stored.len() <= MAX_ROW_BYTES => content = row.push_line(&line),
                _ => return Err(open_quote(row)),
            }
        }
    }
}

/// A stray quote swallows the lines up to the next quote, which then stands in the middle of the
/// cell.
fn check_quotes(row: &Row) -> Result<(), Error> {
    let is_multiline = |bytes: &[u8]| memchr::memchr2(b'\n', b'\r', bytes).is_some();
    if !is_multiline(row.stored.trim_ascii_end()) {
        return Ok(());
    }
    let is_broken = |(index, cell): (usize, &Cell)| {
        let stored = row.stored[cell.stored()].trim_ascii_end();
        is_multiline(stored) && !is_closed(stored, count_quotes(row.value(index)))
    };
    if row.cells.iter().enumerate().any(is_broken) { Err(open_quote(row)) } else { Ok(()) }
}

fn open_quote(row: &Row) -> Error {
    Error::invalid("a quote opens in this row and is not closed").at_line(row.line)
}
