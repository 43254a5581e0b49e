//! Signals, job control and a terminal that goes away.

use std::fs::File;
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use crate::tui::event::{Event, Exit};

/// How long the drawing thread gets to end by itself. It may be stuck writing to the terminal.
const GRACE: Duration = Duration::from_secs(3);

/// From now on these signals wait for [`watch`].
pub(super) fn catch_signals() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])
}

/// Turns signals and a hang-up into events. Both threads sleep until then.
pub(super) fn watch(mut signals: Signals, events: &Sender<Event>) -> io::Result<()> {
    let sender = events.clone();
    thread::Builder::new().name("signals".into()).spawn(move || {
        for signal in signals.forever() {
            let _ = match signal {
                SIGWINCH => sender.send(Event::Resize),
                SIGTSTP => sender.send(Event::Suspend),
                SIGCONT => sender.send(Event::Resume),
                _ => end(&sender, Exit::Quit(128 + signal as u8)),
            };
        }
    })?;

    // SIGHUP does not reach a process that is outside the terminal's foreground session.
    let sender = events.clone();
    thread::Builder::new().name("hang-up".into()).spawn(move || {
        let stdin = io::stdin();
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            end(&sender, Exit::HUNG_UP);
        }
    })?;
    Ok(())
}

fn end(events: &Sender<Event>, exit: Exit) -> ! {
    let _ = events.send(Event::Exit(exit));
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    process::exit(exit.status().into())
}

pub(super) fn request_suspend() -> Result<(), &'static str> {
    // In `$(ninekey)` the shell would wait for ever on a process that nothing can continue.
    let stdout = io::stdout().as_fd().try_clone_to_owned().map(File::from);
    if stdout.and_then(|file| file.metadata()).is_ok_and(|file| file.file_type().is_fifo()) {
        return Err("Cannot suspend while another program waits for the text");
    }
    kill_current_process_group(Signal::TSTP).map_err(|_| "Cannot suspend")
}

pub(super) fn stop() -> io::Result<()> {
    signal_hook::low_level::raise(SIGSTOP)
}
