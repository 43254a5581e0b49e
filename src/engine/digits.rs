//! 123: every key is its digit.

use std::ops::Range;

use super::interface::{Candidate, Engine, Outcome};
use crate::keypad::Key;

/// Enters digits, `1` and `0` too. `+` is its space. Nothing is ever pending.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Digits;

impl Engine for Digits {
    fn press(&mut self, key: Key) -> Outcome {
        Outcome::Typed(key.to_char())
    }

    fn advance(&mut self) -> Outcome {
        Outcome::Typed(' ')
    }

    fn pending(&self) -> &[Key] {
        &[]
    }

    fn set_pending(&mut self, _keys: &[Key]) {}

    fn candidate_count(&self) -> usize {
        0
    }

    fn candidates(&self, _positions: Range<usize>) -> Vec<Candidate> {
        Vec::new()
    }
}
