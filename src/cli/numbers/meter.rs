//! The progress bar of a long run, on standard error if that is a terminal.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::input::plural;

/// Before the first bar, and between two.
const PAUSE: Duration = Duration::from_millis(100);
const WIDTH: u64 = 24;

pub(super) struct Meter {
    /// Unknown for a pipe.
    total_bytes: Option<u64>,
    read_bytes: ByteCount,
    /// When to draw next, if ever.
    due: Option<Instant>,
    /// How many columns of the terminal it takes now.
    drawn: usize,
}

/// How much of the input has been read. Clones share it.
#[derive(Clone, Default)]
pub(super) struct ByteCount(Arc<AtomicU64>);

impl Meter {
    /// It never shows if a person `is_typing`, since it would run into their lines.
    pub fn new(total_bytes: Option<u64>, read_bytes: ByteCount, is_typing: bool) -> Self {
        let due = (io::stderr().is_terminal() && !is_typing).then(|| Instant::now() + PAUSE);
        Self { total_bytes, read_bytes, due, drawn: 0 }
    }

    pub fn draw(&mut self, numbers: usize) {
        let now = Instant::now();
        if self.due.is_none_or(|due| now < due) {
            return;
        }
        self.due = Some(now + PAUSE);
        let mut line = plural(numbers, "number");
        if let Some(total) = self.total_bytes {
            let share = |of: u64| (self.read_bytes.0.load(Relaxed) * of / total.max(1)).min(of);
            let bar: String =
                (0..WIDTH).map(|at| if at < share(WIDTH) { '█' } else { '░' }).collect();
            line = format!("{bar} {:3}%  {line}", share(100));
        }
        self.drawn = line.chars().count();
        let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
    }

    pub fn erase(&mut self) {
        if let columns @ 1.. = std::mem::take(&mut self.drawn) {
            let _ = io::stderr().write_all(format!("\r{:columns$}\r", "").as_bytes());
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.erase();
    }
}

impl ByteCount {
    pub fn counting<R: Read>(&self, source: R) -> impl Read {
        Counting { source, bytes: &self.0 }
    }
}

struct Counting<'a, R> {
    source: R,
    bytes: &'a AtomicU64,
}

impl<R: Read> Read for Counting<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&count| _ = self.bytes.fetch_add(count as u64, Relaxed))
    }
}
