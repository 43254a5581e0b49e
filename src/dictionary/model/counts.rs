//! A sparse table of how often two things were seen together.

use std::ops::Range;

use crate::dictionary::index::words::rows_within;
use crate::dictionary::leb128::Reader;

/// A row and a column.
pub(super) type Cell = [usize; 2];

/// The most cells in a pack's table, which bounds the time that it takes to open.
pub(super) const MAX_CELLS: usize = 500_000;

pub(super) struct Counts {
    /// Where each row's cells start, and where the last row's end.
    starts: Vec<u32>,
    /// A column and its count. They are sorted by column within each row.
    cells: Vec<(u32, u32)>,
    row_totals: Vec<f32>,
    column_shares: Vec<f32>,
}

impl Counts {
    /// Reads sorted cells from three lists: the steps from row to row, the steps from column to
    /// column within a row, and the counts.
    pub(super) fn read(reader: &mut Reader<'_>, size: Cell) -> Result<Counts, String> {
        let [row_steps, column_steps, counts] = reader.lists()?;
        let lengths = [row_steps.len(), column_steps.len(), counts.len()];
        if lengths != [counts.len().min(MAX_CELLS); 3] {
            return Err(format!(
                "expected three lists of one length up to {MAX_CELLS}, found {lengths:?}"
            ));
        }
        let (mut cells, mut row, mut column) = (Vec::with_capacity(counts.len()), 0_usize, 0_usize);
        for at in 0..counts.len() {
            row = row.saturating_add(row_steps[at]);
            column = column_steps[at].saturating_add(if row_steps[at] == 0 { column } else { 0 });
            if row >= size[0] || column >= size[1] {
                return Err(format!("expected a cell within {size:?}, found [{row}, {column}]"));
            }
            cells.push([row, column, counts[at]].map(|number| number as u32));
        }
        Ok(Counts::new(size, &cells))
    }

    /// `cells` are a row, a column and a count. They are sorted, and repeats are added up.
    fn new([rows, columns]: Cell, cells: &[[u32; 3]]) -> Counts {
        let (mut row_totals, mut column_shares) = (vec![0.0; rows], vec![0.0; columns]);
        let (mut starts, mut sums, mut total) = (Vec::with_capacity(rows + 1), Vec::new(), 0.0);
        for same in cells.chunk_by(|a, b| (a[0], a[1]) == (b[0], b[1])) {
            let [row, column, _] = same[0];
            let count = same.iter().fold(0_u32, |sum, cell| sum.saturating_add(cell[2]));
            starts.resize(row as usize + 1, sums.len() as u32);
            sums.push((column, count));
            row_totals[row as usize] += count as f32;
            column_shares[column as usize] += count as f32;
            total += f64::from(count);
        }
        starts.resize(rows + 1, sums.len() as u32);
        column_shares.iter_mut().for_each(|share| *share /= total.max(1.0) as f32);
        Counts { starts, cells: sums, row_totals, column_shares }
    }

    /// A coarser table, in which the cells that `regroup` sends to one place are added up.
    pub(super) fn merged(&self, size: Cell, regroup: &dyn Fn(usize, usize) -> Cell) -> Counts {
        let mut cells = Vec::with_capacity(self.cells.len());
        for row in 0..self.row_totals.len() {
            for &(column, count) in self.cells_of(row) {
                let [row, column] = regroup(row, column as usize);
                cells.push([row as u32, column as u32, count]);
            }
        }
        cells.sort_unstable_by_key(|cell| u64::from(cell[0]) << 32 | u64::from(cell[1]));
        Counts::new(size, &cells)
    }

    /// The counted columns of a row within a range, each with its count.
    pub(super) fn row(&self, row: usize, among: Range<usize>) -> &[(u32, u32)] {
        let cells = self.cells_of(row);
        &cells[rows_within(0..cells.len(), |at| cells[at].0 as usize, among)]
    }

    pub(super) fn get(&self, [row, column]: Cell) -> u32 {
        let cells = self.cells_of(row);
        cells.binary_search_by_key(&(column as u32), |cell| cell.0).map_or(0, |at| cells[at].1)
    }

    /// How many times more often a cell was seen than expected. Expected is what chance would
    /// give, times the `lift` that is known already.
    pub(super) fn factor(&self, cell @ [row, column]: Cell, lift: f32, prior: f32) -> f32 {
        let expected = self.row_totals[row] * self.column_shares[column] * lift;
        (self.get(cell) as f32 + prior) / (expected + prior)
    }

    fn cells_of(&self, row: usize) -> &[(u32, u32)] {
        &self.cells[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
