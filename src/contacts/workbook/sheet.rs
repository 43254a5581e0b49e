//! A workbook's cells in memory, whatever format they came from.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::limits::{
    MAX_CELL_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_SHEETS, MAX_UNPACKED_BYTES, damaged, over_limit,
    too_long, too_many,
};
use super::number_format::NumberFormat;
use crate::contacts::row::{Cell, Row, StoredAs};
use crate::input::Error;

#[derive(Default)]
pub(crate) struct Book {
    pub sheets: Vec<Sheet>,
    pub counts_from_1904: bool,
    /// The id of each cell style's number format.
    pub styles: Vec<usize>,
    formats: FxHashMap<usize, NumberFormat>,
    /// The name or number of the only sheet to load.
    wanted: Option<String>,
    /// All values, one after another.
    text: String,
    shared_strings: Vec<Range<u32>>,
    /// Where the values start that are partly struck out, in order.
    struck: Vec<u32>,
    /// What counts toward the limits so far.
    earlier_cells: usize,
    text_bytes: usize,
}

#[derive(Default)]
pub(crate) struct Sheet {
    pub name: String,
    pub is_visible: bool,
    /// How many columns have a value.
    pub width: usize,
    /// What is needed to write a sheet of an `.xlsx` file again: the name of its part, its place
    /// among all sheets and charts, and its `<col>` tags.
    pub part: String,
    pub index: usize,
    pub widths: String,
    cells: Vec<StoredCell>,
    /// Each row that has a value: its number, and its first cell in `cells`.
    rows: Vec<(u32, u32)>,
    /// The row and column of the last cell, and where that row starts in `cells`.
    last: (usize, usize),
    row_start: usize,
}

pub(crate) struct StoredCell {
    value: Range<u32>,
    pub style: u32,
    pub column: u16,
    pub kind: ValueKind,
    pub is_formula: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValueKind {
    Text,
    Number,
    /// `0` or `1`.
    Boolean,
    Error,
    /// In ISO 8601. Most dates are numbers with a date's format.
    Date,
}

/// Where a cell stands, and how it is shown.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    /// From 1.
    pub row: usize,
    /// From 0.
    pub column: usize,
    pub style: usize,
    pub is_formula: bool,
}

impl Book {
    pub(super) fn new(wanted: Option<&str>) -> Self {
        Self { wanted: wanted.map(str::to_lowercase), ..Self::default() }
    }

    pub(super) fn define_format(&mut self, id: usize, code: &str) {
        // Excel allows a few hundred.
        if self.formats.len() <= usize::from(u16::MAX) {
            self.formats.insert(id, NumberFormat::parse(code));
        }
    }

    pub(super) fn add_style(&mut self, format: usize) -> Result<(), Error> {
        self.styles.push(format);
        within_cell_limit(self.styles.len())
    }

    /// Later cells go to this sheet. Returns whether they are wanted.
    pub(super) fn add_sheet(&mut self, name: &str, is_visible: bool) -> Result<bool, Error> {
        if self.sheets.len() == MAX_SHEETS {
            return Err(too_many(MAX_SHEETS, "sheets"));
        }
        self.earlier_cells += self.sheets.last().map_or(0, Sheet::size);
        self.sheets.push(Sheet { name: name.into(), is_visible, ..Sheet::default() });
        let number = self.sheets.len();
        let is_called =
            |wanted: &String| *wanted == name.to_lowercase() || wanted.parse() == Ok(number);
        Ok(self.wanted.as_ref().is_none_or(is_called))
    }

    pub(super) fn add_shared_string(&mut self, text: &str) -> Result<(), Error> {
        let value = self.keep(text)?;
        self.shared_strings.push(value);
        within_cell_limit(self.shared_strings.len())
    }

    pub(super) fn shared_string(&self, index: usize) -> Result<Range<u32>, Error> {
        self.shared_strings.get(index).cloned().ok_or_else(|| damaged("a cell's text is missing"))
    }

    /// Says whether a part of the next value to be kept is struck out.
    pub(super) fn note_struck(&mut self, is_struck: bool) {
        self.struck.extend(is_struck.then_some(self.text.len() as u32));
    }

    /// Stores a value, which any number of cells may then have.
    pub(super) fn keep(&mut self, value: &str) -> Result<Range<u32>, Error> {
        if value.len() > MAX_CELL_BYTES {
            return Err(too_long("a cell", MAX_CELL_BYTES));
        } else if self.text.len() + value.len() > MAX_UNPACKED_BYTES {
            return Err(over_limit(MAX_UNPACKED_BYTES, " of text"));
        }
        self.text += value;
        Ok((self.text.len() - value.len()) as u32..self.text.len() as u32)
    }

    /// An empty cell is kept for its style, if its row has a value.
    pub(super) fn add_cell(
        &mut self,
        at: Place,
        kind: ValueKind,
        value: Range<u32>,
    ) -> Result<(), Error> {
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        let Place { row, column, style, is_formula } = at;
        if sheet.last >= (row, column)
            || column >= MAX_COLUMNS
            || !(1..=u32::MAX as usize).contains(&row)
        {
            return Err(damaged("a cell is out of place").at_line(row));
        }
        if row > sheet.last.0 {
            if !sheet.last_row_has_value() {
                sheet.cells.truncate(sheet.row_start);
            }
            sheet.row_start = sheet.cells.len();
        }
        sheet.last = (row, column);
        if !value.is_empty() || is_formula {
            if !sheet.last_row_has_value() {
                sheet.rows.push((row as u32, sheet.row_start as u32));
            }
            sheet.width = sheet.width.max(column + 1);
        }
        self.text_bytes += value.len();
        if self.text_bytes > MAX_UNPACKED_BYTES {
            return Err(over_limit(MAX_UNPACKED_BYTES, " of text"));
        }
        let (style, column) = (style as u32, column as u16);
        sheet.cells.push(StoredCell { value, style, column, kind, is_formula });
        within_cell_limit(self.earlier_cells + sheet.size())
    }

    pub fn is_ascii(&self) -> bool {
        self.text.is_ascii()
    }

    /// The value as the file stores it.
    pub fn value(&self, cell: &StoredCell) -> &str {
        &self.text[cell.value.start as usize..cell.value.end as usize]
    }

    /// Fills `row` from the sheet's row with this index.
    pub(super) fn fill(&self, sheet: &Sheet, index: usize, row: &mut Row) {
        let number = sheet.rows[index].0 as usize;
        (row.line, row.number) = (number, number);
        let mut shown = String::new();
        for cell in
            sheet.cells_at(index).iter().filter(|cell| usize::from(cell.column) < sheet.width)
        {
            let text = match (cell.kind, self.value(cell)) {
                (ValueKind::Boolean, "0") => "FALSE",
                (ValueKind::Boolean, "1") => "TRUE",
                (ValueKind::Number, stored) => {
                    let id = self.styles.get(cell.style as usize).copied().unwrap_or(0);
                    let built_in = NumberFormat::built_in(id);
                    let format = self.formats.get(&id).unwrap_or(&built_in);
                    shown.clear();
                    format.write(stored, self.counts_from_1904, &mut shown);
                    &shown
                }
                (_, text) => text,
            };
            row.cells.resize(cell.column.into(), Cell::default());
            let stored_as = match cell.kind {
                _ if cell.is_formula => StoredAs::Formula,
                ValueKind::Number => StoredAs::Number,
                _ if !text.is_empty() && self.struck.binary_search(&cell.value.start).is_ok() => {
                    StoredAs::PartlyStruck
                }
                _ => StoredAs::Text,
            };
            row.push_value(0..0, text, stored_as);
        }
    }

    /// The first `count` rows, blank ones included, each as wide as the sheet.
    pub(super) fn sample(&self, sheet: &Sheet, count: usize) -> Vec<Vec<String>> {
        let (mut sample, mut row) = (Vec::new(), Row::default());
        for index in 0..sheet.rows.partition_point(|&(number, _)| number as usize <= count) {
            row.clear();
            self.fill(sheet, index, &mut row);
            row.cells.resize(sheet.width, Cell::default());
            sample.resize(row.number - 1, Vec::new());
            sample.push(row.trimmed_cells());
        }
        sample
    }
}

impl Sheet {
    pub(super) fn row_count(&self) -> usize {
        self.rows.len()
    }

    fn last_row_has_value(&self) -> bool {
        self.rows.last().is_some_and(|&(number, _)| number as usize == self.last.0)
    }

    fn size(&self) -> usize {
        self.cells.len().max(self.width.saturating_mul(self.rows.len()))
    }

    fn cells_at(&self, index: usize) -> &[StoredCell] {
        let last_end = if self.last_row_has_value() { self.cells.len() } else { self.row_start };
        let end = self.rows.get(index + 1).map_or(last_end, |&(_, next)| next as usize);
        &self.cells[self.rows[index].1 as usize..end]
    }

    /// The cells of the row with this number.
    pub fn cells_of(&self, row: usize) -> &[StoredCell] {
        let index = self.rows.binary_search_by_key(&row, |&(number, _)| number as usize);
        index.map_or(&[], |index| self.cells_at(index))
    }
}

pub(super) fn within_cell_limit(count: usize) -> Result<(), Error> {
    match count {
        ..=MAX_CELLS => Ok(()),
        _ => Err(too_many(MAX_CELLS, "cells, counted as each sheet's rows times its width")),
    }
}
