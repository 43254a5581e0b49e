//! Signals, as calls on a thread of their own.

use std::time::Duration;
use std::{io, process, thread};

use signal_hook::consts::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

use super::job_control;

/// The signals that ask a process to end.
const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// How long the main thread gets to end by itself. It may be stuck writing to the terminal.
const GRACE: Duration = Duration::from_secs(3);

/// Calls `notify` on another thread for each request to end, with the status that a shell would
/// report. The process goes on until the caller ends it.
///
/// A signal that the process was started to ignore, as by `nohup`, stays ignored.
pub(crate) fn on_end(mut notify: impl FnMut(u8) + Send + 'static) -> io::Result<()> {
    let ignored = ignored_signals().unwrap_or(0);
    let wanted = ENDING.into_iter().filter(|signal| ignored >> (signal - 1) & 1 == 0);
    spawn(signal_hook::iterator::Signals::new(wanted)?, move |signal| notify(status_after(signal)))
}

/// What concerns a program that has taken the terminal over.
#[derive(Clone, Copy)]
pub(crate) enum Signal {
    /// A request to end, with the status that a shell would report.
    End(u8),
    Resize,
    Suspend,
    Resume,
    ChildChanged,
}

/// Signals that are caught, and wait for [`Signals::watch`].
pub(crate) struct Signals(signal_hook::iterator::Signals);

impl Signals {
    /// Call it before there is anything to restore.
    pub(crate) fn catch() -> io::Result<Signals> {
        let wanted = ENDING.into_iter().chain([SIGCHLD, SIGCONT, SIGWINCH]);
        signal_hook::iterator::Signals::new(wanted).map(Signals)
    }

    /// Calls `notify` on another thread for each signal. If the process is still there some seconds
    /// after [`Signal::End`], this calls `restore` and ends it.
    ///
    /// Call it before any other thread starts, for the sake of [`job_control::on_suspend`].
    pub(crate) fn watch(
        self,
        notify: impl Fn(Signal) + Clone + Send + 'static,
        restore: impl Fn() + Send + 'static,
    ) -> io::Result<()> {
        let notify_too = notify.clone();
        job_control::on_suspend(move || notify_too(Signal::Suspend))?;
        let mut restore = Some(restore);
        spawn(self.0, move |signal| match signal {
            SIGCHLD => notify(Signal::ChildChanged),
            SIGCONT => notify(Signal::Resume),
            SIGWINCH => notify(Signal::Resize),
            _ => {
                notify(Signal::End(status_after(signal)));
                let Some(restore) = restore.take() else { return };
                let _ = thread::Builder::new().spawn(move || {
                    thread::sleep(GRACE);
                    restore();
                    process::exit(status_after(signal).into())
                });
            }
        })
    }
}

/// The status that a shell reports for a process that this signal ended.
pub(crate) const fn status_after(signal: i32) -> u8 {
    128 + signal as u8
}

fn spawn(
    mut signals: signal_hook::iterator::Signals,
    handle: impl FnMut(i32) + Send + 'static,
) -> io::Result<()> {
    let thread = thread::Builder::new().name("signals".into());
    thread.spawn(move || signals.forever().for_each(handle)).map(drop)
}

/// One bit a signal. Only Linux tells this without `unsafe`.
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(mask.trim(), 16).ok()
}
