//! The rows of a CSV file (RFC 4180), each cell with its place among the row's bytes.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::row::Row;
use crate::input::{ByteLines, Error, count_quotes, is_closed};

/// A longer row is a quote that was never closed.
pub(super) const MAX_ROW_BYTES: usize = 1 << 20;
/// A list under one title is a table whose lines are never split.
pub(super) const NO_SEPARATOR: u8 = 0;

pub(super) struct CsvParser {
    pub separator: u8,
    parser: Reader,
    rows: usize,
    /// The values of a row with quotes, with commas between them.
    unquoted: Vec<u8>,
}

impl CsvParser {
    pub fn new(separator: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).terminator(Terminator::Any(b'\n'));
        Self { separator, parser: builder.build(), rows: 0, unquoted: Vec::new() }
    }

    /// Returns false at the end of the file.
    pub fn read(&mut self, lines: &mut ByteLines, row: &mut Row) -> Result<bool, Error> {
        let Some(line) = lines.next_line()? else { return Ok(false) };
        let content = row.push_line(&line);
        let has_quotes = memchr::memchr(b'"', line.content()).is_some();
        if has_quotes {
            self.read_quoted(content, lines, row)?;
        } else {
            // Most rows have no quotes, and splitting them is several times as fast as parsing.
            let mut start = content.start;
            for cell in line.content().split(|&byte| byte == self.separator) {
                row.push_cell(start..start + cell.len(), start..start + cell.len());
                start += cell.len() + 1;
            }
        }
        row.decode(lines.encoding(), has_quotes.then_some(&self.unquoted));
        self.rows += 1;
        row.number = self.rows;
        Ok(true)
    }

    fn read_quoted(
        &mut self,
        mut content: Range<usize>,
        lines: &mut ByteLines,
        row: &mut Row,
    ) -> Result<(), Error> {
        // Where the current cell starts, as it is stored and as a value.
        let (mut start, mut value) = (content.start, 0..0);
        loop {
            self.unquoted.resize(value.end + content.len() + 1, 0);
            let mut at = content.start;
            while at <= content.end {
                // The parser sees each line ending as one LF.
                let input = if at < content.end { &row.stored[at..content.end] } else { b"\n" };
                let (result, read, written) =
                    self.parser.read_field(input, &mut self.unquoted[value.end..]);
                (at, value.end) = (at + read, value.end + written);
                let ReadFieldResult::Field { record_end } = result else { continue };
                // A stray quote swallows the lines up to the next quote, which then stands in the
                // middle of the cell.
                let quotes = || count_quotes(&self.unquoted[value.clone()]);
                if start < content.start
                    && !is_closed(row.stored[start..at - 1].trim_ascii_end(), quotes())
                {
                    return Err(open_quote(row));
                }
                row.push_cell(start..at - 1, value.clone());
                self.unquoted[value.end] = b',';
                if record_end {
                    self.unquoted.truncate(value.end);
                    return Ok(());
                }
                (start, value) = (at, value.end + 1..value.end + 1);
            }
            // The line ended inside quotes, so its real ending is part of the value.
            self.unquoted.truncate(value.end.saturating_sub(1));
            self.unquoted.extend_from_slice(&row.stored[content.end..]);
            value.end = self.unquoted.len();
            match lines.next_line()? {
                Some(line) if row.stored.len() <= MAX_ROW_BYTES => content = row.push_line(&line),
                _ => return Err(open_quote(row)),
            }
        }
    }
}

fn open_quote(row: &Row) -> Error {
    Error::invalid("a quote opens in this row and is not closed").at_line(row.line)
}
