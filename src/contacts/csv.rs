//! The rows of a CSV file (RFC 4180), each cell with its place among the row's bytes.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::row::{Row, StoredAs};
use crate::input::{ByteLines, Encoding, Error, count_quotes, is_closed};

/// A longer row is a quote that was never closed.
pub(super) const MAX_ROW_BYTES: usize = 1 << 20;
/// A list under one title is a table whose lines are never split.
pub(super) const NO_SEPARATOR: u8 = 0;

pub(super) struct CsvParser {
    pub separator: u8,
    parser: Reader,
    rows: usize,
    /// The bytes of a quoted row's current cell.
    value: Vec<u8>,
}

impl CsvParser {
    pub fn new(separator: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).terminator(Terminator::Any(b'\n'));
        Self { separator, parser: builder.build(), rows: 0, value: Vec::new() }
    }

    /// Returns false at the end of the file.
    pub fn read(&mut self, lines: &mut ByteLines, row: &mut Row) -> Result<bool, Error> {
        let Some(line) = lines.next_line()? else { return Ok(false) };
        let content = row.push_line(&line);
        let has_quotes = memchr::memchr(b'"', line.content()).is_some();
        // Most rows have no quotes, and splitting them is several times as fast as parsing.
        if has_quotes {
            self.read_quoted(content, lines, row)?;
        } else {
            self.split(content, lines.encoding(), row);
        }
        self.rows += 1;
        (row.number, row.encoding) = (self.rows, lines.encoding());
        Ok(true)
    }

    fn split(&self, content: Range<usize>, encoding: Encoding, row: &mut Row) {
        let stored = std::mem::take(&mut row.stored);
        let line = &stored[content.clone()];
        // Where decoding changes no byte, it is done once for all the cells.
        let whole =
            (encoding == Encoding::default() || line.is_ascii()).then(|| encoding.decode(line));
        if let Some(Cow::Borrowed(text)) = whole {
            row.values += text;
        }
        let (is_decoded, mut start) = (!row.values.is_empty(), 0);
        for cell in line.split(|&byte| byte == self.separator) {
            let end = start + cell.len();
            let place = content.start + start..content.start + end;
            match is_decoded {
                true => row.push_cell(place, start..end, StoredAs::Text),
                false => row.push_value(place, &encoding.decode(cell), StoredAs::Text),
            }
            start = end + 1;
        }
        row.stored = stored;
    }

    fn read_quoted(
        &mut self,
        mut content: Range<usize>,
        lines: &mut ByteLines,
        row: &mut Row,
    ) -> Result<(), Error> {
        // Where the current cell starts, and how long its value is so far.
        let (mut start, mut length) = (content.start, 0);
        loop {
            self.value.resize(length + content.len() + 1, 0);
            let mut at = content.start;
            while at <= content.end {
                // The parser sees each line ending as one LF.
                let input = if at < content.end { &row.stored[at..content.end] } else { b"\n" };
                let (result, read, written) =
                    self.parser.read_field(input, &mut self.value[length..]);
                (at, length) = (at + read, length + written);
                let ReadFieldResult::Field { record_end } = result else { continue };
                let (stored, value) = (&row.stored[start..at - 1], &self.value[..length]);
                // A stray quote swallows the lines up to the next quote, which then stands in the
                // middle of the cell.
                if start < content.start && !is_closed(stored.trim_ascii_end(), count_quotes(value))
                {
                    return Err(open_quote(row));
                }
                row.push_value(start..at - 1, &lines.encoding().decode(value), StoredAs::Text);
                if record_end {
                    return Ok(());
                }
                (start, length) = (at, 0);
            }
            // The line ended inside quotes, so its real ending is part of the value.
            self.value.truncate(length.saturating_sub(1));
            self.value.extend_from_slice(&row.stored[content.end..]);
            length = self.value.len();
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
