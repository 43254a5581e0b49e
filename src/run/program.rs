//! The program on its pty.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, BorrowedFd};
use std::process::Stdio;

use pty_process::blocking::{Command, Pty};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions, WaitStatus};
use rustix::termios::{
    self, InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios, Winsize,
};

/// While this much waits for the program to read it, the terminal is not read.
const MAX_UNSENT: usize = 1 << 20;

pub(super) struct Program {
    pty: Pty,
    /// Gone once it has been waited for, since its number may then be given to another process.
    leader: Option<Pid>,
    /// A program that does not read must not keep its output from being shown.
    pub unsent: VecDeque<u8>,
    is_open: bool,
    /// The pty's settings, if they were read since the last sleep.
    settings: OnceCell<Option<Termios>>,
}

impl Program {
    /// Starts this executable with arguments that make it call [`super::lead`]. Output that is redirected
    /// stays so, as in `$(ninekey run -- fzf)`.
    pub fn start(
        leader_arguments: &[OsString],
        settings: &Termios,
        size: Winsize,
    ) -> anyhow::Result<Program> {
        let (pty, its_end) = pty_process::blocking::open()?;
        termios::tcsetattr(&its_end, OptionalActions::Now, settings)?;
        termios::tcsetwinsize(&its_end, size)?;
        rustix::io::ioctl_fionbio(&pty, true)?;
        let mut command = Command::new(std::env::current_exe()?).args(leader_arguments);
        // These would tell the program the size of the whole terminal.
        command = command.env_remove("LINES").env_remove("COLUMNS");
        if !io::stdout().is_terminal() {
            command = command.stdout(Stdio::inherit());
        }
        if !io::stderr().is_terminal() {
            command = command.stderr(Stdio::inherit());
        }
        let leader = Some(Pid::from_child(&command.spawn(its_end)?));
        Ok(Program {
            pty,
            leader,
            unsent: VecDeque::new(),
            is_open: true,
            settings: OnceCell::new(),
        })
    }

    /// What to wait on for output, until every process has closed the other end.
    pub fn pty(&self) -> Option<BorrowedFd<'_>> {
        self.is_open.then(|| self.pty.as_fd())
    }

    /// The output that is there now, which may be none.
    pub fn read<'a>(&mut self, buffer: &'a mut [u8]) -> &'a [u8] {
        let read = rustix::io::retry_on_intr(|| rustix::io::read(&self.pty, &mut *buffer));
        self.is_open &= matches!(read, Ok(1..) | Err(Errno::AGAIN));
        &buffer[..read.unwrap_or(0)]
    }

    /// Sends as much as the program has room for.
    pub fn flush(&mut self) {
        while !self.unsent.is_empty() {
            match rustix::io::write(&self.pty, self.unsent.as_slices().0) {
                Ok(written @ 1..) => drop(self.unsent.drain(..written)),
                Ok(0) | Err(Errno::AGAIN | Errno::INTR) => return,
                Err(_) => self.unsent.clear(),
            }
        }
    }

    pub fn can_take_more(&self) -> bool {
        self.unsent.len() < MAX_UNSENT
    }

    pub fn forget_settings(&mut self) {
        self.settings.take();
    }

    fn settings(&self) -> Option<&Termios> {
        self.settings.get_or_init(|| termios::tcgetattr(&self.pty).ok()).as_ref()
    }

    /// Whole lines are read without being shown. Editors turn echo off too, but read single keys.
    pub fn reads_hidden_line(&self) -> bool {
        let has =
            |mode| self.settings().is_some_and(|settings| settings.local_modes.contains(mode));
        has(LocalModes::ICANON) && !has(LocalModes::ECHO)
    }

    /// Single keys are read without being shown, as by `read -s -n`. Line editors and `ssh` turn
    /// echo off too, but they also change how Enter arrives.
    pub fn reads_hidden_keys(&self) -> bool {
        self.settings().is_some_and(|settings| {
            !settings.local_modes.intersects(LocalModes::ICANON | LocalModes::ECHO)
                && settings.input_modes & (InputModes::ICRNL | InputModes::INLCR)
                    == InputModes::ICRNL
        })
    }

    /// The process that leads the job that gets the keys.
    pub fn foreground_job(&self) -> Option<i32> {
        termios::tcgetpgrp(&self.pty).ok().map(|job| job.as_raw_nonzero().get())
    }

    /// The byte that the program takes for Backspace.
    pub fn erase_byte(&self) -> u8 {
        let erase =
            self.settings().map(|settings| settings.special_codes[SpecialCodeIndex::VERASE]);
        erase.filter(|&byte| byte != 0 && byte.is_ascii()).unwrap_or(0x7f)
    }

    pub fn resize(&self, size: Winsize) {
        let _ = termios::tcsetwinsize(&self.pty, size);
    }

    /// `None` unless it has stopped or ended.
    pub fn status(&mut self) -> io::Result<Option<WaitStatus>> {
        let Some(leader) = self.leader else { return Ok(None) };
        let change = process::waitpid(Some(leader), WaitOptions::NOHANG | WaitOptions::UNTRACED)?;
        self.leader.take_if(|_| change.is_some_and(|(_, status)| !status.stopped()));
        Ok(change.map(|(_, status)| status))
    }

    pub fn resume(&self) {
        self.signal(Signal::CONT);
    }

    /// Has the leader end the program and then itself.
    pub fn hang_up(&self) {
        self.signal(Signal::HUP);
        self.resume();
    }

    fn signal(&self, signal: Signal) {
        if let Some(leader) = self.leader {
            let _ = process::kill_process(leader, signal);
        }
    }
}
