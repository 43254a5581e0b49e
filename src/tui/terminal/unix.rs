//! Signals and job control, as the screen needs them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use super::guard;
use crate::signals::{Signal, Signals, job_control};
use crate::tui::kit::{Event, Exit, Jobs};

/// Time enough for a signal that is on its way, or for a write that is not stuck.
const MOMENT: Duration = Duration::from_millis(200);

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Turns signals into events.
pub(super) fn watch(signals: Signals, jobs: Jobs) -> io::Result<()> {
    let notify = move |signal| match signal {
        Signal::Resize => jobs.send(Event::Resize),
        Signal::Suspend => jobs.send(Event::Suspend { is_whole_job: false }),
        Signal::Resume => jobs.send(Event::Resume),
        Signal::End(status) => {
            IS_ENDING.store(true, Ordering::Relaxed);
            jobs.send(Event::Exit(Exit::Quit(status)));
        }
        Signal::ChildChanged => {}
    };
    signals.watch(notify, || {
        // Restoring writes to the terminal, so it may get stuck too.
        let _ = thread::Builder::new().spawn(guard::restore);
        thread::sleep(MOMENT);
        let _ = crossterm::terminal::disable_raw_mode();
    })
}

/// Stays stopped for as long as a shell has the terminal. Says `false` if the process is to end
/// instead: `kill %1` continues a job in the background, so that it can see the signal.
pub(super) fn wait_for_foreground() -> io::Result<bool> {
    while !job_control::is_in_foreground() {
        thread::sleep(MOMENT);
        if IS_ENDING.load(Ordering::Relaxed) {
            return Ok(false);
        }
        if !job_control::is_in_foreground() {
            job_control::stop()?;
        }
    }
    Ok(true)
}
