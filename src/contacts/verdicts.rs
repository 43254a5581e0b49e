//! What each column says about its own numbers.
//!
//! Rows are weighed a block at a time, before any of them is given out. So memory stays flat, and
//! a list that was joined to another is not read as that one.

use super::row::{PhoneCell, Row, phones};
use crate::numbers::{Cleaner, ListEvidence, ListVerdict};

/// How many rows are weighed together.
pub(super) const BLOCK_ROWS: usize = 1000;
/// Fewer cells than this are weighed together with those before them.
const MIN_CELLS_ALONE: usize = 100;

/// Gives each phone cell the verdict of its column. All numbers of all cards are one column.
pub(super) fn weigh_rows(
    block: &mut [Row],
    are_cards: bool,
    columns: &mut Vec<ListEvidence>,
    cleaner: &Cleaner,
) {
    let column = |phone: &PhoneCell| if are_cards { 0 } else { phone.cell };
    let mut counts = vec![0; columns.len()];
    for (_, phone) in phones(block) {
        if column(phone) >= counts.len() {
            counts.resize(column(phone) + 1, 0);
        }
        counts[column(phone)] += 1;
    }
    columns.resize(counts.len(), ListEvidence::default());
    for (evidence, count) in columns.iter_mut().zip(counts) {
        if count >= MIN_CELLS_ALONE {
            *evidence = ListEvidence::default();
        }
    }
    for (row, phone) in phones(block) {
        columns[column(phone)].add(cleaner, row.text(phone.cell), phone.context.region);
    }
    let verdicts: Vec<_> = columns.iter().map(ListEvidence::verdict).collect();
    for phone in block.iter_mut().flat_map(|row| &mut row.phones) {
        phone.context.list = verdicts[column(phone)];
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
