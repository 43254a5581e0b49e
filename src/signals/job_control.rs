//! Job control: stopping as Ctrl-Z does elsewhere, and knowing who has the terminal.

use std::fs::File;
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::{io, thread};

use nix::sys::signal::{SigSet, Signal, raise};
use rustix::process::{getpgrp, kill_current_process_group};

/// Says why the job must not be suspended, if it must not.
pub(crate) fn check_suspend() -> Result<(), &'static str> {
    // In `$(ninekey)` the shell would wait for ever on a process that nothing can continue.
    let stdout = io::stdout().as_fd().try_clone_to_owned().map(File::from);
    if stdout.and_then(|file| file.metadata()).is_ok_and(|file| file.file_type().is_fifo()) {
        return Err("Cannot suspend while another program waits for the text");
    }
    Ok(())
}

/// Calls `notify` for each SIGTSTP. Call it before other threads start, since they inherit the mask.
///
/// The signal is blocked and waited for. A handler would replace its default action, which
/// [`stop`] needs.
pub(crate) fn on_suspend(notify: impl Fn() + Send + 'static) -> io::Result<()> {
    let stop = SigSet::from(Signal::SIGTSTP);
    stop.thread_block()?;
    let wait = move || {
        while stop.wait().is_ok() {
            notify();
        }
    };
    thread::Builder::new().name("stops".into()).spawn(wait).map(drop)
}

/// Stops the process until it is continued. If no shell could continue it, the system ignores this.
pub(crate) fn stop() -> io::Result<()> {
    SigSet::from(Signal::SIGTSTP).thread_unblock()?;
    raise(Signal::SIGTSTP)?;
    Ok(SigSet::from(Signal::SIGTSTP).thread_block()?)
}

/// A terminal without job control counts as ours.
pub(crate) fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

/// Like [`stop`], together with whatever started the process, such as git. Restore the terminal
/// first, since the shell takes it the moment that its own child stops.
pub(crate) fn stop_whole_job() -> io::Result<()> {
    SigSet::from(Signal::SIGTSTP).thread_unblock()?;
    kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(SigSet::from(Signal::SIGTSTP).thread_block()?)
}
