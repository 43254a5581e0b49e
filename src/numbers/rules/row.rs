//! One row of the automaton's table, and what else the build script and its tables agree on.
//!
//! A row begins with a `u16` for each digit: the row that the digit leads to. Row 0 accepts nothing
//! and leads to itself. Numbers are little-endian.

pub const ROW_BYTES: usize = 32;
/// A `u32` whose bit n is set if some n more digits are accepted.
pub const DISTANCES: usize = 20;
/// A `u32` with a bit for each region that has a number here or further on.
pub const REGIONS: usize = 24;
/// The place of the number's region among those of its calling code.
pub const REGION: usize = 28;
/// The place of its type in [`TYPE_NAMES`], or 255 if the digits so far are not accepted.
pub const KIND: usize = 29;

/// The most groups that a number is written in.
pub const MAX_GROUPS: usize = 5;
/// Templates and prefixes are padded arrays, since pointers would be relocated at every start.
pub const MAX_TEMPLATE_BYTES: usize = 12;
pub const MAX_PREFIX_DIGITS: usize = 16;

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
