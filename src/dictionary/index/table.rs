//! Rows of whole numbers packed into plain bytes, which can be used straight from the binary.

use std::borrow::Cow;

pub(crate) type Bytes = Cow<'static, [u8]>;

/// Lets every cell be read with one full-width load.
const PADDING: usize = size_of::<u128>();

/// `N` columns, each as many bytes wide as its largest value needs. The bytes are the `N`
/// widths, the rows, and padding.
#[derive(Clone)]
pub(crate) struct Table<const N: usize> {
    bytes: Bytes,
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

    /// Takes what [`Table::as_bytes`] gave.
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

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes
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

/// Joins byte strings so that [`split_sections`] finds them again.
pub(crate) fn join_sections(sections: &[&[u8]]) -> Vec<u8> {
    let lengths = sections.iter().flat_map(|section| (section.len() as u32).to_le_bytes());
    lengths.chain(sections.concat()).collect()
}

pub(crate) fn split_sections<const N: usize>(bytes: &'static [u8]) -> [Bytes; N] {
    let (lengths, mut rest) = bytes.split_at(N * size_of::<u32>());
    let (lengths, _) = lengths.as_chunks();
    std::array::from_fn(|section| {
        let (bytes, after) = rest.split_at(u32::from_le_bytes(lengths[section]) as usize);
        rest = after;
        Cow::Borrowed(bytes)
    })
}
