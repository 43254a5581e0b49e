//! The small process between ninekey and the program, which leads the pty's session.
//!
//! The system ignores Ctrl-Z for a program that leads its own session, since no shell could
//! continue it. So the program runs as a job of this process, which stops when the program stops
//! and ends with its status. It also ends the program when the pty is closed, even if ninekey was
//! killed outright.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{self, Pid, Signal, WaitOptions, WaitStatus};
use rustix::termios::{tcgetpgrp, tcsetpgrp};
use signal_hook::consts::{
    SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU,
};
use signal_hook::iterator::Signals;

use crate::input::printable;
use crate::signals::status_after;
use crate::warning::warn;

/// The status of a command that could not be started.
const NOT_STARTED: u8 = 127;

/// How long a program gets to save its work after a hang-up.
const GRACE: Duration = Duration::from_secs(1);

/// Runs the command on the terminal of standard input, and returns its status.
pub(crate) fn lead(name: &OsString, arguments: &[OsString]) -> io::Result<u8> {
    let mut signals = Signals::new([SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let program = match Command::new(name).args(arguments).process_group(0).spawn() {
        Ok(child) => Pid::from_child(&child),
        Err(error) => {
            let cause = match error.kind() {
                ErrorKind::NotFound => "command not found".into(),
                ErrorKind::PermissionDenied => "permission denied".into(),
                _ => error.to_string(),
            };
            warn(format_args!("cannot run {}: {cause}", printable(&name.to_string_lossy())));
            return Ok(NOT_STARTED);
        }
    };
    // This fails only if the program has ended already.
    let _ = tcsetpgrp(io::stdin(), program);
    let status = loop {
        match signals.forever().next() {
            Some(SIGCHLD) => {}
            // A key sent this in the moment before the terminal was handed over.
            Some(signal @ (SIGINT | SIGQUIT | SIGTSTP)) => {
                let signal = Signal::from_named_raw(signal).unwrap_or(Signal::INT);
                let _ = process::kill_process_group(program, signal);
            }
            signal => break status_after(signal.unwrap_or(SIGHUP)),
        }
        let options = WaitOptions::NOHANG | WaitOptions::UNTRACED;
        let Some((_, status)) = process::waitpid(Some(program), options)? else { continue };
        match status.stopping_signal() {
            None => break status_of(status),
            // The program used the terminal in the moment before it was handed over.
            Some(SIGTTIN | SIGTTOU) if tcgetpgrp(io::stdin()) == Ok(program) => {}
            Some(_) => signal_hook::low_level::raise(SIGSTOP)?,
        }
        let _ = process::kill_process_group(program, Signal::CONT);
    };
    hang_up(program);
    Ok(status)
}

/// The status as a shell reports it.
pub(super) fn status_of(status: WaitStatus) -> u8 {
    let by_signal = status.terminating_signal().map(|signal| 128 + signal);
    status.exit_status().or(by_signal).unwrap_or(1) as u8
}

/// Hangs up on every job of the session, and kills the program's own if that does not end it.
/// Other jobs that ignore a hang-up were asked to, as with `nohup`.
fn hang_up(program: Pid) {
    for job in other_jobs().into_iter().filter(|&job| job != program).chain([program]) {
        for signal in [Signal::HUP, Signal::CONT] {
            let _ = process::kill_process_group(job, signal);
        }
    }
    let deadline = Instant::now() + GRACE;
    loop {
        let _ = process::waitpid(Some(program), WaitOptions::NOHANG);
        if process::test_kill_process_group(program).is_err() {
            return;
        }
        if Instant::now() >= deadline {
            let _ = process::kill_process_group(program, Signal::KILL);
            let _ = process::waitpid(Some(program), WaitOptions::empty());
            return;
        }
        thread::sleep(Duration::from_millis(2));
    }
}

/// The process groups of this session. Without `/proc` they are left to the program.
fn other_jobs() -> Vec<Pid> {
    let session = process::getpid().as_raw_nonzero().get();
    let job_of = |entry: fs::DirEntry| {
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        // The state, the parent, the group and the session follow the name.
        let mut ids = stat.rsplit_once(')')?.1.split_whitespace().skip(2).map(str::parse::<i32>);
        let (job, its_session) = (ids.next()?.ok()?, ids.next()?.ok()?);
        (its_session == session && job != session).then(|| Pid::from_raw(job))?
    };
    let mut jobs: Vec<_> =
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(job_of).collect();
    jobs.dedup();
    jobs
}
