//! The loop that carries bytes both ways. It sleeps until there are some.

use std::io;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCHLD, SIGCONT, SIGHUP, SIGTSTP, SIGWINCH};

use super::input::{KITTY_QUERY, Keyboard};
use super::output::Display;
use super::process::{Fate, Program};
use super::strip::Strip;
use super::terminal::{ENDING_SIGNALS, Terminal};
use super::typist::Typist;
use crate::tui::terminal::job;

/// How long the terminal may take to answer. An answer that came after the end would be typed
/// into the user's shell.
const ANSWER: Duration = Duration::from_millis(100);

/// At the end no more reads than this are made, since a job left behind may write for ever.
const LAST_READS: usize = 256;

pub(super) struct Session {
    pub(super) terminal: Terminal,
    pub(super) program: Program,
    pub(super) keyboard: Keyboard,
    pub(super) typist: Typist,
    pub(super) display: Display,
    pub(super) strip: Strip,
    pub(super) start: Instant,
    /// The terminal is raw and has our margins.
    pub(super) has_terminal: bool,
    /// Set once a signal has asked for the end, to the status for it.
    pub(super) ending: Option<u8>,
}

/// Which of the three sources has something to read.
#[derive(Default)]
struct Ready {
    signals: bool,
    keys: bool,
    output: bool,
}

impl Session {
    /// Returns the status for the process.
    pub(super) fn run(&mut self) -> io::Result<u8> {
        self.enter()?;
        if self.keyboard.awaits_kitty_reply() {
            self.display.out().extend(KITTY_QUERY);
        }
        let mut buffer = vec![0; 1 << 16];
        let status = loop {
            self.present();
            let wakes = [self.keyboard.next_wake(), self.typist.next_wake()];
            let wake = wakes.into_iter().flatten().min();
            let ready = self.wait(wake.map(|wake| wake.saturating_sub(self.start.elapsed())))?;
            // Output goes first, since it may change how keys are sent.
            if ready.output {
                self.display.show(self.program.read(&mut buffer));
            }
            if ready.keys || wake.is_some() {
                let typed = if ready.keys { self.read_keys(&mut buffer) } else { &[] };
                self.take_keys(typed);
            }
            self.program.send(&[]);
            if ready.signals
                && let Some(status) = self.take_signals(&mut buffer)?
            {
                break self.ending.unwrap_or(status);
            }
        };
        self.show_rest(&mut buffer);
        while self.keyboard.awaits_kitty_reply()
            && let Some(left) = ANSWER.checked_sub(self.start.elapsed())
            && self.wait(Some(left))?.keys
        {
            let typed = self.read_keys(&mut buffer);
            self.take_keys(typed);
        }
        self.typist.finish();
        Ok(status)
    }

    fn wait(&self, timeout: Option<Duration>) -> io::Result<Ready> {
        let (stdin, signals) = (io::stdin(), self.terminal.signals());
        let reads_keys = self.ending.is_none() && self.has_terminal && self.program.can_take_more();
        let sends = if self.program.has_unsent() { PollFlags::OUT } else { PollFlags::empty() };
        // A closed descriptor is always ready, so one that is not wanted must be left out.
        let idle = || PollFd::from_borrowed_fd(signals, PollFlags::empty());
        let mut sources = [
            PollFd::from_borrowed_fd(signals, PollFlags::IN),
            if reads_keys { PollFd::new(&stdin, PollFlags::IN) } else { idle() },
            self.program
                .pty()
                .map_or_else(idle, |pty| PollFd::from_borrowed_fd(pty, PollFlags::IN | sends)),
        ];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        if let Err(error) = poll(&mut sources, timeout.as_ref()) {
            return if error == Errno::INTR { Ok(Ready::default()) } else { Err(error.into()) };
        }
        let [signals, keys, output] = sources.map(|fd| !(fd.revents() - PollFlags::OUT).is_empty());
        Ok(Ready { signals, keys, output })
    }

    fn read_keys<'a>(&mut self, buffer: &'a mut [u8]) -> &'a [u8] {
        let read = rustix::io::read(io::stdin(), &mut *buffer);
        if !matches!(read, Ok(1..) | Err(Errno::INTR | Errno::AGAIN)) {
            self.end(SIGHUP);
        }
        &buffer[..read.unwrap_or(0)]
    }

    fn take_keys(&mut self, typed: &[u8]) {
        let (now, modes) = (self.start.elapsed(), self.display.modes());
        let inputs = self.keyboard.read(typed, now, modes, self.display.size().program_rows());
        self.typist.set_password(self.program.asks_for_password());
        let bytes = self.typist.take(inputs, now, modes, self.program.erase_byte());
        self.program.send(&bytes);
    }

    /// Returns the program's status once it has ended.
    fn take_signals(&mut self, buffer: &mut [u8]) -> io::Result<Option<u8>> {
        while let Some(signal) = self.terminal.next_signal() {
            match signal {
                SIGWINCH if self.has_terminal => self.resize(),
                SIGTSTP => self.suspend()?,
                SIGCONT => self.resume()?,
                SIGCHLD => match self.program.fate()? {
                    Fate::Running => {}
                    Fate::Ended(status) => return Ok(Some(status)),
                    Fate::Stopped => {
                        self.show_rest(buffer);
                        if job::check_suspend().is_ok() {
                            self.leave();
                            job::stop_whole_job()?;
                        }
                        self.resume()?;
                    }
                },
                _ if ENDING_SIGNALS.contains(&signal) => self.end(signal),
                _ => {}
            }
        }
        Ok(None)
    }

    fn end(&mut self, signal: i32) {
        self.ending.get_or_insert(128 + signal as u8);
        self.program.hang_up();
    }

    fn present(&mut self) {
        self.typist.set_password(self.program.asks_for_password());
        if self.has_terminal {
            let (size, has_kitty) = (self.display.size(), self.keyboard.has_kitty());
            if let Some(rows) = self.strip.redraw(&mut self.typist, size, has_kitty) {
                self.display.set_strip(rows);
            }
            self.display.want_kitty_keys(has_kitty && self.typist.takes_keypad());
            self.display.refresh();
        }
        self.terminal.write(self.display.out());
    }

    fn show_rest(&mut self, buffer: &mut [u8]) {
        for _ in 0..LAST_READS {
            match self.program.read(buffer) {
                [] => break,
                written => self.display.show(written),
            }
        }
    }

    /// The margins are set before the program hears of the new size and draws for it.
    fn resize(&mut self) {
        let (size, program_size) = self.terminal.sizes();
        // Even at the same size, since a change and its reversal can arrive as one signal.
        self.display.resize(size);
        self.program.resize(program_size);
    }

    fn enter(&mut self) -> io::Result<()> {
        self.terminal.set_raw(true)?;
        self.has_terminal = true;
        let (size, program_size) = self.terminal.sizes();
        self.display.enter(size);
        self.program.resize(program_size);
        Ok(())
    }

    fn leave(&mut self) {
        if std::mem::take(&mut self.has_terminal) {
            self.display.leave();
            self.terminal.write(self.display.out());
            let _ = self.terminal.set_raw(false);
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.leave();
        job::stop()?;
        self.resume()
    }

    /// After `bg` or `kill %1` the job runs without the terminal, and `fg` signals again.
    fn resume(&mut self) -> io::Result<()> {
        if job::is_in_foreground() {
            if self.has_terminal {
                self.terminal.set_raw(true)?;
                self.resize();
            } else {
                self.enter()?;
            }
            self.program.resume();
        }
        Ok(())
    }
}

/// However the session ends, an error and a panic included.
impl Drop for Session {
    fn drop(&mut self) {
        self.program.hang_up();
        self.leave();
    }
}
