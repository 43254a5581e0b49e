//! What becomes of one row.

use std::ops::Range;

/// All else in the row stays as it is stored.
#[derive(Default)]
pub(crate) struct Changes {
    pub is_dropped: bool,
    text: String,
    /// Each replaced cell and its new value in `text`, in the order of the cells.
    cells: Vec<(usize, Range<usize>)>,
    /// The values of the new columns at the table's end.
    added: Vec<Range<usize>>,
}

impl Changes {
    pub fn replace(&mut self, cell: usize, value: &str) {
        let (at, value) =
            (self.cells.partition_point(|(other, _)| *other < cell), self.keep(value));
        self.cells.insert(at, (cell, value));
    }

    pub fn add(&mut self, value: &str) {
        let value = self.keep(value);
        self.added.push(value);
    }

    fn keep(&mut self, value: &str) -> Range<usize> {
        self.text += value;
        self.text.len() - value.len()..self.text.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|(cell, value)| (*cell, &self.text[value.clone()]))
    }

    pub fn added(&self) -> impl ExactSizeIterator<Item = &str> {
        self.added.iter().map(|value| &self.text[value.clone()])
    }

    /// The replaced cells and then the added ones, which come after the table's `width`.
    pub(super) fn all(&self, width: usize) -> impl Iterator<Item = (usize, &str)> {
        self.cells().chain((width..).zip(self.added()).filter(|(_, value)| !value.is_empty()))
    }

    pub(super) fn clear(&mut self) {
        self.is_dropped = false;
        self.text.clear();
        self.cells.clear();
        self.added.clear();
    }
}
