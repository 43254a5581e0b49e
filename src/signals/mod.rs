//! Signals and job control, for every command that must tidy up before it stops or ends.

#[cfg(unix)]
pub(crate) mod job_control;
#[cfg(unix)]
mod watcher;

#[cfg(unix)]
pub(crate) use watcher::{Signal, Signals, on_end, status_after};

/// Calls `notify` on another thread for Ctrl-C and Ctrl-Break, with the status of an interrupt.
#[cfg(not(unix))]
pub(crate) fn on_end(mut notify: impl FnMut(u8) + Send + 'static) -> std::io::Result<()> {
    ctrlc::set_handler(move || notify(130)).map_err(std::io::Error::other)
}
