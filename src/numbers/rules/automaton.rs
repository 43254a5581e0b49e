//! Walks the automaton that the build script made of the numbering rules.

use super::kind::NumberType;
use super::row::{DISTANCES, KIND, REGION, REGIONS, ROW_BYTES};

static ROWS: &[[u8; ROW_BYTES]] =
    include_bytes!(concat!(env!("OUT_DIR"), "/rules.states")).as_chunks().0;

/// The number of a row.
#[derive(Clone, Copy)]
pub(crate) struct State(pub u16);

impl State {
    #[inline]
    fn row(self) -> &'static [u8; ROW_BYTES] {
        &ROWS[usize::from(self.0)]
    }

    #[inline]
    pub fn next(self, digit: u8) -> Self {
        Self(u16::from_le_bytes(self.row().as_chunks().0[usize::from(digit & 0xf)]))
    }

    #[inline]
    pub fn walk(self, digits: &[u8]) -> Self {
        digits.iter().fold(self, |state, &digit| state.next(digit))
    }

    /// The place of the number's region, and its type, if the digits so far are accepted.
    #[inline]
    pub fn label(self) -> Option<(usize, NumberType)> {
        Some((self.row()[REGION].into(), *NumberType::ALL.get(usize::from(self.row()[KIND]))?))
    }

    #[inline]
    pub fn distances(self) -> u32 {
        u32::from_le_bytes(self.row().as_chunks().0[DISTANCES / 4])
    }

    #[inline]
    pub fn regions(self) -> u32 {
        u32::from_le_bytes(self.row().as_chunks().0[REGIONS / 4])
    }

    pub fn accepts(self, digits: &[u8]) -> bool {
        self.walk(digits).label().is_some()
    }

    /// Whether some beginning of `digits` is accepted.
    #[inline]
    pub fn accepts_start(self, digits: &[u8]) -> bool {
        match digits {
            _ if self.label().is_some() => true,
            [digit, rest @ ..] => self.0 != 0 && self.next(*digit).accepts_start(rest),
            [] => false,
        }
    }
}
