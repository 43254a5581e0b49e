//! One contact of a file: a table's row, a card or a line.

use std::borrow::Cow;
use std::ops::Range;

use compact_str::CompactString;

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
    /// Of `stored`.
    pub(super) encoding: Encoding,
    /// The cells' values, decoded and without their quotes or escapes.
    pub(super) values: String,
    /// In a card, the property of each cell.
    pub(super) properties: Vec<Property>,
}

/// It is small, since a block of rows should fit in the processor's cache. No row has 4 GiB.
#[derive(Clone, Default)]
pub(super) struct Cell {
    /// Where it stands in `Row::stored`, and its value in `Row::values`.
    stored: Range<u32>,
    value: Range<u32>,
    stored_as: StoredAs,
}

/// What becomes of one row. All else in it stays as it is stored.
#[derive(Default)]
pub(crate) struct Changes {
    pub is_dropped: bool,
    /// Each replaced cell and its new value, in the order of the cells.
    pub cells: Vec<(usize, CompactString)>,
    /// The values of the new columns at the table's end.
    pub added: Vec<CompactString>,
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

/// Only a workbook has anything but text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum StoredAs {
    #[default]
    Text,
    /// A new text would no longer show which of its numbers is struck out.
    PartlyStruck,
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
    #[inline]
    pub fn split<'c>(&self, cleaner: &'c Cleaner, text: &str, take: &mut dyn FnMut(Piece<'c>)) {
        self.kind.split(cleaner, text, self.context, take);
    }
}

impl TextKind {
    #[inline]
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

impl Changes {
    #[inline]
    pub fn replace(&mut self, cell: usize, value: &str) {
        let at = self.cells.partition_point(|(other, _)| *other < cell);
        self.cells.insert(at, (cell, value.into()));
    }

    /// The replaced cells and then the added ones, which come after the table's `width`.
    pub(super) fn all(&self, width: usize) -> impl Iterator<Item = (usize, &str)> {
        let added = (width..).zip(&self.added).filter(|(_, value)| !value.is_empty());
        let replaced = self.cells.iter().map(|(cell, value)| (*cell, value));
        replaced.chain(added).map(|(cell, value)| (cell, value.as_str()))
    }
}

impl Row {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.role = Role::Other;
        self.phones.clear();
        self.cells.clear();
        self.stored.clear();
        self.values.clear();
        self.properties.clear();
    }

    /// Adds a line to the stored bytes, and returns where its content stands among them.
    #[inline]
    pub(super) fn push_line(&mut self, line: &ByteLine) -> Range<usize> {
        let start = self.stored.len();
        if start == 0 {
            (self.line, self.number) = (line.number, line.number);
        }
        self.stored.extend_from_slice(line.bytes);
        start + line.content.start..start + line.content.end
    }

    /// Adds a cell whose value stands among the bytes that are then given to `decode`.
    #[inline]
    pub(super) fn push_cell(&mut self, stored: Range<usize>, value: Range<usize>) {
        let (stored, value) = (narrowed(stored), narrowed(value));
        self.cells.push(Cell { stored, value, stored_as: StoredAs::Text });
    }

    /// Makes the cells' values from the stored bytes, or from `unquoted`.
    pub(super) fn decode(&mut self, encoding: Encoding, unquoted: Option<&[u8]>) {
        let bytes = unquoted.unwrap_or(&self.stored);
        self.encoding = encoding;
        // Where decoding changes no byte, it is done once for all the cells.
        let whole = match encoding == Encoding::default() {
            true => str::from_utf8(bytes).ok().map(Cow::Borrowed),
            false => bytes.is_ascii().then(|| encoding.decode(bytes)),
        };
        if let Some(Cow::Borrowed(text)) = whole {
            return self.values.push_str(text);
        }
        for cell in &mut self.cells {
            let start = self.values.len();
            if !cell.value.is_empty() {
                self.values += &encoding.decode(&bytes[widened(&cell.value)]);
            }
            cell.value = narrowed(start..self.values.len());
        }
    }

    /// Adds a cell whose value is text already.
    pub(super) fn push_value(&mut self, stored: Range<usize>, value: &str, stored_as: StoredAs) {
        self.values += value;
        let value = narrowed(self.values.len() - value.len()..self.values.len());
        self.cells.push(Cell { stored: narrowed(stored), value, stored_as });
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The cell's value, with any spaces around it. Empty for a cell that the row lacks.
    #[inline]
    pub fn text(&self, cell: usize) -> &str {
        self.cells.get(cell).map_or("", |cell| &self.values[widened(&cell.value)])
    }

    /// The same, for a quick look at every cell.
    #[inline]
    pub(super) fn bytes(&self, cell: usize) -> &[u8] {
        self.cells.get(cell).map_or(&[], |cell| &self.values.as_bytes()[widened(&cell.value)])
    }

    /// Where the cell stands in `stored`.
    #[inline]
    pub(super) fn place(&self, cell: usize) -> Range<usize> {
        widened(&self.cells[cell].stored)
    }

    #[inline]
    pub fn stored_as(&self, cell: usize) -> StoredAs {
        self.cells.get(cell).map_or(StoredAs::Text, |cell| cell.stored_as)
    }

    /// A quote after a space is no quote in CSV, but is meant as one.
    pub(super) fn trimmed_cells(&self) -> Vec<String> {
        (0..self.width()).map(|cell| self.text(cell).trim().trim_matches('"').into()).collect()
    }

    /// About how many bytes it holds on to.
    #[inline]
    pub(super) fn memory(&self) -> usize {
        let cells = self.cells.capacity() * size_of::<Cell>();
        self.stored.capacity().max(self.values.capacity()) + cells
    }
}

/// Each phone cell of these rows.
pub(crate) fn phones(rows: &[Row]) -> impl Iterator<Item = (&Row, &PhoneCell)> {
    rows.iter().flat_map(|row| row.phones.iter().map(move |phone| (row, phone)))
}

#[inline]
fn narrowed(range: Range<usize>) -> Range<u32> {
    range.start as u32..range.end as u32
}

#[inline]
fn widened(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// Whether a text is empty, or only says that there is no value, as `n/a` and `-` do.
pub(super) fn is_blank(text: &str) -> bool {
    let letters = || text.chars().filter(|&c| !c.is_whitespace() && !"-–—./#?\"".contains(c));
    !text.bytes().any(|byte| byte.is_ascii_digit())
        && NO_VALUE.iter().any(|word| letters().flat_map(char::to_lowercase).eq(word.chars()))
}

/// Adds the words of `text` to `out`, with one space between each two.
pub(super) fn push_words(text: &str, out: &mut String) {
    for word in text.split_whitespace() {
        if out.len() + word.len() > MAX_NAME_BYTES {
            break;
        }
        out.extend([if out.is_empty() { "" } else { " " }, word]);
    }
}
