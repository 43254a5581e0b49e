//! Results on standard output and reasons on standard error, written a batch at a time.

use std::fmt::{Display, Write as _};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::meter::Meter;
use crate::input::{excerpt, printable};
use crate::numbers::{Cleaner, Entry, Format, Invalid, Number, Sink, Status, Tally};

pub(super) struct Printer<'a> {
    cleaner: &'a Cleaner,
    format: Format,
    meter: &'a Meter,
    results: String,
    diagnostics: String,
    /// `list.txt: `, or nothing for standard input.
    place: String,
    tally: Tally,
    has_noted_foreign: bool,
    /// Both streams go to a terminal, where a reason belongs right under its line.
    interleaves: bool,
    /// The first failure to write, kept for the next pause.
    failure: io::Result<()>,
}

impl<'a> Printer<'a> {
    pub fn new(cleaner: &'a Cleaner, format: Format, meter: &'a Meter) -> Self {
        Self {
            cleaner,
            format,
            meter,
            results: format.header(),
            diagnostics: String::new(),
            place: String::new(),
            tally: Tally::default(),
            has_noted_foreign: false,
            interleaves: io::stdout().is_terminal() && io::stderr().is_terminal(),
            failure: Ok(()),
        }
    }

    /// The next entries come from `file`.
    pub fn start(&mut self, file: Option<&Path>) {
        let named = |file: &Path| format!("{}: ", printable(&file.to_string_lossy()));
        self.place = file.map(named).unwrap_or_default();
    }

    pub fn find(&mut self, line: usize, text: &str) {
        for (range, number) in self.cleaner.find(text) {
            self.print(&Entry { line, input: &text[range], name: None }, &Ok(number));
        }
    }

    pub fn warn(&mut self, message: impl Display) {
        let _ = writeln!(self.diagnostics, "ninekey: {message}");
    }

    /// Writes what is left and, on a terminal, the closing count of a run that `is_complete`.
    pub fn finish(mut self, is_complete: bool) -> anyhow::Result<Tally> {
        if is_complete && io::stderr().is_terminal() {
            let _ = writeln!(self.diagnostics, "{}", self.tally);
        }
        if is_complete || self.tally.total() > 0 {
            self.flush();
        }
        self.meter.erase();
        Ok(self.failure.map(|()| self.tally)?)
    }

    fn print(&mut self, entry: &Entry, result: &Result<Number, Invalid>) {
        self.tally.add(Status::of(result));
        self.format.write(entry, result, &mut self.results);
        match result {
            Err(invalid) if !self.format.holds_reason() => self.warn_at(entry.line, invalid),
            Ok(number) if number.presumed_foreign && !self.has_noted_foreign => {
                self.has_noted_foreign = true;
                let (input, country) = (excerpt(entry.input.trim()), number.country());
                let advice = match self.cleaner.region {
                    Some(region) => format!("it is not valid as dialled in --region {region}"),
                    None => "for local numbers, give --region".into(),
                };
                let notice = format!("{input} has no + and is read as international ({country})");
                self.warn_at(entry.line, format_args!("{notice}; {advice}"));
            }
            _ => {}
        }
    }

    fn warn_at(&mut self, line: usize, message: impl Display) {
        let _ = writeln!(self.diagnostics, "ninekey: {}line {line}: {message}", self.place);
        if self.interleaves {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.interleaves || !self.diagnostics.is_empty() {
            self.meter.erase();
        }
        if self.failure.is_ok() {
            self.failure = io::stdout().write_all(self.results.as_bytes());
        }
        if self.failure.is_ok() {
            // The results matter even if nobody reads the reasons.
            let _ = io::stderr().write_all(self.diagnostics.as_bytes());
        }
        self.results.clear();
        self.diagnostics.clear();
    }
}

impl Sink for Printer<'_> {
    type Error = anyhow::Error;

    fn take(&mut self, entry: Entry) {
        self.print(&entry, &self.cleaner.clean(entry.input));
    }

    fn pause(&mut self) -> anyhow::Result<()> {
        self.flush();
        if let Err(error) = &self.failure {
            let error = io::Error::new(error.kind(), error.to_string());
            return Err(anyhow::Error::new(error).context("standard output"));
        }
        self.meter.draw(self.tally.total());
        Ok(())
    }
}
