//! The loop that carries bytes both ways. It sleeps until there are some.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::mem;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Context;
use rustix::io::Errno;
use rustix::termios::{self, OptionalActions, Termios, Winsize};
use signal_hook::consts::SIGHUP;

use super::input::KITTY_QUERY;
use super::leader::status_of;
use super::output::{Display, Size};
use super::program::Program;
use super::strip;
use super::typist::Typist;
use crate::session::KeypadState;
use crate::signals::{Signal, Signals, job_control, status_after};
use crate::tty::{self, Device};

/// How long a string in the output, such as an image, may keep a user who types from seeing anything.
const MAX_STRING_WAIT: Duration = Duration::from_millis(400);

/// How long the terminal may take to answer. An answer that came after the end would be typed
/// into the user's shell.
const MAX_ANSWER_WAIT: Duration = Duration::from_millis(100);

/// At the end no more reads than this are made, since a job left behind may write for ever.
const MAX_LAST_READS: usize = 256;

struct Relay {
    terminal: Device,
    /// The terminal's settings as they were found.
    settings: Termios,
    signals: Arc<Mutex<Vec<Signal>>>,
    /// Gets a byte after each signal, so that one call can wait for everything.
    bell: UnixStream,
    program: Program,
    typist: Typist,
    display: Display,
    start: Instant,
    /// The terminal is raw and has our margins.
    has_terminal: bool,
    /// Set once a signal has asked for the end, to the status for it.
    ending: Option<u8>,
    /// When to give up on a string in the output that has not ended although the user types.
    string_deadline: Option<Duration>,
}

/// Runs a program to its end, and returns its status. With `leader_arguments`, this executable
/// must call [`super::lead`] for it.
pub(crate) fn run(leader_arguments: &[OsString], mut typist: Typist) -> anyhow::Result<u8> {
    let terminal = Device::open().context("`ninekey run` needs a terminal")?;
    let settings = termios::tcgetattr(io::stdin())?;
    let (size, program_size) = sizes(&terminal);
    let caught = Signals::catch()?;
    let program = Program::start(leader_arguments, &settings, program_size)
        .context("cannot make a terminal for the program")?;

    let (signals, (bell, ringer)) = (Arc::<Mutex<Vec<_>>>::default(), UnixStream::pair()?);
    let (queue, ringer, found) = (signals.clone(), Arc::new(ringer), settings.clone());
    let notify = move |signal| {
        let _ = queue.lock().map(|mut queue| queue.push(signal));
        let _ = (&*ringer).write(&[0]);
    };
    // This blocks a signal. The program must not inherit that, and the saver's thread must.
    caught.watch(notify, move || _ = job_control::is_in_foreground().then(|| apply(&found)))?;
    typist.sync();
    let mut relay = Relay {
        terminal,
        settings,
        signals,
        bell,
        program,
        typist,
        display: Display::new(size),
        start: Instant::now(),
        has_terminal: false,
        ending: None,
        string_deadline: None,
    };
    Ok(relay.run()?)
}

impl Relay {
    fn run(&mut self) -> io::Result<u8> {
        self.enter()?;
        if self.typist.keyboard.awaits_kitty_answer {
            self.display.out.extend(KITTY_QUERY);
        }
        let mut buffer = vec![0; 1 << 16];
        let status = loop {
            // An echo goes out first, and need not wait until the prompt has been read.
            self.present();
            self.typist.look_for_secret(&mut self.display, &self.program);
            self.present();
            let wakes = [self.typist.keyboard.next_wake(), self.typist.session.next_wake()];
            let wake = wakes.into_iter().flatten().chain(self.string_deadline).min();
            let timeout = wake.map(|wake| wake.saturating_sub(self.start.elapsed()));
            let [has_signals, has_keys, has_output] = self.wait(timeout)?;
            // Output goes first, since it may change how keys are sent.
            if has_output {
                self.display.show(self.program.read(&mut buffer));
            }
            if has_keys {
                self.read_keys(&mut buffer);
            } else if wake.is_some_and(|wake| self.start.elapsed() >= wake) {
                self.take_keys(&[]);
            }
            self.program.flush();
            if has_signals && let Some(status) = self.take_signals(&mut buffer)? {
                break self.ending.unwrap_or(status);
            }
        };
        self.show_rest(&mut buffer);
        while self.typist.keyboard.awaits_kitty_answer
            && let Some(left) = MAX_ANSWER_WAIT.checked_sub(self.start.elapsed())
            && let [_, true, _] = self.wait(Some(left))?
        {
            self.read_keys(&mut buffer);
            self.program.flush();
        }
        self.typist.session.finish();
        self.typist.sync();
        Ok(status)
    }

    /// Says whether there are signals, keys and output.
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<[bool; 3]> {
        self.program.forget_settings();
        let (stdin, pty) = (io::stdin(), self.program.pty());
        let reads_keys = self.ending.is_none() && self.has_terminal && self.program.can_take_more();
        let sources = [Some(self.bell.as_fd()), reads_keys.then(|| stdin.as_fd()), pty];
        tty::wait(sources, pty.filter(|_| !self.program.unsent.is_empty()), timeout)
    }

    fn read_keys(&mut self, buffer: &mut [u8]) {
        let read = rustix::io::read(io::stdin(), &mut *buffer);
        if !matches!(read, Ok(1..) | Err(Errno::INTR | Errno::AGAIN)) {
            self.end(status_after(SIGHUP));
        }
        self.take_keys(&buffer[..read.unwrap_or(0)]);
    }

    fn take_keys(&mut self, typed: &[u8]) {
        let now = self.start.elapsed();
        let has_typed = self.typist.take(typed, now, &mut self.display, &mut self.program);
        if has_typed && self.display.splitter.is_in_string() {
            self.string_deadline.get_or_insert(now + MAX_STRING_WAIT);
        }
    }

    /// Returns the program's status once it has ended.
    fn take_signals(&mut self, buffer: &mut [u8]) -> io::Result<Option<u8>> {
        let _ = self.bell.read(&mut [0; 64]);
        let signals =
            self.signals.lock().map(|mut queue| mem::take(&mut *queue)).unwrap_or_default();
        for signal in signals {
            match signal {
                Signal::End(status) => self.end(status),
                Signal::Resize if self.has_terminal => self.resize(),
                Signal::Resize => {}
                Signal::Suspend => {
                    self.leave();
                    job_control::stop()?;
                    self.resume()?;
                }
                Signal::Resume => self.resume()?,
                Signal::ChildChanged => match self.program.status()? {
                    None => {}
                    Some(status) if !status.stopped() => return Ok(Some(status_of(status))),
                    Some(_) => {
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
        let (now, is_in_string) = (self.start.elapsed(), self.display.splitter.is_in_string());
        if self.string_deadline.take_if(|deadline| now >= *deadline || !is_in_string).is_some() {
            self.display.cancel_string();
        }
        if self.has_terminal {
            if mem::take(&mut self.typist.has_news) {
                self.display.strip = strip::rows(&self.typist, self.display.size);
            }
            let state = self.typist.session.keypad_state();
            let takes_keypad = matches!(state, KeypadState::On | KeypadState::Aside);
            self.display.wants_kitty_keys = self.typist.keyboard.has_kitty && takes_keypad;
            self.display.refresh();
        }
        self.write();
    }

    /// A terminal that has gone is noticed on reading.
    fn write(&mut self) {
        let _ = self.terminal.write_all(&self.display.out);
        self.display.out.clear();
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
        let (size, program_size) = sizes(&self.terminal);
        // Even at the same size, since a change and its reversal can arrive as one signal.
        self.display.resize(size);
        self.program.resize(program_size);
        self.typist.has_news = true;
    }

    fn enter(&mut self) -> io::Result<()> {
        let mut raw = self.settings.clone();
        raw.make_raw();
        apply(&raw)?;
        if !mem::replace(&mut self.has_terminal, true) {
            self.display.enter();
        }
        self.resize();
        Ok(())
    }

    fn leave(&mut self) {
        if mem::take(&mut self.has_terminal) {
            self.display.leave();
            self.write();
            let _ = apply(&self.settings);
        }
    }

    /// After `bg` or `kill %1` the job runs without the terminal, and `fg` signals again.
    fn resume(&mut self) -> io::Result<()> {
        if job_control::is_in_foreground() {
            self.enter()?;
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

fn apply(settings: &Termios) -> io::Result<()> {
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, settings)?)
}

/// The size of the whole terminal, and the part of it that the program gets.
fn sizes(terminal: &Device) -> (Size, Winsize) {
    let usual = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let whole = termios::tcgetwinsize(terminal).ok();
    let whole = whole.filter(|size| size.ws_row > 0 && size.ws_col > 0).unwrap_or(usual);
    let size = Size { columns: whole.ws_col, rows: whole.ws_row };
    let ws_row = size.program_rows();
    (size, Winsize { ws_row, ws_ypixel: whole.ws_ypixel / whole.ws_row * ws_row, ..whole })
}
