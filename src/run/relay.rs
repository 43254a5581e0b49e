//! The loop that carries bytes both ways. It sleeps until there are some.

use std::io;
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::io::Errno;
use signal_hook::consts::SIGHUP;

use super::input::{InputKind, KITTY_QUERY, Keyboard};
use super::output::Display;
use super::process::{ChildStatus, Program};
use super::shell;
use super::strip::Strip;
use super::terminal::Terminal;
use super::typist::{Secret, Target, Typist};
use crate::session::KeypadState;
use crate::signals::{Signal, job_control, status_after};
use crate::tty;

/// How long a string in the output, such as an image, may keep a user who types from seeing anything.
const MAX_STRING_WAIT: Duration = Duration::from_millis(400);

/// How long the terminal may take to answer. An answer that came after the end would be typed
/// into the user's shell.
const MAX_ANSWER_WAIT: Duration = Duration::from_millis(100);

/// At the end no more reads than this are made, since a job left behind may write for ever.
const MAX_LAST_READS: usize = 256;

pub(super) struct Relay {
    pub(super) terminal: Terminal,
    pub(super) program: Program,
    pub(super) keyboard: Keyboard,
    pub(super) typist: Typist,
    pub(super) display: Display,
    pub(super) strip: Strip,
    pub(super) start: Instant,
    /// The terminal is raw and has our margins.
    pub(super) has_terminal: bool,
    /// Set once a signal has asked for the end, to the status for it.
    pub(super) ending: Option<u8>,
    /// When to give up on a string in the output that has not ended although the user types.
    pub(super) string_deadline: Option<Duration>,
}

impl Relay {
    /// Returns the status for the process.
    pub(super) fn run(&mut self) -> io::Result<u8> {
        self.enter()?;
        if self.keyboard.awaits_kitty_answer() {
            self.display.out().extend(KITTY_QUERY);
        }
        let mut buffer = vec![0; 1 << 16];
        let status = loop {
            self.present();
            let wakes = [self.keyboard.next_wake(), self.typist.session.next_wake()];
            let wake = wakes.into_iter().flatten().chain(self.string_deadline).min();
            let timeout = wake.map(|wake| wake.saturating_sub(self.start.elapsed()));
            let [has_signals, has_keys, has_output] = self.wait(timeout)?;
            // Output goes first, since it may change how keys are sent.
            if has_output {
                self.display.show(self.program.read(&mut buffer));
            }
            if has_keys || wake.is_some_and(|wake| self.start.elapsed() >= wake) {
                let typed = if has_keys { self.read_keys(&mut buffer) } else { &[] };
                self.take_keys(typed);
            }
            self.program.send(&[]);
            if has_signals && let Some(status) = self.take_signals(&mut buffer)? {
                break self.ending.unwrap_or(status);
            }
        };
        self.show_rest(&mut buffer);
        while self.keyboard.awaits_kitty_answer()
            && let Some(left) = MAX_ANSWER_WAIT.checked_sub(self.start.elapsed())
            && let [_, true, _] = self.wait(Some(left))?
        {
            let typed = self.read_keys(&mut buffer);
            self.take_keys(typed);
        }
        self.typist.finish();
        Ok(status)
    }

    /// Says whether there are signals, keys and output.
    fn wait(&self, timeout: Option<Duration>) -> io::Result<[bool; 3]> {
        let (stdin, pty) = (io::stdin(), self.program.pty());
        let reads_keys = self.ending.is_none() && self.has_terminal && self.program.can_take_more();
        let sources = [Some(self.terminal.bell()), reads_keys.then(|| stdin.as_fd()), pty];
        tty::wait(sources, pty.filter(|_| self.program.has_unsent()), timeout)
    }

    fn read_keys<'a>(&mut self, buffer: &'a mut [u8]) -> &'a [u8] {
        let read = rustix::io::read(io::stdin(), &mut *buffer);
        if !matches!(read, Ok(1..) | Err(Errno::INTR | Errno::AGAIN)) {
            self.end(status_after(SIGHUP));
        }
        &buffer[..read.unwrap_or(0)]
    }

    fn take_keys(&mut self, typed: &[u8]) {
        let now = self.start.elapsed();
        let inputs = self.keyboard.read(typed, now, self.display.modes(), self.display.size());
        if self.display.is_in_string() && inputs.iter().any(|key| key.kind != InputKind::Answer) {
            self.string_deadline.get_or_insert(now + MAX_STRING_WAIT);
        }
        self.look_for_secret();
        let (modes, prompt) = self.display.modes_and_prompt();
        let is_shell = prompt.looks_like_shell()
            || self.typist.may_press(&inputs)
                && self.program.foreground_job().is_some_and(shell::is_interactive);
        let (erase, has_kitty) = (self.program.erase_byte(), self.keyboard.has_kitty());
        let mut target = Target { modes, prompt, erase, is_shell, has_kitty, out: Vec::new() };
        self.typist.take(inputs, now, &mut target);
        self.program.send(&target.out);
    }

    fn look_for_secret(&mut self) {
        let (modes, prompt) = self.display.modes_and_prompt();
        self.typist.set_secret(match self.program.reads_hidden_line() {
            true => Some(Secret::Hidden),
            false => prompt.asks_for_secret(modes.is_full_screen()).then_some(Secret::Asked),
        });
    }

    /// Returns the program's status once it has ended.
    fn take_signals(&mut self, buffer: &mut [u8]) -> io::Result<Option<u8>> {
        for signal in self.terminal.take_signals() {
            match signal {
                Signal::End(status) => self.end(status),
                Signal::Resize if self.has_terminal => self.resize(),
                Signal::Resize => {}
                Signal::Suspend => self.suspend()?,
                Signal::Resume => self.resume()?,
                Signal::ChildChanged => match self.program.status()? {
                    ChildStatus::Running => {}
                    ChildStatus::Ended(status) => return Ok(Some(status)),
                    ChildStatus::Stopped => {
                        self.show_rest(buffer);
                        if job_control::check_suspend().is_ok() {
                            self.leave();
                            job_control::stop_whole_job()?;
                        }
                        self.resume()?;
                    }
                },
            }
        }
        Ok(None)
    }

    fn end(&mut self, status: u8) {
        self.ending.get_or_insert(status);
        self.program.hang_up();
    }

    fn present(&mut self) {
        self.look_for_secret();
        let (now, is_in_string) = (self.start.elapsed(), self.display.is_in_string());
        if self.string_deadline.take_if(|deadline| now >= *deadline || !is_in_string).is_some() {
            self.display.cancel_string();
        }
        if self.has_terminal {
            let (size, has_kitty) = (self.display.size(), self.keyboard.has_kitty());
            if let Some(rows) = self.strip.redraw(&mut self.typist, size, has_kitty) {
                self.display.set_strip(rows);
            }
            let state = self.typist.session.keypad_state();
            let takes_keypad = matches!(state, KeypadState::On | KeypadState::Aside);
            self.display.want_kitty_keys(has_kitty && takes_keypad);
            self.display.refresh();
        }
        self.terminal.write(self.display.out());
    }

    fn show_rest(&mut self, buffer: &mut [u8]) {
        for _ in 0..MAX_LAST_READS {
            match self.program.read(buffer) {
                [] => break,
                written => self.display.show(written),
            }
        }
    }

    /// The margins are set before the program hears of the new size and draws for it.
    fn resize(&mut self) {
        let (size, program_size) = self.terminal.sizes();
        // Even at the same size, since a change and its reversal can arrive as one signal.
        self.display.resize(size);
        self.program.resize(program_size);
    }

    fn enter(&mut self) -> io::Result<()> {
        self.terminal.set_raw(true)?;
        self.has_terminal = true;
        let (size, program_size) = self.terminal.sizes();
        self.display.enter(size);
        self.program.resize(program_size);
        Ok(())
    }

    fn leave(&mut self) {
        if std::mem::take(&mut self.has_terminal) {
            self.display.leave();
            self.terminal.write(self.display.out());
            let _ = self.terminal.set_raw(false);
        }
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.leave();
        job_control::stop()?;
        self.resume()
    }

    /// After `bg` or `kill %1` the job runs without the terminal, and `fg` signals again.
    fn resume(&mut self) -> io::Result<()> {
        if job_control::is_in_foreground() {
            if self.has_terminal {
                self.terminal.set_raw(true)?;
                self.resize();
            } else {
                self.enter()?;
            }
            self.program.resume();
        }
        Ok(())
    }
}

/// However the loop ends, an error and a panic included.
impl Drop for Relay {
    fn drop(&mut self) {
        self.program.hang_up();
        self.leave();
    }
}
