//! One row of the automaton's table. The build script uses this file too.

/// The row of the state that accepts nothing and leads to itself.
pub const DEAD: u16 = 0;
pub const ROW_BYTES: usize = 32;
const NO_LABEL: u8 = u8::MAX;

/// The types of number. One that fits several has the first of them.
pub const TYPE_NAMES: [&str; 11] = [
    "premium",
    "toll_free",
    "shared_cost",
    "voip",
    "personal",
    "pager",
    "uan",
    "voicemail",
    "fixed_or_mobile",
    "fixed",
    "mobile",
];

/// What an accepted number is.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Label {
    /// Its region's place among those of the calling code.
    pub region: u8,
    /// Its type's place in [`TYPE_NAMES`].
    pub kind: u8,
}

#[derive(Clone, Copy, Default)]
pub struct State {
    /// The row that each digit leads to.
    pub next: [u16; 10],
    /// Set if the digits so far are accepted.
    pub label: Option<Label>,
    /// Bit n is set if some n more digits are accepted.
    pub distances: u32,
    /// A bit for each region that is in a label here or further on.
    pub regions: u32,
}

impl State {
    #[allow(unused, reason = "only the build script writes rows")]
    pub fn to_bytes(self) -> Vec<u8> {
        let label = self.label.map_or([NO_LABEL; 2], |label| [label.region, label.kind]);
        let mut row: Vec<u8> = self.next.iter().flat_map(|next| next.to_le_bytes()).collect();
        row.extend([self.distances, self.regions].iter().flat_map(|bits| bits.to_le_bytes()));
        row.extend(label);
        row.resize(ROW_BYTES, 0);
        row
    }

    #[inline]
    pub fn from_bytes(row: &[u8; ROW_BYTES]) -> Self {
        let bits = |at: usize| u32::from_le_bytes([row[at], row[at + 1], row[at + 2], row[at + 3]]);
        Self {
            next: std::array::from_fn(|digit| Self::next_in(row, digit)),
            distances: bits(20),
            regions: bits(24),
            label: (row[28] != NO_LABEL).then_some(Label { region: row[28], kind: row[29] }),
        }
    }

    /// The row that `digit` leads to, without reading the rest of this one.
    #[inline]
    pub fn next_in(row: &[u8; ROW_BYTES], digit: usize) -> u16 {
        u16::from_le_bytes(row.as_chunks().0[digit])
    }
}
