//! The progress bar of a long run, on standard error if that is a terminal.

use std::cell::Cell;
use std::io::{self, IsTerminal, Read, Write};
use std::time::{Duration, Instant};

use crate::input::plural;

/// Before the first bar, and between two.
const PAUSE: Duration = Duration::from_millis(100);
const WIDTH: u64 = 24;

pub(super) struct Meter {
    /// Unknown for a pipe.
    total_bytes: Option<u64>,
    read_bytes: Cell<u64>,
    /// When to draw next, if ever.
    due: Cell<Option<Instant>>,
    /// How many columns of the terminal it takes now.
    drawn: Cell<usize>,
}

impl Meter {
    pub fn new(total_bytes: Option<u64>) -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + PAUSE);
        Self { total_bytes, read_bytes: Cell::new(0), due: Cell::new(due), drawn: Cell::new(0) }
    }

    pub fn counting<R: Read>(&self, source: R) -> impl Read {
        Counting { source, bytes: &self.read_bytes }
    }

    /// For good: it would run into what a person types.
    pub fn hide(&self) {
        self.due.set(None);
    }

    pub fn draw(&self, numbers: usize) {
        let now = Instant::now();
        if self.due.get().is_none_or(|due| now < due) {
            return;
        }
        self.due.set(Some(now + PAUSE));
        let mut line = plural(numbers, "number");
        if let Some(total) = self.total_bytes {
            let share = |of: u64| (self.read_bytes.get() * of / total.max(1)).min(of);
            let bar: String =
                (0..WIDTH).map(|at| if at < share(WIDTH) { '█' } else { '░' }).collect();
            line = format!("{bar} {:3}%  {line}", share(100));
        }
        self.drawn.set(line.chars().count());
        let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
    }

    pub fn erase(&self) {
        if let columns @ 1.. = self.drawn.take() {
            let _ = io::stderr().write_all(format!("\r{:columns$}\r", "").as_bytes());
        }
    }
}

struct Counting<'a, R> {
    source: R,
    bytes: &'a Cell<u64>,
}

impl<R: Read> Read for Counting<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&count| self.bytes.update(|bytes| bytes + count as u64))
    }
}
