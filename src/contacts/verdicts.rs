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
    for rest in std::iter::successors(Some(text), |rest| after_lines(rest, step)) {
        evidence.add(cleaner, rest.lines().next().unwrap_or_default(), None);
    }
    evidence.verdict()
}

/// Counting the line breaks of a chunk is several times as fast as finding each.
fn after_lines(text: &str, mut count: usize) -> Option<&str> {
    const CHUNK_BYTES: usize = 128;
    for (index, chunk) in text.as_bytes().chunks(CHUNK_BYTES).enumerate() {
        let mut breaks = memchr::memchr_iter(b'\n', chunk);
        match breaks.clone().count() {
            found if found < count => count -= found,
            _ => return Some(&text[index * CHUNK_BYTES + breaks.nth(count - 1)? + 1..]),
        }
    }
    None
}
