//! A short string of digits that needs no allocation.

use std::ops::{Deref, Range};

/// Room for the longest number (17 digits) after the longest exit code.
pub(super) const CAPACITY: usize = 30;
/// After the digits comes a spare byte, and then their count.
const LENGTH: usize = CAPACITY + 1;

/// ASCII digits. Those beyond the capacity are dropped: what is left is too long to be valid.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[repr(C, align(8))]
pub(crate) struct DigitString {
    /// One array, which is copied in whole words; with a field for the count, copies stalled.
    bytes: [u8; LENGTH + 1],
}

impl DigitString {
    /// The digits of `text`, without its other characters.
    pub fn of(text: &str) -> Self {
        let mut digits = Self::default();
        text.bytes().filter(u8::is_ascii_digit).for_each(|digit| digits.push(digit));
        digits
    }

    /// The parts must hold digits alone.
    pub fn joined(parts: &[&[u8]]) -> Self {
        let mut digits = Self::default();
        for part in parts {
            let start = digits.len();
            let end = CAPACITY.min(start + part.len());
            digits.bytes[start..end].copy_from_slice(&part[..end - start]);
            digits.bytes[LENGTH] = end as u8;
        }
        digits
    }

    pub fn push(&mut self, digit: u8) {
        self.push_run(&[digit]);
    }

    /// Takes the digits of a text of at most [`CAPACITY`] bytes. `count` is shown each byte, and says
    /// how many digits there are with it. No branch depends on a byte.
    #[inline]
    pub fn sift(&mut self, text: &[u8], mut count: impl FnMut(u8) -> usize) {
        let mut len = 0;
        for &byte in text {
            self.bytes[len] = byte;
            len = count(byte) % self.bytes.len();
        }
        self.bytes[LENGTH] = len as u8;
    }

    /// Adds the digits that `text` begins with, and returns how many there are.
    #[inline]
    pub fn push_run(&mut self, text: &[u8]) -> usize {
        let (start, mut count) = (self.len(), 0);
        while let Some(digit @ b'0'..=b'9') = text.get(count).copied() {
            // The spare byte takes the overflow, which saves a branch.
            self.bytes[CAPACITY.min(start + count)] = digit;
            count += 1;
        }
        self.bytes[LENGTH] = CAPACITY.min(start + count) as u8;
        count
    }

    /// Unlike a slice's, it makes no call for its two or three digits.
    #[inline]
    pub fn starts_with(&self, start: &[u8]) -> bool {
        start.len() <= self.len() && (0..start.len()).all(|at| self[at] == start[at])
    }

    /// The digits from `start` on.
    pub fn after(&self, start: usize) -> Self {
        Self::joined(&[&self[start..]])
    }

    /// As a number, with `first` as a digit before them. At most 18 digits fit.
    pub fn value_after(&self, first: u64) -> u64 {
        self.iter().fold(first, |value, digit| value * 10 + u64::from(digit - b'0'))
    }

    /// Writes at most 16 digits as `+7 (903) 1234567`, with the brackets round `inside`. Copies of
    /// a fixed size make it several times faster than joining the parts.
    #[inline]
    pub fn write_with_brackets(&self, inside: Range<usize>, out: &mut String) {
        let (open, close, mut line) = (inside.start % 4, inside.end % 16, [b'+'; 48]);
        put::<4>(&mut line[1..], &self.bytes);
        put::<2>(&mut line[open + 1..], b" (");
        put::<16>(&mut line[open + 3..], &self.bytes[open..]);
        put::<2>(&mut line[close + 3..], b") ");
        put::<16>(&mut line[close + 5..], &self.bytes[close..]);
        let end = out.len() + self.len() + 5;
        if let Ok(text) = str::from_utf8(&line[..32]) {
            out.push_str(&text[..32]);
            out.truncate(end);
        }
    }

    #[inline]
    pub fn as_str(&self) -> &str {
        // Whole aligned words are checked faster than a few bytes.
        str::from_utf8(&self.bytes).map_or("", |text| &text[..self.len()])
    }
}

/// Copies the first `N` bytes with no call.
#[inline]
fn put<const N: usize>(to: &mut [u8], from: &[u8]) {
    if let (Some(to), Some(from)) = (to.first_chunk_mut::<N>(), from.first_chunk()) {
        *to = *from;
    }
}

impl Default for DigitString {
    #[inline]
    fn default() -> Self {
        Self { bytes: [0; LENGTH + 1] }
    }
}

impl Deref for DigitString {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.bytes[LENGTH])]
    }
}
