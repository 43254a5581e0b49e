//! The real terminal as a stream of bytes, and the signals that concern it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;
use std::{process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::termios::{self, OptionalActions, Termios, Winsize};
use signal_hook::consts::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::output::Size;
use crate::tui::terminal::job;

pub(super) const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// How long the main thread gets to end by itself. It may be stuck writing to the terminal.
const GRACE: Duration = Duration::from_secs(4);

pub(super) struct Terminal {
    device: File,
    /// The settings as they were found, which the program's pty starts with too.
    pub(super) settings: Termios,
    /// Each signal arrives here as a byte, so that one `poll` waits for everything.
    signals: UnixStream,
}

/// Passes the signals on to a [`Terminal`].
pub(super) struct Watcher {
    caught: Signals,
    sender: UnixStream,
    settings: Termios,
}

impl Watcher {
    /// Call it after the program has started, which would inherit a blocked signal, and before any
    /// other thread, which must.
    pub(super) fn start(mut self) -> io::Result<()> {
        let sender = self.sender.try_clone()?;
        job::on_stop_signal(move || _ = (&sender).write_all(&[SIGTSTP as u8]))?;
        let watch = move || {
            for signal in self.caught.forever() {
                let _ = self.sender.write_all(&[signal as u8]);
                if ENDING_SIGNALS.contains(&signal) {
                    let settings = self.settings.clone();
                    let _ = thread::Builder::new().spawn(move || end_by_force(signal, &settings));
                }
            }
        };
        thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
    }
}

fn end_by_force(signal: i32, settings: &Termios) {
    thread::sleep(GRACE);
    if job::is_in_foreground() {
        let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, settings);
    }
    process::exit(128 + signal);
}

impl Terminal {
    /// Starts catching signals, and changes nothing yet.
    pub(super) fn new(device: File) -> io::Result<(Terminal, Watcher)> {
        let settings = termios::tcgetattr(io::stdin())?;
        let (signals, sender) = UnixStream::pair()?;
        signals.set_nonblocking(true)?;
        let caught = Signals::new(ENDING_SIGNALS.iter().chain(&[SIGCHLD, SIGCONT, SIGWINCH]))?;
        let watcher = Watcher { caught, sender, settings: settings.clone() };
        Ok((Terminal { device, settings, signals }, watcher))
    }

    pub(super) fn set_raw(&self, is_raw: bool) -> io::Result<()> {
        let mut settings = self.settings.clone();
        if is_raw {
            settings.make_raw();
        }
        Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
    }

    /// The size of the whole terminal, and the part of it that the program gets.
    pub(super) fn sizes(&self) -> (Size, Winsize) {
        let usual = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        let whole = termios::tcgetwinsize(&self.device).ok();
        let whole = whole.filter(|size| size.ws_row > 0 && size.ws_col > 0).unwrap_or(usual);
        let size = Size { columns: whole.ws_col, rows: whole.ws_row };
        let ws_row = size.program_rows();
        (size, Winsize { ws_row, ws_ypixel: whole.ws_ypixel / whole.ws_row * ws_row, ..whole })
    }

    pub(super) fn signals(&self) -> BorrowedFd<'_> {
        self.signals.as_fd()
    }

    pub(super) fn next_signal(&self) -> Option<i32> {
        let mut signal = [0];
        (&self.signals).read_exact(&mut signal).ok().map(|()| signal[0].into())
    }

    /// Writes all of `bytes` and empties them. A terminal that has gone is noticed on reading.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            match (&self.device).write(rest) {
                Ok(written @ 1..) => rest = &rest[written..],
                // An earlier program may have left the terminal in non-blocking mode.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    let _ = poll(&mut [PollFd::new(&self.device, PollFlags::OUT)], None);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
        bytes.clear();
    }
}
