//! Undoes all that we turn on in the terminal, on every way out.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::{panic, process, thread};

use anyhow::Context;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// The terminal, while it needs restoring. Global, because a panic or a signal can come anywhere.
static TAKEN: Mutex<Option<File>> = Mutex::new(None);

/// The status with which Rust ends a program that panicked.
const PANICKED: i32 = 101;

/// Makes the keypad send digits. A program that crashed may have left it sending other codes.
const NUMERIC_KEYPAD: &[u8] = b"\x1b>";

pub(super) struct Guard {
    device: File,
}

impl Guard {
    pub(super) fn new() -> anyhow::Result<Guard> {
        let device = open_device()
            .context("the phone needs a terminal; to replay presses, use `ninekey type`")?;
        let (report, owner) = (panic::take_hook(), thread::current().id());
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
            if thread::current().id() != owner {
                process::exit(PANICKED);
            }
        }));
        Ok(Guard { device })
    }

    pub(super) fn device(&self) -> io::Result<File> {
        self.device.try_clone()
    }

    pub(super) fn enter(&self) -> io::Result<()> {
        *TAKEN.lock().unwrap_or_else(PoisonError::into_inner) = Some(self.device()?);
        crossterm::terminal::enable_raw_mode()?;
        let mut out = io::BufWriter::new(&self.device);
        // Without wrapping, a character that is wider than expected cannot spill into the next row.
        queue!(out, EnterAlternateScreen, Hide, DisableLineWrap)?;
        if cfg!(unix) {
            out.write_all(NUMERIC_KEYPAD)?;
        }
        // The old Windows console has no bracketed paste, and the phone works without it.
        let _ = queue!(out, EnableBracketedPaste);
        enable_clicks(&mut out)?;
        out.flush()
    }

    pub(super) fn leave(&self) {
        restore();
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored, since the terminal may be gone.
pub(super) fn restore() {
    let Some(device) = TAKEN.lock().unwrap_or_else(PoisonError::into_inner).take() else { return };
    let mut out = io::BufWriter::new(device);
    let _ = queue!(out, DisableMouseCapture);
    let _ = queue!(out, DisableBracketedPaste);
    let _ = crossterm::terminal::disable_raw_mode();
    let _ =
        execute!(out, SetAttribute(Attribute::Reset), EnableLineWrap, LeaveAlternateScreen, Show);
}

/// The terminal that the keys come from, if it is one that can be drawn on.
pub(crate) fn open_device() -> io::Result<File> {
    if !io::stdin().is_terminal() {
        return Err(io::Error::other("standard input is not one"));
    }
    if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Err(io::Error::other("TERM=dumb says that this one cannot move its cursor"));
    }
    open_for_writing()
}

#[cfg(unix)]
fn open_for_writing() -> io::Result<File> {
    use std::os::fd::AsFd;
    let stdout = io::stdout();
    if stdout.is_terminal() {
        return Ok(stdout.as_fd().try_clone_to_owned()?.into());
    }
    let without_session = |_| Ok(io::stdin().as_fd().try_clone_to_owned()?.into());
    File::options().write(true).open("/dev/tty").or_else(without_session)
}

#[cfg(not(unix))]
fn open_for_writing() -> io::Result<File> {
    File::options().read(true).write(true).open("CONOUT$")
}

/// Buttons and wheel alone: crossterm's command also reports motion, which would wake us up.
#[cfg(unix)]
fn enable_clicks(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1000h\x1b[?1006h")
}

#[cfg(not(unix))]
fn enable_clicks(out: &mut impl Write) -> io::Result<()> {
    queue!(out, crossterm::event::EnableMouseCapture)
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_CHILD: &str = "NINEKEY_TEST_PANIC";

    /// Runs itself again on a pty, since nothing makes the real program panic.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_first() {
        if std::env::var_os(IS_CHILD).is_some() {
            let guard = Guard::new().unwrap();
            guard.enter().unwrap();
            let _ = thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread_restores_the_terminal_first"]);
        command.env(IS_CHILD, "1");
        command.env("TERM", "xterm");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut parser = vt100::Parser::default();
        let _ = io::copy(&mut pair.master.try_clone_reader().unwrap(), &mut parser);

        assert_eq!(child.wait().unwrap().exit_code(), PANICKED as u32);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
