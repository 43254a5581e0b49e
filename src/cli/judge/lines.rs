//! The lines of a contest input, with errors that name them.

use std::fmt::Display;

use crate::input::{Error, excerpt};

/// Hands out trimmed lines and passes over blank ones.
pub(super) struct Lines<'a> {
    lines: std::str::Lines<'a>,
    number: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Lines { lines: text.lines(), number: 0 }
    }

    /// An error in the line handed out last.
    pub(super) fn error(&self, cause: impl Display) -> Error {
        Error::invalid(cause).at_line(self.number)
    }

    /// The next line, which should hold `what`.
    pub(super) fn require(&mut self, what: impl Display) -> Result<&'a str, Error> {
        let missing = || Error::invalid(format!("the input ends where {what} should be"));
        self.next().ok_or_else(|| missing().at_line(self.number + 1))
    }

    /// A line that says how many `things` follow.
    pub(super) fn read_count(&mut self, things: &str) -> Result<usize, Error> {
        let line = self.require(format_args!("the number of {things}"))?;
        let wrong =
            |_| self.error(format!("expected the number of {things}, found {}", excerpt(line)));
        line.parse().map_err(wrong)
    }

    /// Reads how many of a `thing` follow, and gives `take` each one's line with its number.
    pub(super) fn each(
        &mut self,
        thing: &str,
        take: &mut dyn FnMut(usize, &'a str) -> Result<(), String>,
    ) -> Result<(), Error> {
        let count = self.read_count(&format!("{thing}s"))?;
        (1..=count).try_for_each(|position| {
            let line = self.require(format_args!("{thing} {position} of {count}"))?;
            take(self.number, line).map_err(|cause| self.error(cause))
        })
    }

    pub(super) fn finish(mut self) -> Result<(), Error> {
        self.next().map_or(Ok(()), |line| {
            Err(self.error(format!("{} is more than the counts announce", excerpt(line))))
        })
    }

    fn next(&mut self) -> Option<&'a str> {
        let mut lines = self.lines.by_ref().inspect(|_| self.number += 1).map(str::trim);
        lines.find(|line| !line.is_empty())
    }
}
