//! Rows of whole numbers packed into plain bytes, which can be used straight from the binary.

use std::borrow::Cow;

pub(crate) type Bytes = Cow<'static, [u8]>;
pub(crate) type Widths = [u8; MAX_COLUMNS];

const MAX_COLUMNS: usize = 6;
/// Lets every cell be read with one full-width load.
const PADDING: usize = size_of::<u128>();

/// Each column is as many bytes wide as its largest value needs. The widths are not among the
/// bytes, so that a table can be opened without paging any of them in.
#[derive(Default)]
pub(crate) struct Table {
    /// The rows, and padding. A table without columns holds bytes of any other kind.
    pub(crate) bytes: Bytes,
    pub(crate) len: usize,
    starts: [usize; MAX_COLUMNS],
    pub(crate) masks: [u128; MAX_COLUMNS],
    row_width: usize,
}

impl Table {
    /// An empty table whose columns hold values up to `largest`.
    pub(crate) fn new(largest: &[u128]) -> Table {
        let width =
            |column| largest.get(column).map_or(0, |&n: &u128| n.max(1).ilog2() as u8 / 8 + 1);
        Table::from_parts(std::array::from_fn(width), vec![0; PADDING].into())
    }

    pub(crate) fn of_bytes(bytes: Bytes) -> Table {
        Table { bytes, ..Table::default() }
    }

    /// Takes another table's widths and bytes.
    pub(crate) fn from_parts(widths: Widths, bytes: Bytes) -> Table {
        let mut table = Table::of_bytes(bytes);
        for (column, width) in widths.into_iter().enumerate() {
            table.starts[column] = table.row_width;
            table.masks[column] = !u128::MAX.unbounded_shl(8 * u32::from(width));
            table.row_width += usize::from(width);
        }
        let len = table.bytes.len().saturating_sub(PADDING).checked_div(table.row_width);
        Table { len: len.unwrap_or(0), ..table }
    }

    #[inline]
    pub(crate) fn push(&mut self, row: &[u128]) {
        let (bytes, at) = (self.bytes.to_mut(), self.len * self.row_width);
        bytes.resize(bytes.len() + self.row_width, 0);
        for (column, value) in row.iter().enumerate() {
            debug_assert!(*value <= self.masks[column]);
            // The zeros that spill over are overwritten by the next cell, or are the padding.
            bytes[at + self.starts[column]..][..PADDING].copy_from_slice(&value.to_le_bytes());
        }
        self.len += 1;
    }

    #[inline]
    pub(crate) fn wide(&self, row: usize, column: usize) -> u128 {
        let cell = &self.bytes[row * self.row_width + self.starts[column]..];
        cell.first_chunk().map_or(0, |&bytes| u128::from_le_bytes(bytes)) & self.masks[column]
    }

    #[inline]
    pub(crate) fn get(&self, row: usize, column: usize) -> usize {
        self.wide(row, column) as usize
    }
}
