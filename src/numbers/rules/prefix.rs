//! Exit codes and trunk prefixes.

use std::ops::Range;

/// One way to begin what is dialled.
pub(super) struct Prefix {
    /// The digits allowed at each place, a bit for each.
    pub digits: &'static [u16],
    /// Nothing may follow it.
    pub to_end: bool,
    /// The national number is `added`, the `kept` places of the prefix, and what follows it.
    pub added: &'static str,
    pub kept: Range<usize>,
}

impl Prefix {
    pub fn begins(&self, digits: &[u8]) -> bool {
        let length = self.digits.len();
        (digits.len() == length || digits.len() > length && !self.to_end)
            && self.digits.iter().zip(digits).all(|(set, digit)| set >> (digit - b'0') & 1 != 0)
    }
}
