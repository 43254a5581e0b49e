//! The real terminal as a stream of bytes, and the signals that concern it.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use rustix::termios::{self, OptionalActions, Termios, Winsize};

use super::output::Size;
use crate::signals::{Signal, Signals, job_control};
use crate::tty::Device;

pub(super) struct Terminal {
    device: Device,
    /// The settings as they were found.
    settings: Termios,
    signals: Receiver<Signal>,
    /// Gets a byte after each signal, so that one call can wait for everything.
    bell: UnixStream,
}

impl Terminal {
    /// Starts passing the signals on, and changes nothing yet.
    pub(super) fn new(device: Device, settings: Termios, caught: Signals) -> io::Result<Terminal> {
        let ((sender, signals), (bell, ringer)) = (mpsc::channel(), UnixStream::pair()?);
        let (ringer, found) = (Arc::new(ringer), settings.clone());
        let notify = move |signal| {
            let _ = sender.send(signal);
            let _ = (&*ringer).write(&[0]);
        };
        caught.watch(notify, move || {
            if job_control::is_in_foreground() {
                let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, &found);
            }
        })?;
        Ok(Terminal { device, settings, signals, bell })
    }

    pub(super) fn set_raw(&self, is_raw: bool) -> io::Result<()> {
        let mut settings = self.settings.clone();
        if is_raw {
            settings.make_raw();
        }
        Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
    }

    pub(super) fn sizes(&self) -> (Size, Winsize) {
        sizes(&self.device)
    }

    /// It can be read when signals have come.
    pub(super) fn bell(&self) -> BorrowedFd<'_> {
        self.bell.as_fd()
    }

    /// Call it only when the bell can be read.
    pub(super) fn take_signals(&mut self) -> Vec<Signal> {
        let _ = self.bell.read(&mut [0; 64]);
        self.signals.try_iter().collect()
    }

    /// Writes all of `bytes` and empties them. A terminal that has gone is noticed on reading.
    pub(super) fn write(&mut self, bytes: &mut Vec<u8>) {
        let _ = self.device.write_all(bytes);
        bytes.clear();
    }
}

/// The size of the whole terminal, and the part of it that the program gets.
pub(super) fn sizes(device: &Device) -> (Size, Winsize) {
    let usual = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let whole = termios::tcgetwinsize(device).ok();
    let whole = whole.filter(|size| size.ws_row > 0 && size.ws_col > 0).unwrap_or(usual);
    let size = Size { columns: whole.ws_col, rows: whole.ws_row };
    let ws_row = size.program_rows();
    (size, Winsize { ws_row, ws_ypixel: whole.ws_ypixel / whole.ws_row * ws_row, ..whole })
}
