//! Results on standard output and reasons on standard error, written a batch at a time.

use std::fmt::{Display, Write as _};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::meter::Meter;
use super::page::{Batch, Page, Setting};
use crate::input::printable;
use crate::numbers::{Cleaner, Entry, Format, Invalid, Number, Sink, Tally};

pub(super) struct Printer<'a> {
    setting: Setting<'a>,
    meter: &'a Meter,
    batch: Batch,
    cores: usize,
    page: Page,
    /// Both streams go to a terminal, where a reason belongs right under its line.
    interleaves: bool,
    /// The first failure to write, kept for the next pause.
    failure: io::Result<()>,
}

impl<'a> Printer<'a> {
    pub fn new(cleaner: &'a Cleaner, format: Format, meter: &'a Meter) -> Self {
        let mut page = Page::default();
        page.results = format.header();
        Self {
            setting: Setting { cleaner, format, place: String::new() },
            meter,
            batch: Batch::default(),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            page,
            interleaves: io::stdout().is_terminal() && io::stderr().is_terminal(),
            failure: Ok(()),
        }
    }

    /// The next entries come from `file`.
    pub fn start(&mut self, file: Option<&Path>) {
        let named = |file: &Path| format!("{}: ", printable(&file.to_string_lossy()));
        self.setting.place = file.map(named).unwrap_or_default();
    }

    pub fn find(&mut self, line: usize, text: &str) {
        for (range, number) in self.setting.cleaner.find(text) {
            self.print_at_once(&Entry { line, input: &text[range], name: None }, &Ok(number));
        }
    }

    pub fn warn(&mut self, message: impl Display) {
        self.print_batch();
        let _ = writeln!(self.page.diagnostics, "ninekey: {message}");
    }

    /// Writes what is left and, on a terminal, the closing count of a run that `is_complete`.
    pub fn finish(mut self, is_complete: bool) -> anyhow::Result<Tally> {
        self.print_batch();
        if is_complete && io::stderr().is_terminal() {
            let _ = writeln!(self.page.diagnostics, "{}", self.page.tally);
        }
        if is_complete || self.page.tally.total() > 0 {
            self.flush();
        }
        self.meter.erase();
        Ok(self.failure.map(|()| self.page.tally)?)
    }

    fn print_batch(&mut self) {
        self.batch.print(&self.setting, self.cores, &mut self.page);
    }

    fn print_at_once(&mut self, entry: &Entry, result: &Result<Number, Invalid>) {
        self.page.print(&self.setting, entry, result);
        if self.interleaves && !self.page.diagnostics.is_empty() {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if self.interleaves || !self.page.diagnostics.is_empty() {
            self.meter.erase();
        }
        if self.failure.is_ok() {
            self.failure = io::stdout().write_all(self.page.results.as_bytes());
        }
        if self.failure.is_ok() {
            // The results matter even if nobody reads the reasons.
            let _ = io::stderr().write_all(self.page.diagnostics.as_bytes());
        }
        self.page.results.clear();
        self.page.diagnostics.clear();
    }
}

impl Sink for Printer<'_> {
    type Error = anyhow::Error;

    fn take(&mut self, entry: Entry) {
        if self.interleaves {
            self.print_at_once(&entry, &self.setting.cleaner.clean(entry.input));
        } else {
            self.batch.push(entry);
        }
    }

    fn pause(&mut self) -> anyhow::Result<()> {
        self.print_batch();
        self.flush();
        if let Err(error) = &self.failure {
            let error = io::Error::new(error.kind(), error.to_string());
            return Err(anyhow::Error::new(error).context("standard output"));
        }
        self.meter.draw(self.page.tally.total());
        Ok(())
    }
}
