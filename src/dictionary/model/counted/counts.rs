//! A sparse table of how often two things were seen together.

use std::ops::Range;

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
    /// `cells` are sorted and lie within `size`. Repeats are added up.
    fn new(size: Cell, cells: impl IntoIterator<Item = (Cell, u32)>) -> Counts {
        let mut counts = Counts {
            starts: Vec::with_capacity(size[0] + 1),
            cells: Vec::new(),
            row_totals: vec![0.0; size[0]],
            column_shares: vec![0.0; size[1]],
        };
        let (mut total, mut previous) = (0.0, None);
        for (cell @ [row, column], count) in cells {
            counts.starts.resize(row + 1, counts.cells.len() as u32);
            match counts.cells.last_mut().filter(|_| previous == Some(cell)) {
                Some((_, sum)) => *sum = sum.saturating_add(count),
                None => counts.cells.push((column as u32, count)),
            }
            counts.row_totals[row] += count as f32;
            counts.column_shares[column] += count as f32;
            total += f64::from(count);
            previous = Some(cell);
        }
        counts.starts.resize(size[0] + 1, counts.cells.len() as u32);
        counts.column_shares.iter_mut().for_each(|share| *share /= total.max(1.0) as f32);
        counts
    }

    /// A coarser table, in which the cells that `regroup` sends to one place are added up.
    pub(super) fn merged(&self, size: Cell, regroup: impl Fn(usize, usize) -> Cell) -> Counts {
        let mut cells = Vec::with_capacity(self.cells.len());
        for row in 0..self.row_totals.len() {
            for &(column, count) in self.cells_of(row) {
                let [row, column] = regroup(row, column as usize);
                cells.push(((row as u64) << 32 | column as u64, count));
            }
        }
        cells.sort_unstable_by_key(|&(place, _)| place);
        let unpack = |(place, count)| ([(place >> 32) as usize, place as u32 as usize], count);
        Counts::new(size, cells.into_iter().map(unpack))
    }

    /// The counted columns of a row within a range, each with its count.
    pub(super) fn row(
        &self,
        row: usize,
        among: Range<usize>,
    ) -> impl Iterator<Item = (usize, u32)> {
        let cells = self.cells_of(row);
        let position = |bound| cells.partition_point(|cell| (cell.0 as usize) < bound);
        cells[position(among.start)..position(among.end)]
            .iter()
            .map(|cell| (cell.0 as usize, cell.1))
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

    /// Writes sorted cells as three lists: the steps from row to row, the steps from column to
    /// column within a row, and the counts.
    #[cfg(feature = "cli")]
    pub(super) fn write(cells: &[(Cell, u32)], bytes: &mut Vec<u8>) {
        let (mut lists, mut previous) = ([const { Vec::new() }; 3], [0, 0]);
        for &([row, column], count) in cells {
            let column_step = if row == previous[0] { column - previous[1] } else { column };
            let numbers = [row - previous[0], column_step, count as usize];
            lists.iter_mut().zip(numbers).for_each(|(list, number)| list.push(number));
            previous = [row, column];
        }
        for list in lists {
            crate::dictionary::leb128::push(bytes, list.len() as u64);
            list.into_iter()
                .for_each(|number| crate::dictionary::leb128::push(bytes, number as u64));
        }
    }

    pub(super) fn read(reader: &mut Reader<'_>, size: Cell) -> Result<Counts, String> {
        let (row_steps, column_steps, counts) = (reader.list()?, reader.list()?, reader.list()?);
        let lengths = [row_steps.len(), column_steps.len(), counts.len()];
        if lengths != [counts.len().min(MAX_CELLS); 3] {
            return Err(format!(
                "expected three lists of one length up to {MAX_CELLS}, found {lengths:?}"
            ));
        }
        let (mut cells, mut row, mut column) = (Vec::with_capacity(counts.len()), 0_usize, 0_usize);
        for ((row_step, column_step), count) in row_steps.into_iter().zip(column_steps).zip(counts)
        {
            row = row.saturating_add(row_step);
            column = if row_step == 0 { column.saturating_add(column_step) } else { column_step };
            if row >= size[0] || column >= size[1] {
                return Err(format!("expected a cell within {size:?}, found [{row}, {column}]"));
            }
            cells.push(([row, column], u32::try_from(count).unwrap_or(u32::MAX)));
        }
        Ok(Counts::new(size, cells))
    }
}
