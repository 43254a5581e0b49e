//! How inputs ended, and the count of each ending.

use std::fmt;

use crate::input::grouped;
use crate::numbers::invalid::Invalid;
use crate::numbers::number::Number;

/// How an input ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Matched,
    Unlisted,
    Invalid,
}

impl Status {
    #[inline]
    pub fn of(result: &Result<Number<'_>, Invalid>) -> Self {
        match result {
            Ok(number) if number.entry.is_some() => Self::Matched,
            Ok(_) => Self::Unlisted,
            Err(_) => Self::Invalid,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Matched => "matched",
            Self::Unlisted => "unlisted",
            Self::Invalid => "invalid",
        }
    }
}

/// How many inputs ended in each status.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally([usize; 3]);

impl Tally {
    #[inline]
    pub fn add(&mut self, status: Status) {
        self.0[status as usize] += 1;
    }

    pub fn merge(&mut self, other: Tally) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }

    pub fn remove(&mut self, status: Status) {
        self.0[status as usize] -= 1;
    }

    pub fn count(&self, status: Status) -> usize {
        self.0[status as usize]
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [matched, unlisted, invalid] = self.0.map(grouped);
        write!(f, "{matched} matched, {unlisted} unlisted, {invalid} invalid")
    }
}
