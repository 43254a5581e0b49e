//! The rows of a contact file in CSV (RFC 4180), as Google and Outlook export it.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::cell::take_cell;
use super::columns::Header;
use super::{Entry, Sink, holds_number};
use crate::input::{Error, Report, excerpt, plural};

/// A longer row is a quote that was never closed.
const MOST_ROW_BYTES: usize = 1 << 20;

pub(super) struct Table {
    header: Header,
    parser: Reader,
    /// The cells of the current row end to end, and where each ends. Both have spare room.
    text: Vec<u8>,
    ends: Vec<usize>,
    text_length: usize,
    cell_count: usize,
    /// Where the current row starts, if one is under way.
    row_line: Option<usize>,
    /// The rows that have more cells than the header: the first one's line, and how many.
    too_wide: Option<(usize, usize)>,
}

impl Table {
    pub fn new(header: Header) -> Self {
        let parser = ReaderBuilder::new().delimiter(header.separator).build();
        let (text, ends) = (Vec::new(), Vec::new());
        Self {
            header,
            parser,
            text,
            ends,
            text_length: 0,
            cell_count: 0,
            row_line: None,
            too_wide: None,
        }
    }

    pub fn feed(&mut self, line: usize, text: &str, sink: &mut impl Sink) -> Result<(), Error> {
        if text.is_empty() && self.row_line.is_none() {
            return Ok(());
        }
        let row_line = *self.row_line.get_or_insert(line);
        if self.text_length > MOST_ROW_BYTES {
            return Err(open_quote(row_line));
        }
        self.text.resize(self.text.len().max(self.text_length + text.len() + 2), 0);
        self.ends.resize(self.ends.len().max(self.cell_count + text.len() + 2), 0);
        // To the parser, an empty input is the end of the file.
        for input in [text, "\n"].into_iter().filter(|input| !input.is_empty()) {
            let (output, ends) =
                (&mut self.text[self.text_length..], &mut self.ends[self.cell_count..]);
            let (result, _, bytes, cells) = self.parser.read_record(input.as_bytes(), output, ends);
            self.text_length += bytes;
            self.cell_count += cells;
            if result == ReadRecordResult::Record {
                self.take_row(row_line, line > row_line, sink)?;
                (self.text_length, self.cell_count, self.row_line) = (0, 0, None);
            }
        }
        Ok(())
    }

    fn take_row(
        &mut self,
        line: usize,
        is_multiline: bool,
        sink: &mut impl Sink,
    ) -> Result<(), Error> {
        let Header { width, separator, phones, names, titles, .. } = &self.header;
        let ends = &self.ends[..self.cell_count];
        let cell = |column: usize| {
            let start = column.checked_sub(1).map_or(Some(&0), |before| ends.get(before));
            let bytes = start.zip(ends.get(column)).map(|(&start, &end)| &self.text[start..end]);
            str::from_utf8(bytes.unwrap_or_default()).unwrap_or_default().trim()
        };
        // A stray quote swallows the rows up to the next one.
        let is_row = |text: &str| {
            text.matches(char::from(*separator)).count() + 1 >= *width && holds_number(text)
        };
        if is_multiline
            && (0..ends.len()).any(|column| {
                cell(column).lines().filter(|l| is_row(l)).count() > 1
                    || ends.len() != *width && cell(column).lines().any(is_row)
            })
        {
            return Err(open_quote(line));
        }
        if (*width..ends.len()).any(|column| !cell(column).is_empty()) {
            self.too_wide.get_or_insert((line, 0)).1 += 1;
        }
        let joined = |columns: &Vec<usize>| {
            let words = columns.iter().flat_map(|&column| cell(column).split_whitespace());
            words.collect::<Vec<_>>().join(" ")
        };
        let name = names.iter().map(joined).find(|name| !name.is_empty());
        // A number that was added on a line of its own.
        if ends.len() == 1 && !phones.contains(&0) && holds_number(cell(0)) {
            take_cell(Entry { line, input: cell(0), name: None }, sink);
        }
        // Files that were joined repeat their header.
        for &column in phones.iter().filter(|&&column| cell(column) != titles[column]) {
            take_cell(Entry { line, input: cell(column), name: name.as_deref() }, sink);
        }
        Ok(())
    }

    /// Returns the form in words.
    pub fn finish(self, report: &mut Report) -> Result<String, Error> {
        if let Some(line) = self.row_line {
            return Err(open_quote(line));
        }
        if let Some((line, count)) = self.too_wide {
            let rows = plural(count, "row");
            report.note(format_args!("{rows} with more cells than the header, first on line {line}; numbers there may be missed"));
        }
        let Header { phones, titles, is_named, .. } = self.header;
        if !is_named {
            let columns: Vec<String> = phones.iter().map(|&at| excerpt(&titles[at])).collect();
            report.note(format_args!("the numbers are taken from column {}", columns.join(", ")));
        }
        Ok(format!("contacts in CSV, with {}", plural(phones.len(), "phone column")))
    }
}

fn open_quote(line: usize) -> Error {
    Error::invalid("a quote opens in this row and is not closed").at_line(line)
}
