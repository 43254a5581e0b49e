//! Walks the automaton that the build script made of the numbering rules. A state is a row number.

use super::state::{DEAD, ROW_BYTES, State};
use crate::numbers::digits::DigitString;

static ROWS: &[[u8; ROW_BYTES]] =
    include_bytes!(concat!(env!("OUT_DIR"), "/rules.states")).as_chunks().0;

#[inline]
pub(super) fn state(row: u16) -> State {
    State::from_bytes(&ROWS[usize::from(row)])
}

#[inline]
fn step(row: u16, digit: u8) -> u16 {
    State::next_in(&ROWS[usize::from(row)], usize::from(digit & 0xf))
}

#[inline]
pub(super) fn walk(from: u16, digits: &[u8]) -> State {
    state(digits.iter().fold(from, |row, &digit| step(row, digit)))
}

/// Whether some beginning of `digits` is accepted.
pub(super) fn accepts_start(mut row: u16, digits: &[u8]) -> bool {
    for &digit in digits {
        if row == DEAD || state(row).label.is_some() {
            break;
        }
        row = step(row, digit);
    }
    state(row).label.is_some()
}

/// An accepted string of that length that begins with `start`, in the first region that has one.
pub(super) fn complete(from: u16, start: &[u8], length: usize) -> Option<DigitString> {
    let (mut here, mut digits) = (walk(from, start), DigitString::joined(start, &[]));
    for left in (0..length.checked_sub(start.len())?).rev() {
        let steps = (b'0'..).zip(here.next.map(state));
        let fitting = steps.filter(|(_, next)| next.distances >> left & 1 != 0);
        let (digit, next) = fitting.min_by_key(|(_, next)| next.regions.trailing_zeros())?;
        digits.push(digit);
        here = next;
    }
    Some(digits)
}
