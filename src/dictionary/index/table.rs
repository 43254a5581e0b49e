//! Rows of whole numbers packed into plain bytes, which can be used straight from the binary.

use std::borrow::Cow;

pub(crate) type Bytes = Cow<'static, [u8]>;

/// Lets every cell be read with one full-width load.
const PADDING: usize = size_of::<u128>();

/// `N` columns, each as many bytes wide as its largest value needs. The bytes are the `N`
/// widths, the rows, and padding.
#[derive(Clone)]
pub(crate) struct Table<const N: usize> {
    pub(crate) bytes: Bytes,
    starts: [usize; N],
    masks: [u128; N],
    row_width: usize,
}

impl<const N: usize> Table<N> {
    /// An empty table whose columns hold values up to `largest`.
    pub(crate) fn new(largest: [u128; N]) -> Self {
        let mut bytes = largest.map(|value| value.max(1).ilog2() as u8 / 8 + 1).to_vec();
        bytes.extend([0; PADDING]);
        Table::from_bytes(bytes.into())
    }

    /// Takes another table's bytes.
    pub(crate) fn from_bytes(bytes: Bytes) -> Self {
        let (mut starts, mut masks, mut row_width) = ([0; N], [0; N], 0);
        for column in 0..N {
            let width = usize::from(bytes[column]);
            starts[column] = N + row_width;
            masks[column] = u128::MAX >> (8 * (PADDING - width));
            row_width += width;
        }
        Table { bytes, starts, masks, row_width }
    }

    pub(crate) fn push(&mut self, row: [u128; N]) {
        let bytes = self.bytes.to_mut();
        let at = bytes.len() - PADDING;
        bytes.resize(bytes.len() + self.row_width, 0);
        for (column, value) in row.into_iter().enumerate() {
            debug_assert!(value <= self.masks[column]);
            // The zeros that spill over are overwritten by the next cell, or are the padding.
            bytes[at + self.starts[column] - N..][..PADDING].copy_from_slice(&value.to_le_bytes());
        }
    }

    pub(crate) fn len(&self) -> usize {
        (self.bytes.len() - N - PADDING) / self.row_width
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bytes.len() == N + PADDING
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
