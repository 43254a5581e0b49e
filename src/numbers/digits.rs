//! A short string of digits that needs no allocation.

use std::fmt;
use std::ops::Deref;

/// Room for the longest number (17 digits) after the longest exit code.
pub(super) const CAPACITY: usize = 30;

/// ASCII digits. Those beyond the capacity are dropped: what is left is too long to be valid.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct DigitString {
    bytes: [u8; CAPACITY],
    length: u8,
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
        head.iter().chain(tail).for_each(|&digit| digits.push(digit));
        digits
    }

    #[inline]
    pub fn push(&mut self, digit: u8) {
        if let Some(free) = self.bytes.get_mut(usize::from(self.length)) {
            *free = digit;
            self.length += 1;
        }
    }

    /// Adds the digits that `text` begins with, and returns how many there are.
    #[inline]
    pub fn push_run(&mut self, text: &[u8]) -> usize {
        text.iter().take_while(|byte| byte.is_ascii_digit()).map(|&digit| self.push(digit)).count()
    }

    /// The digits from `start` on.
    pub fn after(&self, start: usize) -> Self {
        Self::joined(&self[start..], &[])
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self).unwrap_or_default()
    }
}

impl Deref for DigitString {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }
}

impl fmt::Debug for DigitString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
