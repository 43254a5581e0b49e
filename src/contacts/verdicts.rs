//! What each column says about its own numbers.
//!
//! Rows are weighed a block at a time, before any of them is given out. So memory stays flat, and
//! a list that was joined to another is not read as that one.

use super::row::{PhoneCell, Row};
use crate::numbers::{Cleaner, ListEvidence, ListVerdict};

/// How many rows are weighed together.
pub(super) const BLOCK_ROWS: usize = 1000;
/// Fewer cells than this are weighed together with those before them.
const MIN_CELLS_ALONE: usize = 100;

#[derive(Default)]
pub(super) struct Verdicts {
    table: usize,
    columns: Vec<ColumnEvidence>,
}

#[derive(Clone, Default)]
struct ColumnEvidence {
    evidence: ListEvidence,
    cells_in_block: usize,
}

impl Verdicts {
    /// Gives each phone cell its column's verdict. The rows belong to one table.
    pub fn weigh(&mut self, block: &mut [Row], cleaner: &Cleaner) {
        if let Some(first) = block.first().filter(|row| row.table != self.table) {
            *self = Self { table: first.table, ..Self::default() };
        }
        for row in &*block {
            row.phones.iter().for_each(|phone| self.column(row, phone).cells_in_block += 1);
        }
        for column in &mut self.columns {
            if std::mem::take(&mut column.cells_in_block) >= MIN_CELLS_ALONE {
                column.evidence = ListEvidence::default();
            }
        }
        for row in &*block {
            for phone in &row.phones {
                let evidence = &mut self.column(row, phone).evidence;
                evidence.add(cleaner, &row.text(phone.cell), phone.context.region);
            }
        }
        let verdicts: Vec<_> =
            self.columns.iter().map(|column| column.evidence.verdict()).collect();
        for row in block {
            let is_card = row.is_card();
            for phone in &mut row.phones {
                phone.context.list = verdicts[if is_card { 0 } else { phone.cell }];
            }
        }
    }

    /// All numbers of all cards are one column.
    fn column(&mut self, row: &Row, phone: &PhoneCell) -> &mut ColumnEvidence {
        let at = if row.is_card() { 0 } else { phone.cell };
        if at >= self.columns.len() {
            self.columns.resize(at + 1, ColumnEvidence::default());
        }
        &mut self.columns[at]
    }
}

/// The same for the lines of a plain list that have arrived together. Of more than a block, an
/// even sample is enough, and leaves the time to the cleaning.
pub(super) fn weigh_lines(
    text: &str,
    evidence: &mut ListEvidence,
    cleaner: &Cleaner,
) -> ListVerdict {
    let count = memchr::memchr_iter(b'\n', text.as_bytes()).count();
    if count >= MIN_CELLS_ALONE {
        *evidence = ListEvidence::default();
    }
    let step = if count > BLOCK_ROWS { count / MIN_CELLS_ALONE } else { 1 };
    let starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
    for start in [0].into_iter().chain(starts).step_by(step) {
        evidence.add(cleaner, text[start..].lines().next().unwrap_or_default(), None);
    }
    evidence.verdict()
}
