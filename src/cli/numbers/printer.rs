//! Results on standard output and reasons on standard error, written a page at a time.

use std::io::{self, IsTerminal, Write};

use super::page::Page;
use crate::cli::meter::Meter;
use crate::input::plural;
use crate::numbers::{Output, Tally};

pub(super) struct Printer {
    meter: Meter,
    /// Waits for the first page, so that an unusable input prints nothing.
    header: String,
    tally: Tally,
    /// Both streams go to a terminal, where a reason belongs right under its line.
    interleaves: bool,
}

impl Printer {
    pub fn new(output: &Output, meter: Meter) -> Self {
        Self {
            meter,
            header: output.header(),
            tally: Tally::default(),
            interleaves: io::stdout().is_terminal() && io::stderr().is_terminal(),
        }
    }

    pub fn print(&mut self, page: Page) -> io::Result<()> {
        let mut write_page = || {
            write(&std::mem::take(&mut self.header), "")?;
            let (mut written, mut reasons) = (0, String::new());
            for diagnostic in &page.diagnostics {
                reasons += &page.messages[diagnostic.message.clone()];
                if self.interleaves {
                    write(&page.results[written..diagnostic.after], &std::mem::take(&mut reasons))?;
                    written = diagnostic.after;
                }
            }
            write(&page.results[written..], &reasons)
        };
        if self.interleaves || !page.diagnostics.is_empty() {
            self.meter.suspend(write_page)?;
        } else {
            write_page()?;
        }
        self.tally.merge(page.tally);
        self.meter.set_message(plural(self.tally.total(), "number"));
        Ok(())
    }

    /// Ends a complete run. On a terminal it writes the closing count.
    pub fn finish(self) -> io::Result<Tally> {
        drop(self.meter);
        let count = io::stderr().is_terminal().then(|| format!("{}\n", self.tally));
        write(&self.header, &count.unwrap_or_default())?;
        Ok(self.tally)
    }
}

fn write(results: &str, reasons: &str) -> io::Result<()> {
    io::stdout().write_all(results.as_bytes())?;
    // The results matter even if nobody reads the reasons.
    let _ = io::stderr().write_all(reasons.as_bytes());
    Ok(())
}
