//! Waits for keys and for what other threads post, on Unix.
//!
//! The drawing thread reads the terminal itself, since waking a second thread for each key costs
//! about as much as drawing the frame. A flood then waits in the terminal, and not in memory.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::io::Errno;

use super::keyboard::Keyboard;
use crate::signals::job_control;
use crate::tty;
use crate::tui::kit::{Event, Exit, Jobs};

/// Between two looks at whether a shell still has the terminal.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(25);

pub struct Inbox {
    ready: VecDeque<Event>,
    posted: Receiver<Event>,
    /// Gets a byte after each post, so that one call can wait for both sources.
    bell: UnixStream,
    keyboard: Keyboard,
    read_at: Instant,
    chunk: Vec<u8>,
}

impl Inbox {
    pub fn new() -> io::Result<(Inbox, Jobs)> {
        let ((sender, posted), (bell, ringer)) = (mpsc::channel(), UnixStream::pair()?);
        // A bell that is full is ringing already.
        ringer.set_nonblocking(true)?;
        let jobs = Jobs::new(move |event| {
            let _ = sender.send(event);
            let _ = (&ringer).write(&[0]);
        });
        let (ready, keyboard) = Default::default();
        let (read_at, chunk) = (Instant::now(), vec![0; 16 << 10]);
        Ok((Inbox { ready, posted, bell, keyboard, read_at, chunk }, jobs))
    }

    /// The next event, or `None` once the timeout has passed.
    pub fn next(&mut self, timeout: Option<Duration>) -> Option<Event> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        while self.ready.is_empty() {
            if self.listen(deadline).is_err() {
                self.ready.push_back(Event::Exit(Exit::HUNG_UP));
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        self.ready.pop_front()
    }

    /// Takes some keys and then all that is posted, so that neither can hold the other up.
    fn listen(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        let silence = self.keyboard.timeout().map(|timeout| self.read_at + timeout);
        let wake = deadline.into_iter().chain(silence).min();
        let wait = wake.map(|wake| wake.saturating_duration_since(Instant::now()));
        let stdin = io::stdin();
        let sources = [stdin.as_fd(), self.bell.as_fd()].map(Some);
        let [has_keys, has_rung] = tty::wait(sources, None, wait)?;

        let mut read = Ok(());
        if has_keys {
            read = self.read_keys();
        } else if silence.is_some_and(|silence| Instant::now() >= silence) {
            self.ready.extend(self.keyboard.time_out().into_iter().map(Event::Input));
        }
        if has_rung {
            let _ = self.bell.read(&mut self.chunk);
            self.ready.extend(self.posted.try_iter());
        }
        read
    }

    fn read_keys(&mut self) -> io::Result<()> {
        if !job_control::is_in_foreground() {
            // These keys are the shell's, and reading them would stop the process.
            thread::sleep(BACKGROUND_PAUSE);
            return Ok(());
        }
        let length = match rustix::io::read(io::stdin(), &mut self.chunk[..]) {
            Err(Errno::INTR | Errno::AGAIN) => return Ok(()),
            read => read?,
        };
        self.read_at = Instant::now();
        self.ready.extend(self.keyboard.feed(&self.chunk[..length]).into_iter().map(Event::Input));
        if length == 0 { Err(Errno::IO.into()) } else { Ok(()) }
    }
}
