//! What the readers of all forms share.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::input::{Error, Progress, Report, excerpt, grouped, printable};
use crate::numbers::patterns::pattern::Pattern;
use crate::numbers::patterns::tables::Builder;

const MAX_PATTERNS: usize = 2_000_000;
/// A file that begins with this many bad lines is no pattern file.
const MAX_BAD_AT_START: usize = 1000;
const MAX_NAME_BYTES: usize = 1000;

/// A form of file that holds one range a line.
pub(super) struct Form {
    pub name: &'static str,
    /// Whether a line is of this form beyond doubt.
    pub fits: fn(&str) -> bool,
    /// Adds the line's patterns, or says what is wrong with it.
    pub read: fn(&str, &mut Collector<'_>) -> Result<(), &'static str>,
}

/// Takes the patterns of one file.
pub(super) struct Collector<'a> {
    pub builder: &'a mut Builder,
    pub report: &'a mut Report,
    pub progress: &'a Progress,
    pub line: usize,
}

impl Collector<'_> {
    pub fn add(
        &mut self,
        pattern: Pattern,
        country: &str,
        operator: &str,
    ) -> Result<(), &'static str> {
        if country.len() + operator.len() > MAX_NAME_BYTES {
            return Err("the names are over 1,000 bytes long");
        }
        self.builder.add(pattern, &tidy(country), &tidy(operator), self.line as u32);
        self.report.entries += 1;
        Ok(())
    }

    pub fn skip(&mut self, text: &str, cause: impl Display) {
        // Only the first few causes are kept, so the others are not worth an excerpt.
        let shown =
            if self.report.skipped < MAX_BAD_AT_START { excerpt(text) } else { String::new() };
        self.report.skip(self.line, format_args!("{shown}: {cause}"));
    }

    /// Checks the limits after a line or an item, which stands at `done` of `total` bytes.
    pub fn advance(&self, done: usize, total: usize) -> Result<(), Error> {
        if self.report.entries == 0 && self.report.skipped >= MAX_BAD_AT_START {
            return require_patterns(self.report);
        }
        if self.builder.ranges.len() > MAX_PATTERNS {
            let cause =
                format!("there are more than the limit of {} patterns", grouped(MAX_PATTERNS));
            return Err(Error::too_large(cause).at_line(self.line));
        }
        self.progress.advance(done, total)
    }
}

fn tidy(name: &str) -> Cow<'_, str> {
    let name = printable(name);
    if name.is_ascii() || is_nfc(&name) { name } else { name.nfc().collect() }
}

pub(super) fn require_patterns(report: &Report) -> Result<(), Error> {
    const NONE: &str = "no patterns like \"+7 (903) XXXXXXX - Russia Beeline\" in the file";
    match report.first_skipped.first() {
        _ if report.entries > 0 => Ok(()),
        Some(skip) => Err(Error::invalid(format!("{}; {NONE}", skip.cause)).at_line(skip.line)),
        None => Err(Error::invalid(NONE)),
    }
}
