//! The progress bar of a long run, on standard error if that is a terminal.

use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::source;
use crate::input::{Error, Progress};

/// A run that is shorter shows no bar.
const PAUSE: Duration = Duration::from_millis(100);

/// Dropping it erases the bar.
pub(super) struct Meter {
    bar: ProgressBar,
    watch: Watch,
}

/// The reader's end of a meter.
#[derive(Clone)]
pub(super) struct Watch {
    /// Counts the bytes that are read, and is never drawn.
    bytes: ProgressBar,
    /// A workbook's bytes are all read before its work starts, so it has a measure of its own.
    pub workbook: Progress,
}

impl Meter {
    /// Fails if a file is missing, so that this is known before any output.
    pub fn start(files: &[PathBuf]) -> Result<Self, Error> {
        let total = total_bytes(files)?;
        let template =
            if total.is_some() { "{bar:24} {percent:>3}%  {msg}" } else { "{bytes}  {msg}" };
        let style = ProgressStyle::with_template(template).map_err(Error::invalid)?;
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar.with_style(style);
        let watch = Watch { bytes: ProgressBar::hidden(), workbook: Progress::default() };
        // A bar would run into the lines that a person is typing.
        if io::stderr().is_terminal() && !files.iter().any(|file| source::is_typed(file)) {
            let (bar, watch) = (bar.clone(), watch.clone());
            let draw = move || {
                thread::sleep(PAUSE);
                // A bar that is finished draws nothing, so nobody waits for this thread.
                while !bar.is_finished() {
                    if bar.is_hidden() {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.set_position(watch.position());
                    thread::sleep(PAUSE);
                }
            };
            thread::Builder::new().spawn(draw)?;
        }
        Ok(Self { bar, watch })
    }

    pub fn watch(&self) -> Watch {
        self.watch.clone()
    }

    pub fn set_message(&self, message: String) {
        self.bar.set_message(message);
    }

    /// Takes the bar off the terminal while `write` writes there.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl Watch {
    pub fn counting(&self, source: Box<dyn Read>) -> Box<dyn Read> {
        Box::new(self.bytes.wrap_read(source))
    }

    fn position(&self) -> u64 {
        match self.workbook.fraction() {
            share if share > 0.0 => (self.bytes.position() as f64 * f64::from(share)) as u64,
            _ => self.bytes.position(),
        }
    }
}

/// The size of the input, unless some of it is a pipe.
fn total_bytes(files: &[PathBuf]) -> Result<Option<u64>, Error> {
    let mut total = Some(0);
    for file in files {
        let metadata = (!source::is_standard(file)).then(|| file.metadata()).transpose();
        let metadata = metadata.map_err(|error| Error::from(error).in_file(file))?;
        let size = metadata.filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
        total = total.zip(size).map(|(total, size)| total + size);
    }
    Ok(total)
}
