//! One contact of a file: a table's row, a card or a line.

use std::borrow::Cow;
use std::ops::Range;

use crate::input::{ByteLine, Encoding};
use crate::numbers::Region;

/// A name is repeated with each of its numbers, so the rest of a longer one is left out.
pub(super) const MOST_NAME_BYTES: usize = 1 << 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    Contact,
    /// The titles of a table's columns.
    Header,
    /// A blank line, or a heading above the table.
    #[default]
    Other,
}

/// Every byte of a text file belongs to one row. A reader fills the same row again and again, so
/// that reading allocates nothing.
#[derive(Default)]
pub(crate) struct Row {
    pub role: Role,
    /// Its first line, counted from 1.
    pub line: usize,
    /// Its number in a spreadsheet, which counts a row of several lines once.
    pub number: usize,
    /// The cells that are read as phone numbers.
    pub phones: Vec<PhoneCell>,
    pub(super) cells: Vec<Cell>,
    /// The row as the file stores it, with its line ending.
    pub(super) stored: Vec<u8>,
    /// The values that differ from their stored form, because they were quoted or escaped.
    pub(super) unescaped: Vec<u8>,
    /// Of the values.
    pub(super) encoding: Encoding,
    /// In a card, the property of each cell.
    pub(super) properties: Vec<super::vcard::Property>,
    /// In a workbook, the cells whose values are results of formulas.
    pub(super) formulas: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct PhoneCell {
    pub cell: usize,
    pub line: usize,
    /// The row's own country, which wins over the cleaner's region.
    pub country: Option<Region>,
}

#[derive(Clone, Default)]
pub(super) struct Cell {
    /// Where it stands in `Row::stored`.
    pub stored: Range<usize>,
    /// Where its value stands in `Row::unescaped`, if the stored bytes are not the value.
    pub unescaped: Option<Range<usize>>,
}

impl Row {
    pub(super) fn clear(&mut self) {
        self.role = Role::Other;
        self.phones.clear();
        self.cells.clear();
        self.stored.clear();
        self.unescaped.clear();
        self.properties.clear();
        self.formulas.clear();
    }

    /// Adds a line to the stored bytes, and returns where its content stands among them.
    pub(super) fn push_line(&mut self, line: &ByteLine) -> Range<usize> {
        let start = self.stored.len();
        if start == 0 {
            (self.line, self.number) = (line.number, line.number);
        }
        self.stored.extend_from_slice(line.bytes);
        start + line.content.start..start + line.content.end
    }

    /// Adds a cell whose value is not its stored bytes.
    pub(super) fn push_value(&mut self, stored: Range<usize>, value: &str) {
        let start = self.unescaped.len();
        self.unescaped.extend_from_slice(value.as_bytes());
        self.cells.push(Cell { stored, unescaped: Some(start..self.unescaped.len()) });
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Empty for a cell that the row lacks.
    pub(super) fn value(&self, cell: usize) -> &[u8] {
        match self.cells.get(cell) {
            Some(Cell { unescaped: Some(value), .. }) => &self.unescaped[value.clone()],
            Some(Cell { stored, .. }) => &self.stored[stored.clone()],
            None => &[],
        }
    }

    /// The cell's value as text, with any spaces around it.
    pub fn text(&self, cell: usize) -> Cow<'_, str> {
        self.encoding.decode(self.value(cell))
    }

    /// A quote after a space is no quote in CSV, but is meant as one.
    pub(super) fn trimmed_cells(&self) -> Vec<String> {
        (0..self.width()).map(|cell| self.text(cell).trim().trim_matches('"').into()).collect()
    }

    /// A formula is never replaced by its cleaned result.
    pub fn is_formula(&self, cell: usize) -> bool {
        self.formulas.contains(&cell)
    }

    /// Adds the words of these cells to `out`, with one space between each two.
    pub(super) fn write_words(&self, cells: &[usize], out: &mut String) {
        cells.iter().for_each(|&cell| push_words(&self.text(cell), out));
    }
}

pub(super) fn push_words(text: &str, out: &mut String) {
    for word in text.split_whitespace() {
        if out.len() + word.len() > MOST_NAME_BYTES {
            break;
        }
        out.extend([if out.is_empty() { "" } else { " " }, word]);
    }
}
