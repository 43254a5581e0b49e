//! Signals, and a terminal that goes away.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{guard, job};
use crate::tui::kit::event::{Event, Exit, Jobs};

/// How long the drawing thread gets to end by itself. It may be stuck writing to the terminal.
const GRACE: Duration = Duration::from_secs(3);

/// Time enough for a signal that is on its way, or for a write that is not stuck.
const MOMENT: Duration = Duration::from_millis(200);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// From now on these signals wait for [`watch`].
pub(super) fn catch_signals() -> io::Result<Signals> {
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])
}

/// Turns signals and a hang-up into events. The threads sleep until then.
pub(super) fn watch(mut signals: Signals, events: &Jobs) -> io::Result<()> {
    let sender = events.clone();
    job::on_stop_signal(move || sender.send(Event::Suspend { is_whole_job: false }))?;

    let sender = events.clone();
    thread::Builder::new().name("signals".into()).spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGWINCH => sender.send(Event::Resize),
                SIGCONT => sender.send(Event::Resume),
                _ => end(&sender, Exit::Quit(128 + signal as u8)),
            }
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

/// Stays stopped for as long as a shell has the terminal. Says `false` if the process is to end
/// instead: `kill %1` continues a job in the background, so that it can see the signal.
pub(super) fn wait_for_foreground() -> io::Result<bool> {
    while !job::is_in_foreground() {
        thread::sleep(MOMENT);
        if IS_ENDING.load(Ordering::Relaxed) {
            return Ok(false);
        }
        if !job::is_in_foreground() {
            job::stop()?;
        }
    }
    Ok(true)
}

fn end(events: &Jobs, exit: Exit) -> ! {
    IS_ENDING.store(true, Ordering::Relaxed);
    events.send(Event::Exit(exit));
    thread::sleep(GRACE);
    // Restoring writes to the terminal, so it may get stuck too.
    let _ = thread::Builder::new().spawn(guard::restore);
    thread::sleep(MOMENT);
    let _ = crossterm::terminal::disable_raw_mode();
    process::exit(exit.status().into())
}
