//! The filled cells of one sheet, as text.

use std::fmt::Write;

use calamine::{Data, DataRef, ExcelDateTime, Reader, Sheets};

use super::limits::{MOST_CELLS, too_many_cells};
use super::{Book, damaged};
use crate::contacts::row::{Cell, Row};
use crate::input::{Encoding, Error, Progress};

/// One long shared string may stand in every cell.
const MOST_TEXT_BYTES: usize = 512 << 20;
/// A double keeps no more digits than this.
const EXACT_BELOW: f64 = 1e15;

#[derive(Default)]
pub(super) struct Sheet {
    pub width: usize,
    text: String,
    cells: Vec<FilledCell>,
    /// Each row that has a filled cell: its place from 0, and its first one in `cells`.
    rows: Vec<(u32, usize)>,
}

struct FilledCell {
    column: u32,
    /// Where its value ends in `text`. It starts where the one before it ends.
    end: u32,
    is_formula: bool,
}

impl Sheet {
    /// It may stop after `most_rows`.
    pub fn load(
        book: &mut Book,
        name: &str,
        most_rows: usize,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let mut sheet = Self::default();
        if let Sheets::Xlsx(xlsx) = book {
            let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
            let last_row = cells.dimensions().end.0 as usize;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                let rows = sheet.rows.len();
                match cell.value {
                    DataRef::SharedString(text) => sheet.text += text,
                    value => write_value(&value.into(), &mut sheet.text),
                }
                sheet.end_cell(cell.pos, cell.formula.is_some())?;
                if sheet.rows.len() > most_rows {
                    break;
                } else if sheet.rows.len() > rows {
                    progress.advance(rows, last_row)?;
                }
            }
        } else {
            let range = book.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                write_value(value, &mut sheet.text);
                sheet.end_cell((top + row as u32, left + column as u32), false)?;
            }
        }
        Ok(sheet)
    }

    /// Takes what was added to `text` as the value of this cell.
    fn end_cell(&mut self, (row, column): (u32, u32), is_formula: bool) -> Result<(), Error> {
        if self.text.len() == self.start(self.cells.len()) && !is_formula {
            return Ok(());
        }
        let last = self.rows.last().zip(self.cells.last()).map(|(row, cell)| (row.0, cell.column));
        if last >= Some((row, column)) {
            return Err(damaged("its cells are out of order").at_line(row as usize + 1));
        }
        if last.is_none_or(|(last, _)| last < row) {
            self.rows.push((row, self.cells.len()));
        }
        self.width = self.width.max(column as usize + 1);
        if self.width * self.rows.len() > MOST_CELLS {
            return Err(too_many_cells());
        } else if self.text.len() > MOST_TEXT_BYTES {
            let limit = MOST_TEXT_BYTES >> 20;
            return Err(Error::too_large(format_args!(
                "a sheet is over the limit of {limit} MiB of text"
            )));
        }
        self.cells.push(FilledCell { column, end: self.text.len() as u32, is_formula });
        Ok(())
    }

    fn start(&self, cell: usize) -> usize {
        cell.checked_sub(1).map_or(0, |before| self.cells[before].end as usize)
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// Fills `row` from the filled row with this index.
    pub fn fill(&self, index: usize, row: &mut Row) {
        let (place, first) = self.rows[index];
        let end = self.rows.get(index + 1).map_or(self.cells.len(), |&(_, next)| next);
        (row.line, row.number) = (place as usize + 1, place as usize + 1);
        row.encoding = Encoding::default();
        for at in first..end {
            let cell = &self.cells[at];
            row.cells.resize(cell.column as usize, Cell::default());
            row.formulas.extend(cell.is_formula.then_some(cell.column as usize));
            row.push_value(0..0, &self.text[self.start(at)..cell.end as usize]);
        }
    }

    /// The first `most` rows, blank ones included, each as wide as the sheet.
    pub fn sample(&self, most: usize) -> Vec<Vec<String>> {
        let (mut sample, mut row) = (Vec::new(), Row::default());
        for index in (0..self.rows.len()).take_while(|&index| (self.rows[index].0 as usize) < most)
        {
            row.clear();
            self.fill(index, &mut row);
            row.cells.resize(self.width, Cell::default());
            sample.resize(row.number - 1, Vec::new());
            sample.push(row.trimmed_cells());
        }
        sample
    }
}

/// A number gives its stored digits, whatever its format shows.
fn write_value(value: &Data, out: &mut String) {
    let _ = match value {
        // The exponent tells the cleaner that the last digits are lost.
        Data::Float(number) if number.abs() >= EXACT_BELOW => write!(out, "{number:E}"),
        Data::DateTime(time) => write_date(time, out),
        value => write!(out, "{value}"),
    };
}

fn write_date(time: &ExcelDateTime, out: &mut String) -> std::fmt::Result {
    /// The serial number of 31 December 9999. Anything larger only has a date's format.
    const LAST_DAY: f64 = 2_958_465.0;
    if !(0.0..=LAST_DAY).contains(&time.as_f64()) {
        return write!(out, "{}", time.as_f64());
    }
    let (year, month, day, ..) = time.to_ymd_hms_milli();
    write!(out, "{year}-{month:02}-{day:02}")
}
