//! A short string of digits that needs no allocation.

use std::fmt;
use std::ops::{Deref, Range};

/// Room for the longest number (17 digits) after the longest exit code.
pub(super) const CAPACITY: usize = 30;
/// After the digits comes a spare byte, and then their count.
const LENGTH: usize = CAPACITY + 1;

/// ASCII digits. Those beyond the capacity are dropped: what is left is too long to be valid.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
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

    /// Both parts must hold digits alone.
    pub fn joined(head: &[u8], tail: &[u8]) -> Self {
        let mut digits = Self::default();
        for part in [head, tail] {
            let start = digits.len();
            let free = &mut digits.bytes[start..CAPACITY];
            let length = part.len().min(free.len());
            free[..length].copy_from_slice(&part[..length]);
            digits.bytes[LENGTH] += length as u8;
        }
        digits
    }

    pub fn push(&mut self, digit: u8) {
        self.push_run(&[digit]);
    }

    /// The digits of a text of at most [`CAPACITY`] bytes. `count` is shown each byte, and says how
    /// many digits there are with it. No branch depends on a byte.
    #[inline]
    pub fn sifted(text: &[u8], mut count: impl FnMut(u8) -> usize) -> Self {
        let (mut bytes, mut len) = ([0; LENGTH + 1], 0);
        for &byte in text {
            bytes[len % bytes.len()] = byte;
            len = count(byte);
        }
        bytes[len % bytes.len()] = 0;
        bytes[LENGTH] = (len % bytes.len()) as u8;
        Self { bytes }
    }

    /// Adds the digits that `text` begins with, and returns how many there are.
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

    /// The digits from `start` on.
    pub fn after(&self, start: usize) -> Self {
        Self::joined(&self[start..], &[])
    }

    /// As a number, with `first` as a digit before them. At most 18 digits fit.
    pub fn value_after(&self, first: u64) -> u64 {
        self.iter().fold(first, |value, digit| value * 10 + u64::from(digit - b'0'))
    }

    /// Writes at most 16 digits as `+7 (903) 1234567`, with the brackets round `inside`. Copies of
    /// a fixed size make it several times faster than joining the parts.
    #[inline]
    pub fn write_with_brackets(&self, inside: Range<usize>, out: &mut String) {
        let (open, close) = (inside.start % 4, inside.end % 16);
        let mut text = Self::default();
        let mut line = [b'+'; 48];
        line[1..5].copy_from_slice(&self.bytes[..4]);
        line[open + 1..][..2].copy_from_slice(b" (");
        line[open + 3..][..16].copy_from_slice(&self.bytes[open..][..16]);
        line[close + 3..][..2].copy_from_slice(b") ");
        line[close + 5..][..16].copy_from_slice(&self.bytes[close..][..16]);
        text.bytes.copy_from_slice(&line[..LENGTH + 1]);
        text.write_start(self.len() + 5, out);
    }

    #[inline]
    pub fn write(&self, out: &mut String) {
        self.write_start(self.len(), out);
    }

    #[inline]
    fn write_start(&self, length: usize, out: &mut String) {
        let end = out.len() + length;
        if str::from_utf8(&self.bytes).map(|text| out.push_str(&text[..LENGTH + 1])).is_ok() {
            out.truncate(end);
        }
    }

    #[inline]
    pub fn as_str(&self) -> &str {
        // Whole aligned words are checked faster than a few bytes.
        str::from_utf8(&self.bytes).map_or("", |text| &text[..self.len()])
    }
}

impl Deref for DigitString {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.bytes[LENGTH])]
    }
}

impl fmt::Debug for DigitString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
