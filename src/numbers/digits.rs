//! A short string of digits that needs no allocation.

use std::fmt;
use std::ops::Deref;

/// Room for the longest number (17 digits) after the longest exit code.
const CAPACITY: usize = 31;

/// ASCII digits. Those beyond the capacity are dropped: what is left is too long to be valid.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, align(8))]
pub(crate) struct Digits {
    bytes: [u8; CAPACITY + 1],
    len: u8,
}

impl Digits {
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
            let free = &mut digits.bytes[usize::from(digits.len)..CAPACITY];
            let length = part.len().min(free.len());
            free[..length].copy_from_slice(&part[..length]);
            digits.len += length as u8;
        }
        digits
    }

    pub fn push(&mut self, digit: u8) {
        self.push_run(&[digit]);
    }

    /// Adds the digits that `text` begins with, and returns how many there are.
    pub fn push_run(&mut self, text: &[u8]) -> usize {
        let (start, mut count) = (usize::from(self.len), 0);
        while let Some(digit @ b'0'..=b'9') = text.get(count).copied() {
            // The spare last byte takes the overflow, which saves a branch.
            self.bytes[CAPACITY.min(start + count)] = digit;
            count += 1;
        }
        self.len = CAPACITY.min(start + count) as u8;
        count
    }

    /// The digits from `start` on.
    pub fn after(&self, start: usize) -> Self {
        Self::joined(&self[start..], &[])
    }

    pub fn as_str(&self) -> &str {
        // Whole aligned words are checked faster than a few bytes.
        str::from_utf8(&self.bytes).map_or("", |text| &text[..usize::from(self.len)])
    }
}

impl Deref for Digits {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.len)]
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
