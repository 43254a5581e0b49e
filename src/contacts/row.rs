//! One contact of a file: a table's row, a card or a line.

use std::borrow::Cow;
use std::ops::Range;

use crate::input::{ByteLine, Encoding};
use crate::numbers::{Cleaner, NumberContext, Piece};

/// A name is repeated with each of its numbers, so the rest of a longer one is left out.
pub(super) const MAX_NAME_BYTES: usize = 1 << 10;
/// What people and programs write for a missing value, without its marks.
const NO_VALUE: [&str; 8] = ["", "na", "none", "null", "nan", "unknown", "ka", "нет"];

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
    /// Which of the sheets that are read it belongs to. Any other file is one table.
    pub table: usize,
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
    pub(super) properties: Vec<Property>,
    /// In a workbook, how each cell is stored.
    pub(super) stored_as: Vec<StoredAs>,
}

#[derive(Clone, Copy)]
pub(crate) struct PhoneCell {
    pub cell: usize,
    pub line: usize,
    pub kind: TextKind,
    pub context: NumberContext,
    /// Its column or its label says that it is a fax.
    pub is_fax: bool,
}

/// What may stand beside the numbers of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextKind {
    /// Labels.
    Cell,
    /// Words and other figures.
    Line,
    /// Pauses, and what a phone dials after them.
    DialString,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StoredAs {
    Text,
    Number,
    Formula,
}

/// What a cell of a card needs to be named and written again.
pub(super) struct Property {
    pub name: &'static str,
    /// All its lines, with their endings.
    pub lines: Range<usize>,
    pub charset: Encoding,
    pub is_quoted_printable: bool,
    /// In 2.1, a card may hold its agent's card, which has a name of its own.
    pub is_of_agent: bool,
}

impl PhoneCell {
    pub(super) fn new(cell: usize, line: usize, kind: TextKind) -> Self {
        Self { cell, line, kind, context: NumberContext::default(), is_fax: false }
    }

    /// Gives `take` each number of the cell's `text`.
    pub fn split<'c>(&self, cleaner: &'c Cleaner, text: &str, take: &mut dyn FnMut(Piece<'c>)) {
        self.kind.split(cleaner, text, self.context, take);
    }
}

impl TextKind {
    pub fn split<'c>(
        self,
        cleaner: &'c Cleaner,
        text: &str,
        context: NumberContext,
        take: &mut dyn FnMut(Piece<'c>),
    ) {
        match self {
            Self::Cell => cleaner.split(text, context, take),
            Self::Line => cleaner.split_line(text, context, take),
            Self::DialString => cleaner.split_dial_string(text, context, take),
        }
    }
}

/// It is small, since a block of rows should fit in the processor's cache. No row has 4 GiB.
#[derive(Clone, Default)]
pub(super) struct Cell {
    /// Where it stands in `Row::stored`.
    stored: Range<u32>,
    /// Where its value stands in `Row::unescaped`, if the stored bytes are not the value.
    unescaped: Option<Range<u32>>,
}

impl Cell {
    pub fn new(stored: Range<usize>, unescaped: Option<Range<usize>>) -> Self {
        let narrow = |range: Range<usize>| range.start as u32..range.end as u32;
        Self { stored: narrow(stored), unescaped: unescaped.map(narrow) }
    }

    pub fn stored(&self) -> Range<usize> {
        self.stored.start as usize..self.stored.end as usize
    }
}

impl Row {
    pub(super) fn clear(&mut self) {
        self.role = Role::Other;
        self.phones.clear();
        self.cells.clear();
        self.stored.clear();
        self.unescaped.clear();
        self.properties.clear();
        self.stored_as.clear();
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
        self.cells.push(Cell::new(stored, Some(start..self.unescaped.len())));
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Empty for a cell that the row lacks.
    #[inline]
    pub(super) fn value(&self, cell: usize) -> &[u8] {
        match self.cells.get(cell) {
            Some(Cell { unescaped: Some(value), .. }) => {
                &self.unescaped[value.start as usize..value.end as usize]
            }
            Some(cell) => &self.stored[cell.stored()],
            None => &[],
        }
    }

    /// The cell's value as text, with any spaces around it.
    #[inline]
    pub fn text(&self, cell: usize) -> Cow<'_, str> {
        // For a short cell this is twice as fast as the decoder.
        let value = self.value(cell);
        let utf8 = (self.encoding == Encoding::default()).then(|| str::from_utf8(value).ok());
        utf8.flatten().map_or_else(|| self.encoding.decode(value), Cow::Borrowed)
    }

    /// A quote after a space is no quote in CSV, but is meant as one.
    pub(super) fn trimmed_cells(&self) -> Vec<String> {
        (0..self.width()).map(|cell| self.text(cell).trim().trim_matches('"').into()).collect()
    }

    /// Whether the cell is empty, or says that it has no value.
    pub(super) fn is_blank(&self, cell: usize) -> bool {
        !self.value(cell).iter().any(u8::is_ascii_digit) && is_blank(&self.text(cell))
    }

    pub(super) fn is_card(&self) -> bool {
        !self.properties.is_empty()
    }

    pub fn stored_as(&self, cell: usize) -> StoredAs {
        self.stored_as.get(cell).copied().unwrap_or(StoredAs::Text)
    }

    /// About how many bytes it holds on to.
    pub(super) fn memory(&self) -> usize {
        let cells = self.cells.capacity() * size_of::<Cell>();
        self.stored.capacity() + self.unescaped.capacity() + cells
    }

    /// Adds the words of these cells to `out`, with one space between each two.
    pub(super) fn write_words(&self, cells: &[usize], out: &mut String) {
        cells.iter().for_each(|&cell| push_words(&self.text(cell), out));
    }
}

/// Whether a text is empty, or only says that there is no value, as `n/a` and `-` do.
pub(super) fn is_blank(text: &str) -> bool {
    let letters = || text.chars().filter(|&c| !c.is_whitespace() && !"-–—./#?\"".contains(c));
    NO_VALUE.iter().any(|word| letters().flat_map(char::to_lowercase).eq(word.chars()))
}

pub(super) fn push_words(text: &str, out: &mut String) {
    for word in text.split_whitespace() {
        if out.len() + word.len() > MAX_NAME_BYTES {
            break;
        }
        out.extend([if out.is_empty() { "" } else { " " }, word]);
    }
}
